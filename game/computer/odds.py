"""How many of each rank each hand probably holds, from one seat's view."""

from collections import Counter
from functools import cache
from math import comb

from game.cards import SET_SIZE, Rank, rank_counts
from game.events import Asked, Laid, Refilled, TurnEnded
from game.moves import Seat
from game.rules import HAND_SIZE
from game.view import PublicView, SeatView

Weights = list[float]
"""Item k is the weight of holding exactly k cards of a rank."""

_ODDS_OF_A_RANK = 1 / 12
# Most players lay a complete set, so one that was not laid was probably not there.
_KEEPS_A_SET = 0.03
# A hoarder is doubted again every turn. Doubt stops here, so that what is possible never rounds
# to nothing, even in a product over all eight copies of a rank.
_LEAST_CHANCE = 1e-30
_FITTING_ROUNDS = 2


class _Trail:
    """One hand's weights for each rank, brought up to date only when that rank is looked at."""

    def __init__(self, unseen: int) -> None:
        self.drawn = unseen
        self.drawn_by_last_turn = 0
        self._ranks: dict[Rank, tuple[Weights, int]] = {}

    def weights(self, rank: Rank) -> Weights:
        weights, counted = self._ranks.get(rank, ([1.0], 0))
        if counted < self.drawn_by_last_turn:
            weights = _without_sets(_add(weights, _unseen(self.drawn_by_last_turn - counted), 8))
            counted = self.drawn_by_last_turn
        return _add(weights, _unseen(self.drawn - counted), 8)

    def learn(self, rank: Rank, weights: Weights) -> None:
        chances = [_LEAST_CHANCE if 0 < p < _LEAST_CHANCE else p for p in _chances(weights)]
        self._ranks[rank] = chances, self.drawn


def odds(view: SeatView) -> dict[Rank, dict[Seat, Weights]]:
    """For each rank still in play, the chance of each count in each other hand that has cards."""
    public, seats = view.public, view.targets
    trails = _follow(public)
    held = rank_counts(view.hand)
    gone = held + Counter(rank for laid in public.sets for rank in laid * SET_SIZE)
    left = {rank: public.rules.copies(rank) - gone[rank] for rank in public.rules.ranks}
    left = {rank: max(0, count) for rank, count in left.items() if count > 0 or rank in held}
    sizes = [*(public.hand_sizes[seat] for seat in seats), public.pile]
    priors = {
        rank: [
            weights[: min(size, left[rank]) + 1]
            for weights, size in zip(
                [*(trails[seat].weights(rank) for seat in seats), _unseen(public.pile)],
                sizes,
                strict=True,
            )
        ]
        for rank in left
    }
    # Each rank's total is met exactly; each hand's size by tilting its weights until it fits.
    tilts = [1.0] * len(sizes)
    for _ in range(_FITTING_ROUNDS):
        chances = [_share_out(priors[rank], tilts, left[rank]) for rank in left]
        for place, size in enumerate(sizes):
            tilts[place] *= _correction([row[place] for row in chances], size)
    return {
        rank: dict(zip(seats, _share_out(priors[rank], tilts, left[rank]), strict=False))
        for rank in left
    }


def _follow(public: PublicView) -> list[_Trail]:
    trails = [_Trail(HAND_SIZE) for _ in public.hand_sizes]
    touched: Rank | None = None
    for event in public.events:
        if isinstance(event, Asked):
            asker, target = trails[event.seat], trails[event.target]
            touched, count = event.rank, event.count
            gained = count if event.got else 0
            asker.learn(touched, [0.0] * (1 + gained) + asker.weights(touched)[1:])
            theirs = target.weights(touched)
            target.learn(touched, theirs[count:] if event.got else theirs[:count])
            asker.drawn += event.drew
        elif isinstance(event, Laid):
            trail = trails[event.seat]
            trail.learn(event.rank, trail.weights(event.rank)[SET_SIZE:])
        elif isinstance(event, Refilled):
            trails[event.seat] = _Trail(event.count)
        elif isinstance(event, TurnEnded):
            trail = trails[event.seat]
            trail.drawn_by_last_turn = trail.drawn
            if touched:
                trail.learn(touched, _without_sets(trail.weights(touched)))
    return trails


def _share_out(priors: list[Weights], tilts: list[float], total: int) -> list[Weights]:
    """Each place's chances, given that all the places together hold `total` of the rank."""
    rows = [
        [weight * tilt**k for k, weight in enumerate(row)]
        for row, tilt in zip(priors, tilts, strict=True)
    ]
    before = [[1.0]]
    for row in rows[:-1]:
        before.append(_add(before[-1], row, total))
    chances, after = [], [1.0]
    for row, earlier in zip(reversed(rows), reversed(before), strict=True):
        others = _add(earlier, after, total)
        joint = [w * others[total - k] if total - k < len(others) else 0 for k, w in enumerate(row)]
        chances.append(_chances(joint))
        after = _add(after, row, total)
    return chances[::-1]


def _correction(hand: list[Weights], size: int) -> float:
    """A damped Newton step on the tilt, towards an expected hand size of `size`."""
    mean = variance = 0.0
    for chances in hand:
        expected = sum(k * chance for k, chance in enumerate(chances))
        mean += expected
        variance += sum(k * k * chance for k, chance in enumerate(chances)) - expected**2
    return float(2 ** max(-3, min(3, (size - mean) / (variance + 0.05))))


def _chances(weights: Weights) -> Weights:
    """Weights that sum to one. Evidence that rules out every count is read as holding none."""
    whole = sum(weights)
    return [weight / whole for weight in weights] if whole else [1.0]


def _add(first: Weights, second: Weights, most: int) -> Weights:
    """The weights of the sum of two counts, up to `most`."""
    total = [0.0] * min(most + 1, len(first) + len(second) - 1)
    for start, weight in enumerate(first[: most + 1]):
        if weight:
            for k, other in enumerate(second[: most + 1 - start], start):
                total[k] += weight * other
    return total


@cache
def _unseen(cards: int) -> Weights:
    return [comb(cards, k) * _ODDS_OF_A_RANK**k for k in range(min(cards, 8) + 1)]


def _without_sets(weights: Weights) -> Weights:
    return weights[:SET_SIZE] + [weight * _KEEPS_A_SET for weight in weights[SET_SIZE:]]
