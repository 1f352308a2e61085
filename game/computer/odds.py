"""How many of each rank each hand probably holds, from one seat's view."""

from collections import Counter
from collections.abc import Container
from functools import cache
from math import comb
from operator import mul
from typing import NamedTuple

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
# A stranger is taken to pass over shown cards of a rank that they hold about once in ten.
_PRIOR_PASSES, _PRIOR_ASKS = 0.3, 3
# Such a pass is seen only when their own card of the rank is shown too.
_PASSES_PER_PASS_SEEN = 3


class Reading(NamedTuple):
    """What one seat makes of the game so far."""

    odds: dict[Rank, dict[Seat, Weights]]
    """For each rank still in play, the chance of each count in each other hand that has cards."""
    shown: list[Counter[Rank]]
    """For each seat, the cards that its asks have proved."""


class _Trail:
    """One hand's weights for each rank, brought up to date only when that rank is looked at."""

    def __init__(self) -> None:
        self._takes = self._passes = 0
        self.restart(HAND_SIZE)

    def restart(self, unseen: int) -> None:
        self.drawn = unseen
        self.drawn_by_last_turn = 0
        self.shown: dict[Rank, int] = {}
        self._ranks: dict[Rank, tuple[Weights, int]] = {}
        self._drawn_when_passed: dict[Rank, int] = {}

    def weights(self, rank: Rank) -> Weights:
        weights, counted = self._ranks.get(rank, ([1.0], 0))
        if passed := self._drawn_when_passed.get(rank):
            weights, counted = self._doubted(_after_drawing(weights, passed - counted)), passed
        if counted < self.drawn_by_last_turn:
            weights = _without_sets(_after_drawing(weights, self.drawn_by_last_turn - counted))
            counted = self.drawn_by_last_turn
        return _after_drawing(weights, self.drawn - counted)

    def learn(self, rank: Rank, weights: Weights) -> None:
        chances = [_LEAST_CHANCE if 0 < p < _LEAST_CHANCE else p for p in _chances(weights)]
        self._ranks[rank] = chances, self.drawn
        self._drawn_when_passed.pop(rank, None)

    def show(self, rank: Rank, change: int) -> None:
        if (count := self.shown.pop(rank, 0) + change) > 0:
            self.shown[rank] = count

    def takes_shown_cards(self) -> None:
        self._takes += 1

    def passes_over(self, ranks: set[Rank]) -> None:
        self._passes += not ranks.isdisjoint(self.shown)
        self._drawn_when_passed.update(dict.fromkeys(ranks.difference(self.shown), self.drawn))

    def _doubted(self, weights: Weights) -> Weights:
        """Passing over shown cards suggests holding none, unless the player is known to do it."""
        asks = self._passes + self._takes + _PRIOR_ASKS
        anyway = min(1, (_PASSES_PER_PASS_SEEN * self._passes + _PRIOR_PASSES) / asks)
        return weights[:1] + [weight * anyway for weight in weights[1:]]


def odds(view: SeatView) -> dict[Rank, dict[Seat, Weights]]:
    return read(view).odds


def read(view: SeatView) -> Reading:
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
    return Reading(
        {rank: dict(zip(seats, rows, strict=False)) for rank, rows in chances.items()},
        [Counter(trail.shown) for trail in trails],
    )


def _follow(public: PublicView, ranks: Container[Rank]) -> list[_Trail]:
    """Each hand's trail through the whole game. Only `ranks` are followed."""
    trails = [_Trail() for _ in public.hand_sizes]
    touched: Rank | None = None
    for event in public.events:
        if isinstance(event, Asked):
            asker, target = trails[event.seat], trails[event.target]
            touched, count = event.rank if event.rank in ranks else None, event.count
            gained = count if event.got else 0
            if event.rank in target.shown:
                asker.takes_shown_cards()
            else:
                asker.passes_over({r for each in trails if each is not asker for r in each.shown})
            asker.show(event.rank, gained + (event.rank not in asker.shown))
            target.show(event.rank, -gained)
            if touched:
                asker.learn(touched, [0.0] * (1 + gained) + asker.weights(touched)[1:])
                theirs = target.weights(touched)
                target.learn(touched, theirs[count:] if event.got else theirs[:count])
            asker.drawn += event.drew
        elif isinstance(event, TurnEnded):
            trail = trails[event.seat]
            trail.drawn_by_last_turn = trail.drawn
            if touched:
                trail.learn(touched, _without_sets(trail.weights(touched)))
        elif isinstance(event, Laid):
            trail = trails[event.seat]
            trail.show(event.rank, -SET_SIZE)
            if event.rank in ranks:
                trail.learn(event.rank, trail.weights(event.rank)[SET_SIZE:])
        elif isinstance(event, Refilled):
            trails[event.seat].restart(event.count)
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
    size = len(first) + len(second) - 1
    total = [0.0] * (size if size <= most else most + 1)
    for start, weight in enumerate(first):
        if weight:
            k = start
            for other in second:
                if k > most:
                    break
                total[k] += weight * other
                k += 1
    return total


def _after_drawing(weights: Weights, cards: int) -> Weights:
    return _add(weights, _unseen(cards), _COUNTS[-1]) if cards else weights[: len(_COUNTS)]


@cache
def _unseen(cards: int) -> Weights:
    return [comb(cards, k) * _ODDS_OF_A_RANK**k for k in _COUNTS[: cards + 1]]


def _without_sets(weights: Weights) -> Weights:
    return weights[:SET_SIZE] + [weight * _KEEPS_A_SET for weight in weights[SET_SIZE:]]
