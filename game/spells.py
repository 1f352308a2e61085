"""Who held each seat when, and so who made each move. Moves count from 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.moves import Seat


@dataclass(frozen=True, slots=True)
class Spell:
    """One player's time in a seat. It lasts until that seat's next spell begins."""

    seat: Seat
    first_move: int
    name: str
    computer: bool = False
    stand_in: tuple[int, ...] = ()
    """The moves that a stand-in made for this person."""
    user_id: int | None = None
    """Never written to a record."""


def holder(spells: Sequence[Spell], seat: Seat, move: int) -> Spell:
    return next(each for each in reversed(spells) if each.seat == seat and each.first_move <= move)


def mover(spells: Sequence[Spell], seat: Seat, move: int) -> Spell | None:
    """Who made this move of the seat's. None is a stand-in."""
    spell = holder(spells, seat, move)
    return None if move in spell.stand_in else spell
