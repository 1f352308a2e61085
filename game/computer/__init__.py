"""Computer players: a seat's view in, a move out. They are never shown anything else."""

from collections.abc import Callable
from random import Random
from typing import Literal

from game.computer import hard, memory
from game.legal import legal_moves
from game.moves import Ask, End, Lay, Move
from game.view import SeatView

Level = Literal["easy", "normal", "hard"]
Player = Callable[[SeatView, Random], Move]

_ASKERS: dict[Level, Callable[[SeatView, Random], Ask]] = {
    "easy": memory.easy_ask,
    "normal": memory.normal_ask,
    "hard": hard.ask,
}
LEVELS = tuple(_ASKERS)


def choose_move(view: SeatView, level: Level, rng: Random) -> Move:
    """The next move of the seat whose turn it is."""
    legal = legal_moves(view)
    # Nothing can be snatched during one's own turn, so `hard` asks while it still holds its sets.
    if legal.targets and (level == "hard" or not legal.lays):
        return _ASKERS[level](view, rng)
    return Lay(legal.lays[0]) if legal.lays else End()
