"""Computer players: a seat's view in, a move out. They are never shown anything else."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from game.computer import beginner, hard, memory, sharp
from game.computer.turn_sharing import fair_targets
from game.legal import legal_moves
from game.moves import Ask, End, Lay, Move, Seat
from game.view import SeatView

Level = Literal["beginner", "easy", "normal", "sharp", "hard"]
Player = Callable[[SeatView, Random], Move | str]
"""Is given its seat's view and a source of chance, and returns a move or a move's text."""

_ASKERS: dict[Level, Callable[[SeatView, Random, Sequence[Seat]], Ask]] = {
    "beginner": beginner.ask,
    "easy": memory.easy_ask,
    "normal": memory.normal_ask,
    "sharp": sharp.ask,
    "hard": hard.ask,
}
LEVELS = tuple(_ASKERS)


def choose_move(view: SeatView, level: Level, rng: Random) -> Ask | Lay | End:
    """The next move of the seat whose turn it is. No level leaves another seat waiting long."""
    return move_among(view, fair_targets(view), level, rng)


def move_among(
    view: SeatView, targets: Sequence[Seat], level: Level, rng: Random
) -> Ask | Lay | End:
    """A level's move, if it may ask only these seats."""
    legal = legal_moves(view)
    # Nothing can be snatched during one's own turn, so `hard` asks while it still holds its sets.
    # So does `beginner`, which then decides only once a turn whether to keep one.
    if legal.targets and (level in ("beginner", "hard") or not legal.lays):
        return _ASKERS[level](view, rng, targets)
    if level == "hard":
        return hard.lay_or_end(view)
    if not legal.lays or (level == "beginner" and beginner.keeps(view, legal.lays[0], rng)):
        return End()
    return Lay(legal.lays[0])
