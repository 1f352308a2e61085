"""The lesson: a prepared deal, and three computers who set up one idea after another.

Any of them can set up any idea, so it does not matter whom the learner asks. The learner is seat 0.
"""

from collections import Counter
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from game.analysis.proven import proven_cards
from game.cards import SET_SIZE, Rank, held
from game.events import Asked, Laid
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End, Move
from game.rules import HAND_SIZE, State, deal, play
from game.view import PublicView, public_view, seat_view

LEARNER = 0

_HANDS = ("K 7 7 7 5 5 Q", "K 7 5 Q Q Q 9", "K 7 5 Q Q Q 4", "K 7 5 Q 9 4 J")
_PILE = "2 3 8 6 T A 2 3 8 6 T A 2 3 8 6 T A"
_TRIES = 2


class Idea(IntEnum):
    ASKING = 0
    GOLD_CARDS = 1
    EXACT_COUNTS = 2
    SNATCHING = 3
    DONE = 4


# The rank that the deal has ready for each idea, and how many cards the learner must take.
_EXERCISES = {
    Idea.GOLD_CARDS: ("7", 1),
    Idea.EXACT_COUNTS: ("5", 2),
    Idea.SNATCHING: ("Q", SET_SIZE),
}


class Coaching(NamedTuple):
    idea: Idea
    ask: Ask | None
    """A sure set that shows the idea, unless the learner's own play has spoilt it."""
    slip: Asked | None
    """The learner's last ask, if it passed over such a set."""


def opening() -> State:
    hands = [hand.split() for hand in _HANDS]
    order = [hand[place] for place in range(HAND_SIZE) for hand in hands] + _PILE.split()
    rest = list(HouseRules().cards)
    top = [rest.pop([card[0] for card in rest].index(rank)) for rank in order]
    return deal(HouseRules(), len(hands), len(hands) - 1, top + rest)


def is_over(public: PublicView) -> bool:
    return coaching(public).idea is Idea.DONE


def coaching(public: PublicView) -> Coaching:
    """The lesson waits at the gold cards until the learner has had a set to lay or keep."""
    idea, tries, slip, had_a_set = Idea.ASKING, 0, None, False
    # The learner never loses a card, so they hold at least these.
    mine = Counter(_HANDS[LEARNER].split())
    for at, event in enumerate(public.events):
        if isinstance(event, Laid) and event.seat == LEARNER:
            mine -= Counter({event.rank: SET_SIZE})
            had_a_set = True
        elif isinstance(event, Asked) and event.seat == LEARNER and idea is not Idea.DONE:
            offered = _exercise(replace(public, events=public.events[:at]), mine, idea)
            made = event.got and _makes_a_set(mine[event.rank], event.count)
            mine[event.rank] += event.got * event.count
            had_a_set |= made
            slip, tries = event if offered and not made else None, tries + 1
            if (not slip or tries >= _TRIES) and (had_a_set or idea is Idea.ASKING):
                idea, tries = Idea(idea + 1), 0
    return Coaching(idea, _exercise(public, mine, idea), slip)


def scripted_move(state: State) -> Move:
    """They never lay a set, so that there is one to snatch."""
    view = seat_view(state, state.turn)
    if not view.may_ask:
        return End()
    legal, (idea, ready, _) = legal_moves(view), coaching(view.public)
    if idea in _EXERCISES and not ready and view.public.asks[-1].seat == LEARNER:
        rank, count = _EXERCISES[idea]
        for target in legal.targets:
            # A miss shows one card, and a hit shows those taken and one more.
            ask = Ask(target, count - 1 if count > 1 else 2, rank)
            if target != LEARNER and ask in legal and coaching(public_view(play(state, ask))).ask:
                return ask
    # Asking the learner gives them the turn. They lose no card, and learn nothing of use.
    rank = min(legal.ranks, key=lambda rank: held(state.hands[LEARNER], rank))
    return Ask(LEARNER, min(held(state.hands[LEARNER], rank) + 1, state.rules.most_asked), rank)


def _exercise(public: PublicView, mine: Counter[Rank], idea: Idea) -> Ask | None:
    """It asks for the most that anyone has shown, which is the count that the panel offers."""
    if idea not in _EXERCISES:
        return None
    rank, least = _EXERCISES[idea]
    shown = {seat: each[rank] for seat, each in enumerate(proven_cards(public)) if seat != LEARNER}
    ask = Ask(target := max(shown, key=shown.__getitem__), shown[target], rank)
    return (
        ask if mine[rank] and ask.count >= least and _makes_a_set(mine[rank], ask.count) else None
    )


def _makes_a_set(had: int, taken: int) -> bool:
    return had % SET_SIZE + taken >= SET_SIZE
