"""The daily deal's days, ranking and streaks."""

from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.config.timings import DAY, HOUR
from bot.standings.daily import Attempt, Day, Outage, day_at, end_of, ranking, streaks

ZONES = "UTC Asia/Tokyo America/Los_Angeles Pacific/Kiritimati Pacific/Pago_Pago America/Santiago"
NEW_YEAR = 1_767_225_600


def test_equal_sets_share_a_place_and_only_those_who_finished_in_time_have_one():
    attempts = [
        Attempt(1, "slow", 1, sets=4, finished_at=9),
        Attempt(2, "none", 2, sets=0, finished_at=1),
        Attempt(3, "quick", 3, sets=4, finished_at=2),
        Attempt(4, "playing", 4),
        Attempt(5, "late", 5, sets=9, finished_at=99, late=True),
    ]

    places = [(place, each.name) for place, each in ranking(attempts)]

    assert places == [(1, "quick"), (1, "slow"), (3, "none")]


def test_ranking_does_not_compare_everyone_with_everyone():
    reads = 0

    class Counted(Attempt):
        @property
        def sets(self):
            nonlocal reads
            reads += 1
            return self.user_id % 14

    assert len(ranking([Counted(n, "", n, finished_at=n) for n in range(1000)])) == 1000
    assert reads < 10_000


@pytest.mark.parametrize(
    ("second_day", "down", "streak"),
    [
        (1, (0, 0), 2),
        (2, (0, 0), 1),
        (2, (23, 49), 2),
        (2, (40, 44), 2),
        (2, (0, 24), 1),
        (3, (30, 50), 1),
        (3, (30, 55), 2),
    ],
)
def test_a_streak_ends_only_when_the_bot_ran_for_a_day_that_was_missed(second_day, down, streak):
    played = [Day(str(n), n * DAY, (n + 1) * DAY) for n in (0, second_day)]

    assert streaks(played, [Outage(down[0] * HOUR, down[1] * HOUR)]) == [1, streak]


@pytest.mark.parametrize("seed", range(10))
def test_someone_who_plays_every_24_hours_keeps_their_streak_through_any_zones(seed):
    rng, zones = Random(seed), list(map(ZoneInfo, ZONES.split()))
    now, zone, days = NEW_YEAR, zones[0], []
    for _ in range(700):
        now += rng.uniform(0, DAY)
        if rng.random() < 0.3:
            zone = rng.choice(zones)
            if days and now < days[-1].ends_at:
                ends_at = max(days[-1].ends_at, end_of(days[-1].date, zone))
                days[-1] = days[-1]._replace(ends_at=ends_at)
        today = day_at(now, zone, days[-1] if days else None)
        assert today.begins_at <= now < today.ends_at
        days += [today] * (today not in days[-1:])

    assert all(a.date < b.date and a.ends_at <= b.begins_at for a, b in pairwise(days))
    assert streaks(days, [])[-1] == len(days)
