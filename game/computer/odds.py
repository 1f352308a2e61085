"""How many of each rank each hand probably holds, from one seat's view."""

from collections import Counter
from operator import mul
from typing import NamedTuple

from game.cards import SET_SIZE, Rank, rank_counts
from game.computer.trails import follow
from game.computer.weights import COUNTS, Weights, add, chances, unseen
from game.moves import Seat
from game.view import SeatView

_SQUARES = [count**2 for count in COUNTS]
_FITTING_ROUNDS = 2


class Reading(NamedTuple):
    """What one seat makes of the game so far."""

    odds: dict[Rank, dict[Seat, Weights]]
    """For each rank still in play, the chance of each count in each other hand that has cards."""
    shown: list[Counter[Rank]]
    """For each seat, the cards that its asks have proved."""


def odds(view: SeatView) -> dict[Rank, dict[Seat, Weights]]:
    return read(view).odds


def read(view: SeatView) -> Reading:
    public, seats = view.public, view.targets
    held = rank_counts(view.hand)
    gone = held + Counter(rank for laid in public.sets for rank in laid * SET_SIZE)
    left = {rank: public.rules.copies(rank) - gone[rank] for rank in public.rules.ranks}
    left = {rank: max(0, count) for rank, count in left.items() if count > 0 or rank in held}
    trails = follow(public, frozenset(left))
    sizes = [*(public.hand_sizes[seat] for seat in seats), public.pile]
    priors = {
        rank: [
            weights[: min(size, left[rank]) + 1]
            for weights, size in zip(
                [*(trails[seat].weights(rank) for seat in seats), unseen(public.pile)],
                sizes,
                strict=True,
            )
        ]
        for rank in left
    }
    # Each rank's total is met exactly; each hand's size by tilting its weights until it fits.
    tilts = [1.0] * len(sizes)
    shares = _share_out_all(priors, tilts, left)
    for _ in range(_FITTING_ROUNDS):
        for place, size in enumerate(sizes):
            tilts[place] *= _correction([rows[place] for rows in shares.values()], size)
        shares = _share_out_all(priors, tilts, left)
    return Reading(
        {rank: dict(zip(seats, rows, strict=False)) for rank, rows in shares.items()},
        [Counter(trail.shown) for trail in trails],
    )


def _share_out_all(
    priors: dict[Rank, list[Weights]], tilts: list[float], left: dict[Rank, int]
) -> dict[Rank, list[Weights]]:
    powers = [[tilt**k for k in COUNTS] for tilt in tilts]
    return {
        rank: _share_out(
            [list(map(mul, row, power)) for row, power in zip(rows, powers, strict=True)],
            left[rank],
        )
        for rank, rows in priors.items()
    }


def _share_out(places: list[Weights], total: int) -> list[Weights]:
    """Each place's chances, given that all the places together hold `total` of the rank."""
    if len(places) == 1:
        return [[0.0] * total + [1.0]]
    first, *middle, last = places
    # Item k of each is the weight of the later places holding k between them.
    later = [last]
    for row in reversed(middle):
        later.append(add(row, later[-1], total))
    joints, before = [list(map(mul, first, _rest(later.pop(), total)))], first
    for row in middle:
        rest = _rest(later.pop(), total)
        joints.append([w and w * sum(map(mul, before, rest[k:])) for k, w in enumerate(row)])
        before = add(row, before, total)
    joints.append(list(map(mul, last, _rest(before, total))))
    return list(map(chances, joints))


def _rest(others: Weights, total: int) -> Weights:
    """Item k is the weight of the others making up the total, if k are held elsewhere."""
    return [0.0] * (total + 1 - len(others)) + others[::-1]


def _correction(hand: list[Weights], size: int) -> float:
    """A damped Newton step on the tilt, towards an expected hand size of `size`."""
    mean = variance = 0.0
    for shares in hand:
        expected = sum(map(mul, COUNTS, shares))
        mean += expected
        variance += sum(map(mul, _SQUARES, shares)) - expected**2
    return float(2 ** max(-3, min(3, (size - mean) / (variance + 0.05))))
