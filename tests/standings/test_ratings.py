from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random
from statistics import fmean

import pytest

from bot.standings.ratings import Finisher, Skill, is_provisional, rate
from tests.tools.ratings import CAUTIOUS, IN_USE, Luck, community, drift, match, mixed_community

NEWCOMER = Skill()
VETERAN = Skill(28.3, 2.0)
CHAMPION = Skill(90.0, 2.0)
HOPELESS = Skill(-40.0, 2.0)


def gains(*finishers: Finisher) -> list[int]:
    changes = zip(finishers, rate(finishers), strict=True)
    return [new.rating - old.skill.rating for old, new in changes]


def every_order() -> Iterator[list[int]]:
    for people in range(2, 11):
        for ties in product((False, True), repeat=people - 1):
            places = [1]
            for tied in ties:
                places.append(places[-1] if tied else len(places) + 1)
            yield places


def any_skill(rng: Random) -> Skill:
    return Skill(rng.gauss(25, rng.choice((3, 30))), rng.uniform(0.5, 9))


def any_tables(count: int) -> Iterator[list[Finisher]]:
    rng = Random(1)
    for _ in range(count):
        people = rng.randint(2, 10)
        yield [Finisher(any_skill(rng), rng.randint(1, people)) for _ in range(people)]


def with_leavers(table: Sequence[Finisher], rng: Random, *, early: bool) -> list[Finisher]:
    leavers = rng.sample(range(len(table)), rng.randint(1, len(table)))
    return [
        Finisher(each.skill, 11, forfeited=True, barely_played=early and rng.random() < 0.7)
        if index in leavers
        else each
        for index, each in enumerate(table)
    ]


def test_a_newcomer_shows_1000_and_stored_skills_show_by_mu_alone() -> None:
    assert NEWCOMER.rating == 1000
    assert Skill(30.0, 7.5).rating == Skill(30.0, 3.0).rating == 1200


def test_a_rating_is_provisional_until_the_tenth_game() -> None:
    assert [is_provisional(games) for games in (0, 9, 10, 100)] == [True, True, False, False]


@pytest.mark.parametrize("skill", [NEWCOMER, VETERAN, Skill(19.0, 0.1), Skill(25.0, 20.0)])
def test_among_equals_a_better_place_gains_more_and_a_tie_the_same(skill: Skill) -> None:
    orders = list(every_order())
    assert len(orders) == 1022

    for places in orders:
        gained = gains(*(Finisher(skill, place) for place in places))

        for (place, gain), (next_place, next_gain) in pairwise(zip(places, gained, strict=True)):
            assert gain == next_gain if place == next_place else gain > next_gain, places


def test_the_order_of_seats_does_not_matter() -> None:
    for table in any_tables(100):
        assert gains(*table) == gains(*reversed(table))[::-1]


def test_beating_a_stronger_player_gains_more() -> None:
    upset, _ = gains(Finisher(NEWCOMER, 1), Finisher(Skill(30.0, 3.0), 2))
    expected, _ = gains(Finisher(NEWCOMER, 1), Finisher(Skill(20.0, 3.0), 2))

    assert upset > expected > 0


@pytest.mark.parametrize(
    ("skill", "people", "gain"),
    [
        (NEWCOMER, 2, 83),
        (NEWCOMER, 4, 150),
        (NEWCOMER, 10, 205),
        (VETERAN, 2, 7),
        (VETERAN, 4, 12),
        (VETERAN, 10, 16),
    ],
)
def test_a_win_among_equals_gains_what_the_manual_says(
    skill: Skill, people: int, gain: int
) -> None:
    gained = gains(*(Finisher(skill, place) for place in range(people)))

    assert (gained[0], gained[-1]) == (gain, -gain)


def test_the_greatest_upsets_move_a_rating_250_points() -> None:
    assert gains(Finisher(NEWCOMER, 1), *[Finisher(CHAMPION, 2)] * 9)[0] == 250
    assert gains(Finisher(NEWCOMER, 10), *[Finisher(HOPELESS, 1)] * 9)[0] == -250


def test_no_game_moves_a_rating_over_250_points_or_against_a_first_or_last_place() -> None:
    for table in any_tables(1000):
        places = [each.place for each in table]

        for place, gain in zip(places, gains(*table), strict=True):
            assert abs(gain) <= 250
            assert gain >= 0 or place > min(places)
            assert gain <= 0 or place < max(places)


def test_a_tied_forfeit_with_a_far_stronger_player_gains_nothing() -> None:
    leavers = [Finisher(skill, 2, forfeited=True) for skill in (NEWCOMER, CHAMPION, CHAMPION)]

    assert gains(Finisher(CHAMPION, 1), *leavers)[1] == 0
    assert gains(*leavers) == [0, 0, 0]


def test_forfeiting_never_gains() -> None:
    rng = Random(2)
    for full in any_tables(300):
        table = with_leavers(full, rng, early=False)

        for each, gain in zip(table, gains(*table), strict=True):
            assert gain <= 0 or not each.forfeited


def test_a_second_account_that_leaves_at_the_deal_is_worth_nothing() -> None:
    leaver = Finisher(NEWCOMER, 2, forfeited=True, barely_played=True)

    stayed, left = rate([Finisher(VETERAN, 1), leaver])

    assert stayed == VETERAN
    assert left.rating < 1000


def test_early_leavers_always_lose_and_change_nothing_for_the_others() -> None:
    rng = Random(3)
    for full in any_tables(300):
        table = with_leavers(full, rng, early=True)
        others = [each for each in table if not each.barely_played]

        after = list(zip(table, rate(table), strict=True))

        assert [new for old, new in after if not old.barely_played] == rate(others)
        for old, new in after:
            assert not old.barely_played or 1 <= old.skill.rating - new.rating <= 250


def test_equal_players_stay_at_1000_however_much_they_play() -> None:
    equals = community(Luck(spread=0, set_width=0.8), [100] * 20, Random(4))

    assert drift(IN_USE, [equals]) == pytest.approx((1000, 1000), abs=15)


def test_the_board_ranks_strength_better_than_the_stock_model() -> None:
    rng = Random(5)
    groups = [mixed_community(Luck(spread=0.42, set_width=0.8), rng) for _ in range(4)]

    ours, stock = (fmean(match(each, group) for group in groups) for each in (IN_USE, CAUTIOUS))

    assert ours > 0.85
    assert ours > stock + 0.04


def test_someone_shut_out_can_only_gain_and_changes_nothing_for_the_others() -> None:
    for first, *others in any_tables(200):
        own, *theirs = rate([first._replace(shut_out=True), *others])

        assert theirs == rate(others)
        assert own.rating == max(first.skill.rating, rate([first, *others])[0].rating)
