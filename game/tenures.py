"""Who held each seat when, and so who made each move. Moves count from 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.moves import Seat


@dataclass(frozen=True, slots=True)
class SeatTenure:
    """One player's time in a seat. It lasts until that seat's next spell begins."""

    seat: Seat
    first_move: int
    name: str
    computer: bool = False
    stand_in: tuple[int, ...] = ()
    """The moves that a stand-in made for this person."""
    user_id: int | None = None
    """Never written to a record."""


def holder(tenures: Sequence[SeatTenure], seat: Seat, move: int) -> SeatTenure:
    return next(each for each in reversed(tenures) if each.seat == seat and each.first_move <= move)


def mover(tenures: Sequence[SeatTenure], seat: Seat, move: int) -> SeatTenure | None:
    """Who made this move of the seat's. None is a stand-in."""
    tenure = holder(tenures, seat, move)
    return None if move in tenure.stand_in else tenure
