"""A server's leaderboard, and one person's statistics."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NamedTuple

Period = Literal["all", "month", "week"]
PERIODS: dict[Period, str] = {"all": "all", "month": "%Y-%m", "week": "%G-W%V"}


class Standing(NamedTuple):
    user_id: int
    rated: bool
    games: int
    wins: int
    sets: int
    merit: int
    name: str
    place: int
    """Among the rated rows or among the solo ones. Equal merit shares a place."""


@dataclass(frozen=True, slots=True)
class Leaderboard:
    period: Period
    page: int
    rows: list[Standing]
    more: bool
    own: list[Standing]


class Rival(NamedTuple):
    name: str
    cards: int


@dataclass(frozen=True, slots=True)
class Stats:
    standings: list[Standing]
    asks: int
    hits: int
    stolen: int
    lost: int
    best_streak: int
    victim: Rival | None
    nemesis: Rival | None


def period_key(period: Period, when: float) -> str:
    return datetime.fromtimestamp(when, UTC).strftime(PERIODS[period])
