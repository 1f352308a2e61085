"""The chance of an ask, for a caller who has only a view."""

from functools import lru_cache

from game.analysis.chances import chance
from game.analysis.proof import Proof
from game.computer.odds import read
from game.moves import Ask
from game.view import SeatView

# A player weighs many asks in one position.
_proof = lru_cache(maxsize=1)(Proof)
_reading = lru_cache(maxsize=1)(read)


def ask_chance(view: SeatView, ask: Ask) -> float:
    """How likely an ask is to get its cards. Only a certain answer gives exactly 1 or 0."""
    if ask.target not in view.targets or ask.rank not in view.public.rules.ranks:
        raise ValueError("A chance needs another seat that has cards, and one of the game's ranks.")
    return chance(view, ask, _proof(view), _reading(view))
