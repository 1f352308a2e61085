"""Who held each seat when, and so who made each move. Moves count from 1."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from game.moves import Seat


@dataclass(frozen=True, slots=True)
class SeatTenure:
    """One player's time in a seat. It lasts until that seat's next tenure begins."""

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


def holders_by_move(tenures: Sequence[SeatTenure], seats: int) -> Iterator[list[SeatTenure]]:
    """Every seat's `holder` at move 1, move 2 and so on, without a search for each."""
    waiting = sorted(enumerate(tenures), key=lambda each: each[1].first_move, reverse=True)
    latest: dict[Seat, int] = {}
    for move in count(1):
        while waiting and waiting[-1][1].first_move <= move:
            place, tenure = waiting.pop()
            latest[tenure.seat] = max(place, latest.get(tenure.seat, 0))
        yield [tenures[latest[seat]] for seat in range(seats)]


def mover(tenures: Sequence[SeatTenure], seat: Seat, move: int) -> SeatTenure | None:
    """Who made this move of the seat's. None is a stand-in."""
    tenure = holder(tenures, seat, move)
    return None if move in tenure.stand_in else tenure
