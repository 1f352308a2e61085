"""The daily deal's days, ranking and streaks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

_A_DAY = timedelta(days=1)


class DailyDeal(NamedTuple):
    day: str
    seed: str
    par: int
    ends_at: float

    def __repr__(self) -> str:
        return f"<DailyDeal of {self.day}>"


class Attempt(NamedTuple):
    user_id: int
    name: str
    game_id: int
    sets: int | None
    finished_at: float | None


@dataclass(frozen=True, slots=True)
class DailyResult:
    day: str
    par: int
    ends_at: float
    own: Attempt
    ranking: Sequence[tuple[int, Attempt]]
    """Each with its place. Equal sets share one, and the first to finish is listed first."""
    streak: int
    shared: bool = False

    @property
    def place(self) -> int | None:
        """None for an attempt that was not finished on its day."""
        return next((place for place, each in self.ranking if each == self.own), None)


def day_at(when: float, zone: tzinfo) -> tuple[str, float]:
    """The day, and when it ends."""
    today = datetime.fromtimestamp(when, zone).date()
    return today.isoformat(), datetime.combine(today + _A_DAY, time(), zone).timestamp()


def ranking(attempts: Collection[Attempt], ends_at: float) -> list[tuple[int, Attempt]]:
    """Once the day is over its cards are public, so a later finish is not ranked."""
    done = [each for each in attempts if each.finished_at and each.finished_at < ends_at]
    done.sort(key=lambda each: (-(each.sets or 0), each.finished_at))
    places: dict[int | None, int] = {}
    return [(places.setdefault(each.sets, at), each) for at, each in enumerate(done, 1)]


def streak(days_finished: Collection[str], day: str) -> int:
    """Days in a row, up to this one."""
    count = 0
    while (date.fromisoformat(day) - count * _A_DAY).isoformat() in days_finished:
        count += 1
    return count
