"""Computer players: a seat's view in, a move out. They are never shown anything else."""

from collections.abc import Callable
from random import Random
from typing import Literal

from game.cards import complete_sets
from game.computer import hard, memory
from game.moves import Ask, End, Lay, Move
from game.view import SeatView

Level = Literal["easy", "normal", "hard"]

_ASKERS: dict[Level, Callable[[SeatView, Random], Ask]] = {
    "easy": memory.easy_ask,
    "normal": memory.normal_ask,
    "hard": hard.ask,
}
LEVELS = tuple(_ASKERS)


def choose_move(view: SeatView, level: Level, rng: Random) -> Move:
    """The next move of the seat whose turn it is."""
    sets = complete_sets(view.hand)
    # Nothing can be snatched during one's own turn, so `hard` asks while it still holds its sets.
    if view.may_ask and (level == "hard" or not sets):
        return _ASKERS[level](view, rng)
    return Lay(sets[0]) if sets else End()
