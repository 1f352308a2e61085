"""Seasons, months and weeks, and the keys that their totals are stored under."""

from datetime import date, datetime, timedelta, tzinfo
from typing import Literal, NamedTuple

Period = Literal["all", "month", "week"]

FIRST_SEASON, LATER_SEASON = "all", "season-"
_WEEK = "%G-W%V"


class Board(NamedTuple):
    period: Period
    name: str
    """What a button calls it. A current board goes by its period, so its buttons never go stale."""
    key: str
    season: int = 0

    @property
    def is_past(self) -> bool:
        return self.name != self.period


class Season(NamedTuple):
    number: int = 1
    began_at: float = 0


def season_key(number: int) -> str:
    return FIRST_SEASON if number == 1 else f"{LATER_SEASON}{number}"


def month_at(when: float, zone: tzinfo) -> str:
    return datetime.fromtimestamp(when, zone).strftime("%Y-%m")


def month_before(month: str) -> str:
    return (date.fromisoformat(f"{month}-01") - timedelta(days=1)).strftime("%Y-%m")


def current_boards(when: float, zone: tzinfo, season: int) -> list[Board]:
    return [
        Board("all", "all", season_key(season), season),
        Board("month", "month", month_at(when, zone)),
        Board("week", "week", datetime.fromtimestamp(when, zone).strftime(_WEEK)),
    ]


def last_week(when: float, zone: tzinfo) -> Board:
    day = datetime.fromtimestamp(when, zone).date() - timedelta(weeks=1)
    return Board("week", "last-week", day.strftime(_WEEK))


def past_month(month: str) -> Board:
    return Board("month", month, month)


def past_season(number: int) -> Board:
    return Board("all", f"{LATER_SEASON}{number}", season_key(number), number)
