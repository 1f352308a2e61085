"""The one valuation of the asks on offer, from which hints, mistakes and accuracy all come.

An ask's value is `hard`'s, in which a card is worth about 1. Only the seat's own view is used, and
the same view is always judged the same way.
"""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from game.analysis import explain, purposes
from game.analysis.flaws import Flaw
from game.analysis.offer import Offer
from game.analysis.purposes import Purpose
from game.computer import hard
from game.legal import legal_moves
from game.moves import Ask, End, Lay
from game.view import SeatView

_CLEARLY_WORSE = 0.5


@dataclass(frozen=True, slots=True)
class Advice:
    move: Ask | Lay | End
    purpose: Purpose


@dataclass(frozen=True, slots=True)
class Mistake:
    better: Ask
    """What the hint would have been."""
    flaw: Flaw
    cost: float
    """How much less the ask was worth than the better one, in cards."""


class Judge:
    """Only for a seat that may ask."""

    def __init__(self, view: SeatView) -> None:
        self.offer = Offer(view)
        self._scene = hard.Scene(view, self.offer.reading)
        self._worth = hard.impatient(hard.WORTH, view)
        self._values = {
            each.ask: each.appeal(self._worth) for each in self._scene.options(view.targets)
        }

    def value(self, ask: Ask) -> float:
        value = self._values.get(ask)
        # Rounding lets equal asks tie, so that the first of them is always the one chosen.
        return round(self._scene.option(ask).appeal(self._worth) if value is None else value, 9)

    @cached_property
    def best(self) -> Ask:
        """A sure set if there is one, and otherwise the best ask that the lesson would allow."""
        offer = self.offer
        discreet = [ask for ask in self._values if not self._gives_much_away(ask)]
        return max(offer.shown_sets or offer.sure_sets or discreet or self._values, key=self.value)

    def advice(self, ask: Ask | None = None) -> Advice:
        """The hint, or the same account of another ask."""
        ask = ask or self.best
        return Advice(ask, explain.purpose(self.offer, ask))

    def cost(self, ask: Ask) -> float:
        """How far an ask falls short of the hint.

        Taking a sure set is never blamed, and passing up one that is shown is always a mistake.
        """
        if self.offer.is_sure_set(ask):
            return 0
        least = _CLEARLY_WORSE if self.offer.shown_sets else 0
        return max(least, self.value(self.best) - self.value(ask))

    def accuracy(self, ask: Ask) -> float:
        """1 for an ask as good as the hint, and 0 for one that is a whole card worse."""
        return max(0, 1 - self.cost(ask))

    def merit(self, ask: Ask) -> float:
        """How much better an ask is than the average on offer."""
        return self.value(ask) - fmean(self._values.values())

    def mistake(self, ask: Ask) -> Mistake | None:
        """A mistake is clearly worse than the hint, for a reason that is on the screen."""
        cost = self.cost(ask)
        if cost >= _CLEARLY_WORSE and (flaw := explain.flaw(self.offer, ask, self.best)):
            return Mistake(self.best, flaw, cost)
        return None

    def _gives_much_away(self, ask: Ask) -> bool:
        offer = self.offer
        return offer.takes_for_no_set(ask) or (offer.pile > 0 and offer.would_show_three(ask))


def advise(view: SeatView) -> Advice:
    """The hint for the seat whose turn it is: an ask while it may ask, and then what to lay."""
    if view.may_ask:
        return Judge(view).advice()
    return explain_move(view, hard.lay_or_end(view))


def explain_move(view: SeatView, move: Ask | Lay | End) -> Advice:
    """What any legal move is for."""
    if isinstance(move, Ask):
        return Judge(view).advice(move)
    if isinstance(move, Lay):
        return Advice(move, purposes.LaysSet(move.rank))
    kept = [rank for rank in legal_moves(view).lays if hard.keeps(view, rank)]
    return Advice(move, purposes.KeepsSet(kept[0]) if kept else purposes.EndsTurn())


def judge_ask(view: SeatView, ask: Ask) -> Mistake | Advice:
    """What is wrong with a legal ask, or else what it is for."""
    judge = Judge(view)
    return judge.mistake(ask) or judge.advice(ask)
