"""As much of an ask as is certain."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TypeVar

from game.cards import Rank
from game.moves import Ask, Seat

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PartialAsk:
    """An ask, any part of which may be missing."""

    target: Seat | None = None
    count: int | None = None
    rank: Rank | None = None

    @property
    def ask(self) -> Ask | None:
        if self.target is None or self.count is None or self.rank is None:
            return None
        return Ask(self.target, self.count, self.rank)


def agreed(readings: Collection[PartialAsk]) -> PartialAsk:
    """The parts that every reading has in common."""
    return PartialAsk(
        only(reading.target for reading in readings),
        only(reading.count for reading in readings),
        only(reading.rank for reading in readings),
    )


def only(values: Iterable[T]) -> T | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
