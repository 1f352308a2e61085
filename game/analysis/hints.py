"""What `hard` would ask, with something true to say about it."""

from dataclasses import dataclass
from random import Random

from game.analysis.chances import chance
from game.analysis.proof import Proof
from game.analysis.reasons import Gamble, Reason, SureMiss
from game.computer import hard
from game.moves import Ask
from game.view import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    ask: Ask
    reason: Reason


def hint(view: SeatView, rng: Random) -> Hint:
    """Only for a seat that may ask."""
    ask = hard.ask(view, rng)
    return Hint(ask, reason_for(view, ask))


def reason_for(view: SeatView, ask: Ask) -> Reason:
    proof, draws = Proof(view), view.public.pile > 0
    if evidence := proof.evidence(ask):
        return evidence
    hope = chance(view, ask, proof)
    return Gamble(hope, draws) if hope else SureMiss(draws)
