"""Measures `hard` against opponents that it was not fitted to: python -m tests.sparring

Each game's opponents share one style of play, with its habits drawn at random.
"""

from dataclasses import dataclass
from random import Random

from game.cards import SET_SIZE, complete_sets, rank_counts
from game.computer import choose_move
from game.computer.memory import remember
from game.house import HouseRules
from game.moves import Ask, End, Lay
from game.rules import play, shuffle_and_deal
from game.simulation import wilson_interval
from game.view import public_view, seat_view

GAMES = 2000

# Each habit scores a choice. `held` is the count in one's own hand, and `known` in the target's.
TAKING = (
    lambda held, known: known,
    lambda held, known: held + known,
    lambda held, known: (held + known >= SET_SIZE, known),
    lambda held, known: 0,
)
WHOM = (lambda size: 1, lambda size: 1, lambda size: size)
WHICH = (lambda held: 1, lambda held: held)


@dataclass(frozen=True)
class Partner:
    taking: object
    whom: object
    which: object
    recall: int
    sets_only: bool
    """Leaves known cards where they are until they would make a set."""
    greed: float
    whim: float

    @classmethod
    def draw(cls, rng):
        return cls(
            *map(rng.choice, (TAKING, WHOM, WHICH)),
            recall=rng.choice((30, 10_000, 10_000, 10_000)),
            sets_only=rng.random() < 0.2,
            greed=rng.choice((0, 0, 0, 0.3)),
            whim=rng.choice((0.01, 1)),
        )

    def __call__(self, view, rng):
        if sets := complete_sets(view.hand):
            return Lay(sets[0])
        if not view.may_ask:
            return End()
        sizes, mine = view.public.hand_sizes, rank_counts(view.hand)
        hands = remember(view.public.events[-self.recall :], len(sizes))
        patient = self.sets_only and view.public.pile

        def appeal(choice):
            target, rank = choice
            known = hands[target].at_least[rank]
            if known and (not patient or mine[rank] + known >= SET_SIZE):
                return 1, self.taking(mine[rank], known), rng.random()
            hope = hands[target].chance(rank) * self.whom(sizes[target]) * self.which(mine[rank])
            return 0, 0 if known else hope * (1 + self.whim * rng.random()), rng.random()

        target, rank = max(((seat, rank) for seat in view.targets for rank in mine), key=appeal)
        fishing = 1 + (bool(view.public.pile) and rng.random() < self.greed)
        return Ask(target, hands[target].at_least[rank] or fishing, rank)


def share_of_a_win(seats, decks, rng):
    """`hard` has seat 0. The dealer is random, so no seat is better than another."""
    partner, state = Partner.draw(rng), shuffle_and_deal(HouseRules(decks), seats, rng)
    while not state.finish:
        view = seat_view(state, state.turn)
        state = play(state, partner(view, rng) if state.turn else choose_move(view, "hard", rng))
    winners = public_view(state).winners
    return (0 in winners) / len(winners)


if __name__ == "__main__":
    for seats, decks in ((4, 2), (4, 1), (8, 2)):
        wins = sum(share_of_a_win(seats, decks, Random(seed)) for seed in range(GAMES))
        low, high = wilson_interval(wins, GAMES)
        print(f"{seats} seats, decks {decks}: {wins / GAMES:.1%} ({low:.1%} to {high:.1%})")
