"""The `beginner` player, who plays ordinary Go Fish and only now and then notices an ask."""

from collections.abc import Sequence
from random import Random

from game.cards import SET_SIZE, Rank
from game.computer.memory import ask_from
from game.moves import Ask, Seat
from game.view import SeatView

# About the last two turns, and a little further back in a lull.
_RECALL = 5
_NOTICES = 0.02
# Cards taken one at a time go back and forth for ever, so a lull makes it look up.
_NOTICES_PER_QUIET_TURN = 0.012
_KEEPS = 0.3


def ask(view: SeatView, rng: Random, targets: Sequence[Seat]) -> Ask:
    public = view.public
    if rng.random() < _NOTICES + _NOTICES_PER_QUIET_TURN * public.quiet_turns:
        return ask_from(public.events[-_RECALL - public.quiet_turns :], view, rng, targets)
    return Ask(rng.choice(targets), 1, rng.choice(view.hand)[0])


def keeps(view: SeatView, rank: Rank, rng: Random) -> bool:
    """Whether to hold a set for one more turn. It never does where no other is left to ask for."""
    laid = sum(sets.count(rank) for sets in view.public.sets)
    return view.public.rules.copies(rank) > SET_SIZE * (laid + 1) and rng.random() < _KEEPS
