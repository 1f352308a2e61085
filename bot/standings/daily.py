"""The daily deal's days, ranking and streaks.

A day that has a deal keeps its date and never ends sooner, whatever becomes of the time zone.
An attempt belongs to the day on which it began. The bot's downtime never breaks a streak.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from hashlib import sha256
from typing import NamedTuple

from bot.config.timings import DAY, HOUR

GRACE = HOUR
"""After its day, a deal's cards and podium wait this long for those who are still playing."""


class Day(NamedTuple):
    date: str
    begins_at: float
    ends_at: float


class DailyDeal(NamedTuple):
    day: Day
    seed: str
    par: int

    def __repr__(self) -> str:
        return f"<DailyDeal of {self.day.date}>"


class Attempt(NamedTuple):
    user_id: int
    name: str
    game_id: int
    sets: int | None = None
    finished_at: float | None = None
    late: bool | None = None
    """It was finished after the deal's cards or podium had been shown, so it is not ranked."""
    shared: bool | None = None


class Outage(NamedTuple):
    began_at: float
    ended_at: float


@dataclass(frozen=True, slots=True)
class DailyBoard:
    day: Day
    par: int
    ranking: Sequence[tuple[int, Attempt]]


@dataclass(frozen=True, slots=True)
class DailyResult:
    board: DailyBoard
    own: Attempt
    streak: int
    banned: bool
    yesterday: DailyBoard | None


class DailyRecord(NamedTuple):
    deals: int
    streak: int
    best_streak: int


def day_at(when: float, zone: tzinfo, latest: Day | None) -> Day:
    """`latest` is the last day that had a deal by then."""
    if latest and when < latest.ends_at:
        return latest
    today = datetime.fromtimestamp(when, zone).date().isoformat()
    begins_at = end_of(add_days(today, -1), zone)
    if latest:
        today, begins_at = max(today, add_days(latest.date, 1)), max(begins_at, latest.ends_at)
    return Day(today, begins_at, end_of(today, zone))


def end_of(day: str, zone: tzinfo) -> float:
    return datetime.combine(date.fromisoformat(add_days(day, 1)), time(), zone).timestamp()


def add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def mark_of(seed: str, user_id: int) -> str:
    """Stands for an erased person, in the one deal that has this seed."""
    return sha256(f"{seed} {user_id}".encode()).hexdigest()


def ranking(attempts: Iterable[Attempt]) -> list[tuple[int, Attempt]]:
    """Returns places and attempts. Equal sets share a place, and are listed as they finished."""
    done = [each for each in attempts if each.sets is not None and not each.late]
    done.sort(key=lambda each: (-(each.sets or 0), each.finished_at))
    places: dict[int | None, int] = {}
    return [(places.setdefault(each.sets, at), each) for at, each in enumerate(done, 1)]


def time_running(since: float, until: float, outages: Collection[Outage]) -> float:
    lost = (min(until, each.ended_at) - max(since, each.began_at) for each in outages)
    return until - since - sum(each for each in lost if each > 0)


def streaks(played: Sequence[Day], outages: Collection[Outage]) -> list[int]:
    """The streak after each of these days, which are in order."""
    found: list[int] = []
    for at, day in enumerate(played):
        found.append(found[-1] + 1 if at and _follows(played[at - 1], day, outages) else 1)
    return found


def record(played: Sequence[Day], today: Day, outages: Collection[Outage]) -> DailyRecord:
    found = streaks(played, outages)
    streak = found[-1] if _follows(played[-1], today, outages) else 0
    return DailyRecord(len(played), streak, max(found))


def _follows(earlier: Day, later: Day, outages: Collection[Outage]) -> bool:
    """A streak ends when the bot has run for a whole 24 hours between two of its days."""
    return time_running(earlier.ends_at, later.begins_at, outages) < DAY
