"""How many of each rank each hand probably holds, from one seat's view."""

from collections import Counter
from collections.abc import Container
from functools import cache
from math import comb
from operator import mul

from game.cards import SET_SIZE, Rank, rank_counts
from game.events import Asked, Laid, Refilled, TurnEnded
from game.moves import Seat
from game.rules import HAND_SIZE
from game.view import PublicView, SeatView

Weights = list[float]
"""Item k is the weight of holding exactly k cards of a rank."""

_COUNTS = range(9)
"""Two decks have eight of a rank."""
_SQUARES = [count**2 for count in _COUNTS]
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
            weights = _without_sets(_after_drawing(weights, self.drawn_by_last_turn - counted))
            counted = self.drawn_by_last_turn
        return _after_drawing(weights, self.drawn - counted)

    def learn(self, rank: Rank, weights: Weights) -> None:
        chances = [_LEAST_CHANCE if 0 < p < _LEAST_CHANCE else p for p in _chances(weights)]
        self._ranks[rank] = chances, self.drawn


def odds(view: SeatView) -> dict[Rank, dict[Seat, Weights]]:
    """For each rank still in play, the chance of each count in each other hand that has cards."""
    public, seats = view.public, view.targets
    held = rank_counts(view.hand)
    gone = held + Counter(rank for laid in public.sets for rank in laid * SET_SIZE)
    left = {rank: public.rules.copies(rank) - gone[rank] for rank in public.rules.ranks}
    left = {rank: max(0, count) for rank, count in left.items() if count > 0 or rank in held}
    trails = _follow(public, left)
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
    chances = _share_out_all(priors, tilts, left)
    for _ in range(_FITTING_ROUNDS):
        for place, size in enumerate(sizes):
            tilts[place] *= _correction([rows[place] for rows in chances.values()], size)
        chances = _share_out_all(priors, tilts, left)
    return {rank: dict(zip(seats, rows, strict=False)) for rank, rows in chances.items()}


def _follow(public: PublicView, ranks: Container[Rank]) -> list[_Trail]:
    """Each hand's trail through the whole game. Only `ranks` are followed."""
    trails = [_Trail(HAND_SIZE) for _ in public.hand_sizes]
    touched: Rank | None = None
    for event in public.events:
        if isinstance(event, Asked):
            asker, target = trails[event.seat], trails[event.target]
            touched, count = event.rank if event.rank in ranks else None, event.count
            if touched:
                gained = count if event.got else 0
                asker.learn(touched, [0.0] * (1 + gained) + asker.weights(touched)[1:])
                theirs = target.weights(touched)
                target.learn(touched, theirs[count:] if event.got else theirs[:count])
            asker.drawn += event.drew
        elif isinstance(event, TurnEnded):
            trail = trails[event.seat]
            trail.drawn_by_last_turn = trail.drawn
            if touched:
                trail.learn(touched, _without_sets(trail.weights(touched)))
        elif isinstance(event, Laid) and event.rank in ranks:
            trail = trails[event.seat]
            trail.learn(event.rank, trail.weights(event.rank)[SET_SIZE:])
        elif isinstance(event, Refilled):
            trails[event.seat] = _Trail(event.count)
    return trails


def _share_out_all(
    priors: dict[Rank, list[Weights]], tilts: list[float], left: dict[Rank, int]
) -> dict[Rank, list[Weights]]:
    powers = [[tilt**k for k in _COUNTS] for tilt in tilts]
    return {
        rank: _share_out(
            [list(map(mul, row, power)) for row, power in zip(rows, powers, strict=True)],
            left[rank],
        )
        for rank, rows in priors.items()
    }


def _share_out(places: list[Weights], total: int) -> list[Weights]:
    """Each place's chances, given that all the places together hold `total` of the rank."""
    # Item k of `after[place]` is the weight of the later places holding k between them.
    after = [[1.0], places[-1]]
    for row in places[-2:0:-1]:
        after.append(_add(row, after[-1], total))
    chances, before = [], [1.0]
    for row, later in zip(places, reversed(after), strict=False):
        # Item k is the weight of the later places making up the total, if k are held up to here.
        rest = [0.0] * (total + 1 - len(later)) + later[::-1]
        joint = [w and w * sum(map(mul, before, rest[k:])) for k, w in enumerate(row)]
        chances.append(_chances(joint))
        if len(chances) < len(places):
            before = _add(row, before, total)
    return chances


def _correction(hand: list[Weights], size: int) -> float:
    """A damped Newton step on the tilt, towards an expected hand size of `size`."""
    mean = variance = 0.0
    for chances in hand:
        expected = sum(map(mul, _COUNTS, chances))
        mean += expected
        variance += sum(map(mul, _SQUARES, chances)) - expected**2
    return float(2 ** max(-3, min(3, (size - mean) / (variance + 0.05))))


def _chances(weights: Weights) -> Weights:
    """Weights that sum to one. Evidence that rules out every count is read as holding none."""
    whole = sum(weights)
    return [weight / whole for weight in weights] if whole else [1.0]


def _add(first: Weights, second: Weights, most: int) -> Weights:
    """The weights of the sum of two counts, up to `most`."""
    total = [0.0] * (len(first) + len(second) - 1)
    for start, weight in enumerate(first):
        if weight:
            for k, other in enumerate(second, start):
                if k > most:
                    break
                total[k] += weight * other
    return total[: most + 1]


def _after_drawing(weights: Weights, cards: int) -> Weights:
    return _add(_unseen(cards), weights, _COUNTS[-1]) if cards else weights[: len(_COUNTS)]


@cache
def _unseen(cards: int) -> Weights:
    return [comb(cards, k) * _ODDS_OF_A_RANK**k for k in _COUNTS[: cards + 1]]


def _without_sets(weights: Weights) -> Weights:
    return weights[:SET_SIZE] + [weight * _KEEPS_A_SET for weight in weights[SET_SIZE:]]
