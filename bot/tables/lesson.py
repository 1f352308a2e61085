"""The lesson: a prepared deal, and three computers who set up one idea after another.

Any of them can set up any idea, so it does not matter whom the learner asks. The learner is seat 0.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.cards import RANKS, SET_SIZE, held
from game.computer.memory import remember
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End, Move
from game.rules import HAND_SIZE, State, deal, play
from game.view import PublicView, SeatView, seat_view

LEARNER = 0

_HANDS = ("K 7 7 7 5 5 Q", "K 7 5 Q Q Q 9", "K 7 5 Q Q Q 4", "K 7 5 Q 9 4 J")
_PILE = "2 3 8 6 T A 2 3 8 6 T A 2 3 8 6 T A"
_TRIES = 2


class Idea(IntEnum):
    ASKING = 0
    ASKS_GIVE_AWAY = 1
    EXACT_COUNTS = 2
    SNATCHING = 3
    DONE = 4


# The rank that the deal has ready for each idea, and how many cards the learner must take.
_EXERCISES = {
    Idea.ASKS_GIVE_AWAY: ("7", 1),
    Idea.EXACT_COUNTS: ("5", 2),
    Idea.SNATCHING: ("Q", SET_SIZE),
}


class Coaching(NamedTuple):
    idea: Idea
    ask: Ask | None
    """A certain ask that shows the idea, unless the learner's own play has spoilt them all."""
    again: bool
    """They did something else last turn."""


def opening() -> State:
    hands = [hand.split() for hand in _HANDS]
    order = [hand[place] for place in range(HAND_SIZE) for hand in hands] + _PILE.split()
    rest = list(HouseRules().cards)
    top = [rest.pop([card[0] for card in rest].index(rank)) for rank in order]
    return deal(HouseRules(), len(hands), len(hands) - 1, top + rest)


def is_over(public: PublicView) -> bool:
    return _progress(public)[0] is Idea.DONE


def coaching(view: SeatView) -> Coaching:
    idea, tries = _progress(view.public)
    return Coaching(idea, _exercise(view, idea), again=tries > 0)


def scripted_move(state: State) -> Move:
    """They never lay a set, so that there is one to snatch."""
    view = seat_view(state, state.turn)
    if not view.may_ask:
        return End()
    idea, _ = _progress(view.public)
    if view.public.asks[-1].seat == LEARNER and not _exercise(seat_view(state, LEARNER), idea):
        for ask in _between_computers(view, idea):
            if _exercise(seat_view(play(state, ask), LEARNER), idea):
                return ask
    # Asking the learner gives them the turn. They lose no card, and learn nothing of use.
    ranks = legal_moves(view).ranks
    rank = min(ranks, key=lambda rank: held(state.hands[LEARNER], rank))
    return Ask(LEARNER, min(held(state.hands[LEARNER], rank) + 1, state.rules.most_asked), rank)


def _progress(public: PublicView) -> tuple[Idea, int]:
    """The idea that the learner is on, and how often they have missed it."""
    idea, tries = Idea.ASKING, 0
    for ask in public.asks:
        if ask.seat == LEARNER and idea is not Idea.DONE:
            tries += 1
            shown = idea is Idea.ASKING or (ask.got and ask.count >= _EXERCISES[idea][1])
            if shown or tries == _TRIES:
                idea, tries = Idea(idea + 1), 0
    return idea, tries


def _exercise(view: SeatView, idea: Idea) -> Ask | None:
    if idea not in _EXERCISES:
        return None
    prepared, count = _EXERCISES[idea]
    hands = remember(view.public.events, len(view.public.hand_sizes))
    mine = Counter(card[0] for card in view.hand)
    certain = (
        Ask(seat, count, rank)
        for rank in sorted(mine, key=lambda rank: (rank != prepared, RANKS.index(rank)))
        for seat in view.targets
        if hands[seat].at_least[rank] >= count
    )
    ask = next(certain, None)
    # What was shown in passing will not do while the prepared rank can still be set up.
    return ask if ask and (ask.rank == prepared or prepared not in mine) else None


def _between_computers(view: SeatView, idea: Idea) -> Iterator[Ask]:
    """The prepared rank first. A miss shows one card, and a hit shows those taken and one more."""
    legal, (prepared, count) = legal_moves(view), _EXERCISES.get(idea, ("", 1))
    for rank in sorted(legal.ranks, key=lambda rank: rank != prepared):
        for target in legal.targets:
            if target != LEARNER:
                yield Ask(target, count - 1 if count > 1 else 2, rank)
