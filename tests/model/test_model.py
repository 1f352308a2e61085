"""Games, nights, pings, kicks, bans, erasing, seasons, zones and outages, mixed at random."""

from tests.model.community import Community
from tests.model.rules import Rules


def pytest_generate_tests(metafunc):
    long = metafunc.config.getoption("--long")
    runs = [(seed, 100) for seed in range(20)] if long else [(6, 40), (7, 40)]
    metafunc.parametrize(("seed", "steps"), runs)


async def test_results_stay_fair_and_the_erased_stay_erased(server, tmp_path, seed, steps):
    community = Community(server, seed)
    rules = Rules(community, tmp_path / "fish.db")
    await community.begin()

    try:
        for _ in range(steps):
            await community.step()
            await rules.check()
    finally:
        print(*community.done, dict(rules.met))

    assert len(+rules.met) >= 7, "too little happened"
