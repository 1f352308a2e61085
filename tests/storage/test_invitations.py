"""Who may be pinged, on both kinds of database."""

import asyncio

from bot.config.tuning import DAY, HOUR
from bot.storage.queries import erasure
from bot.storage.queries.invitations import (
    Consent,
    claim_alerts,
    claim_invitations,
    load_consent,
    save_consent,
)

GUILD, NOW = 1 << 22, 100 * DAY


def nobody(user_id):
    return False


async def test_lobbies_that_open_at_once_ping_each_person_once(database):
    await save_consent(database, GUILD, 3, Consent(alerts=True))

    claimed = await asyncio.gather(
        *(claim_invitations(database, GUILD, [1, 2], NOW) for _ in range(3)),
        *(claim_alerts(database, GUILD, NOW, nobody) for _ in range(3)),
    )

    assert sorted(user_id for each in claimed for user_id in each) == [1, 2, 3]


async def test_those_left_out_of_a_full_alert_come_first_in_the_next(database):
    for user_id in range(1, 53):
        await save_consent(database, GUILD, user_id, Consent(alerts=True))

    first = await claim_alerts(database, GUILD, NOW, nobody)
    second = await claim_alerts(database, GUILD, NOW + HOUR, nobody)

    assert (len(first), len(second), len({*first, *second})) == (50, 50, 52)


async def test_a_choice_is_kept_until_its_server_is_erased(database):
    refusing = Consent(invitations=False)
    await save_consent(database, GUILD, 1, refusing)

    await erasure.sweep_servers(database, [], NOW)
    assert await load_consent(database, GUILD, 1) == refusing
    await erasure.sweep_servers(database, [], NOW + 31 * DAY)

    assert await load_consent(database, GUILD, 1) == Consent()
