"""The chance of an ask, from the asker's view: proved where it can be, and else estimated."""

from game.analysis.proof import Proof
from game.computer.odds import Reading, read
from game.moves import Ask
from game.view import SeatView

# So that a chance shown as a whole percentage is 0 or 100 only when it is certain.
_DOUBT = 0.01


def chance(view: SeatView, ask: Ask, proof: Proof, reading: Reading | None = None) -> float:
    """`reading` saves reading the view again."""
    least, most = proof.least(ask.target, ask.rank), proof.most(ask.target, ask.rank)
    if not least < ask.count <= most:
        return float(ask.count <= least)
    weights = (reading or read(view)).odds[ask.rank][ask.target]
    estimate = sum(weights[ask.count : most + 1]) / (sum(weights[least : most + 1]) or 1)
    return min(max(estimate, _DOUBT), 1 - _DOUBT)
