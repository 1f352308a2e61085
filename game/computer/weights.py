"""Arithmetic on the weights of holding each number of cards of one rank."""

from functools import cache
from math import comb

Weights = list[float]
"""Item k is the weight of holding exactly k cards of a rank."""

COUNTS = range(9)
"""Two decks have eight of a rank."""
_ODDS_OF_A_RANK = 1 / 12


def chances(weights: Weights) -> Weights:
    """Weights that sum to one. Evidence that rules out every count is read as holding none."""
    whole = sum(weights)
    return [weight / whole for weight in weights] if whole else [1.0]


def add(first: Weights, second: Weights, most: int) -> Weights:
    """The weights of the sum of two counts, up to `most`."""
    if len(first) == 1:
        return [first[0] * other for other in second[: most + 1]]
    total = [0.0] * min(len(first) + len(second) - 1, most + 1)
    for start, weight in enumerate(first):
        if weight:
            k = start
            for other in second:
                if k > most:
                    break
                total[k] += weight * other
                k += 1
    return total


@cache
def unseen(cards: int) -> Weights:
    return [comb(cards, k) * _ODDS_OF_A_RANK**k for k in COUNTS[: cards + 1]]
