"""The lesson: four turns on a prepared deal, each of which the computers set up.

A move that the step does not call for is refused with its reason, so the learner can try again and
the script always holds. Any computer can set up any step, so it does not matter who is asked.
"""

from dataclasses import dataclass
from enum import IntEnum

from bot.tables.refusals import Refusal, Refused
from game.cards import SET_SIZE, Rank, held
from game.house import HouseRules
from game.moves import Ask, End, Move, Seat
from game.rules import HAND_SIZE, State, deal
from game.view import PublicView, public_view

LEARNER = 0
SLIPS = (
    Refusal.LESSON_SURE_SET,
    Refusal.LESSON_TOO_MANY,
    Refusal.LESSON_TOO_FEW,
    Refusal.LESSON_BAIT,
    Refusal.LESSON_ANOTHER_ASK,
    Refusal.LESSON_LAY_IT,
)

_HANDS = ("7 7 7 5 5 9 K", "7 5 9 Q Q Q J", "7 5 9 Q Q Q J", "7 5 9 Q J 4 4")
# The computers draw two cards, and then the learner draws the queen to snatch with.
_PILE = "2 3 Q 8"
_NEVER_THE_LEARNERS: Rank = "J"


class Step(IntEnum):
    ASKING = 0
    GOLD_CARDS = 1
    BAIT = 2
    SNATCHING = 3


@dataclass(frozen=True, slots=True)
class Exercise:
    step: Step
    rank: Rank
    count: int
    target: Seat | None
    """None if anyone will do."""
    gold: Ask | None
    """An ask for all the cards that a computer has just shown."""


# What the learner is to ask for, and what a computer shows beforehand.
_TO_ASK = {
    Step.ASKING: ("7", 1),
    Step.GOLD_CARDS: ("5", 2),
    Step.BAIT: ("K", 1),
    Step.SNATCHING: ("Q", 3),
}
_TO_SHOW = {Step.GOLD_CARDS: ("5", 2), Step.BAIT: ("9", 2), Step.SNATCHING: ("Q", SET_SIZE)}


def opening() -> State:
    hands = [hand.split() for hand in _HANDS]
    order = [hand[place] for place in range(HAND_SIZE) for hand in hands] + _PILE.split()
    rest = list(HouseRules().cards)
    top = [rest.pop([card[0] for card in rest].index(rank)) for rank in order]
    return deal(HouseRules(), len(hands), len(hands) - 1, top + rest)


def is_current(state: State) -> bool:
    """An earlier release's lesson has another deal, which this script does not fit."""
    return state.deck == opening().deck


def is_over(public: PublicView) -> bool:
    return len(_asked(public)) >= len(Step)


def exercise(public: PublicView) -> Exercise:
    """What the learner's next ask is to be."""
    asked = _asked(public)
    step = Step(min(len(asked), max(Step)))
    if step not in _TO_SHOW:
        return Exercise(step, *_TO_ASK[step], target=None, gold=None)
    rank, count = _TO_SHOW[step]
    gold = Ask(asked[-1], count, rank)
    return Exercise(step, *_TO_ASK[step], None if step is Step.BAIT else gold.target, gold)


def check(state: State, move: Move) -> None:
    """Refuses a legal move if it is the learner's, and not what the step calls for."""
    is_taught = state.turn == LEARNER and is_current(state)
    if is_taught and isinstance(move, Ask | End) and (slip := _slip(state, move)):
        raise Refused(slip)


def scripted_move(state: State) -> Move:
    """Whoever the learner asked takes cards to show. Their victim then hands the turn back."""
    public = public_view(state)
    if state.asked is not None:
        return End()
    gold = exercise(public).gold
    if not is_current(state):
        return Ask(LEARNER, state.rules.most_asked, state.hands[state.turn][0][0])
    if gold and gold.target == state.turn:
        # A hit shows the cards that were taken, and the one that it took to ask.
        others = (seat for seat in range(len(state.hands)) if seat not in (LEARNER, state.turn))
        return Ask(next(others), gold.count - 1, gold.rank)
    return Ask(LEARNER, 1, _NEVER_THE_LEARNERS)


def _asked(public: PublicView) -> list[Seat]:
    return [ask.target for ask in public.asks if ask.seat == LEARNER]


def _slip(state: State, move: Ask | End) -> Refusal | None:
    public = public_view(state)
    if isinstance(move, End):
        # The lesson cannot end until the learner has laid a set.
        return Refusal.LESSON_LAY_IT if is_over(public) and not public.sets[LEARNER] else None
    wanted, hits = exercise(public), held(state.hands[move.target], move.rank) >= move.count
    if wanted.step is Step.BAIT:
        if hits and wanted.gold and move.rank == wanted.gold.rank:
            return Refusal.LESSON_BAIT
        return None if move.rank == wanted.rank else Refusal.LESSON_ANOTHER_ASK
    if move.rank != wanted.rank or wanted.target not in (None, move.target):
        return Refusal.LESSON_SURE_SET if wanted.gold else Refusal.LESSON_ANOTHER_ASK
    if not hits:
        return Refusal.LESSON_TOO_MANY
    return Refusal.LESSON_TOO_FEW if move.count < wanted.count else None
