"""Measures `hard` against opponents that it was not fitted to: python -m tests.tools.sparring

Each game's opponents share one style of play, with its habits drawn at random.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.cards import SET_SIZE, Rank, rank_counts
from game.computer.memory import remember
from game.house import HouseRules
from game.legal import legal_moves
from game.moves import Ask, End, Lay, Move, Seat
from game.simulation import play_game, share_of_the_win, wilson_interval
from game.view import SeatView

GAMES = 2000

Taking = Callable[[int, int], object]
Liking = Callable[[int], int]

# Each habit scores a choice. `held` is the count in one's own hand, and `known` in the target's.
TAKING: tuple[Taking, ...] = (
    lambda held, known: known,
    lambda held, known: held + known,
    lambda held, known: (held + known >= SET_SIZE, known),
    lambda held, known: 0,
)
WHOM: tuple[Liking, ...] = (lambda size: 1, lambda size: 1, lambda size: size)
WHICH: tuple[Liking, ...] = (lambda held: 1, lambda held: held)


@dataclass(frozen=True)
class Partner:
    taking: Taking
    whom: Liking
    which: Liking
    recall: int
    sets_only: bool
    """Leaves known cards where they are until they would make a set."""
    greed: float
    whim: float

    @classmethod
    def draw(cls, rng: Random) -> "Partner":
        return cls(
            recall=rng.choice((30, 10_000, 10_000, 10_000)),
            sets_only=rng.random() < 0.2,
            greed=rng.choice((0, 0, 0, 0.3)),
            whim=rng.choice((0.01, 1)),
            taking=rng.choice(TAKING),
            whom=rng.choice(WHOM),
            which=rng.choice(WHICH),
        )

    def __call__(self, view: SeatView, rng: Random) -> Move:
        legal = legal_moves(view)
        if legal.lays:
            return Lay(legal.lays[0])
        if legal.may_end:
            return End()
        sizes, mine = view.public.hand_sizes, rank_counts(view.hand)
        hands = remember(view.public.events[-self.recall :], len(sizes))
        patient = self.sets_only and view.public.pile

        def appeal(choice: tuple[Seat, Rank]) -> tuple[int, object, float]:
            target, rank = choice
            known = hands[target].at_least[rank]
            if known and (not patient or mine[rank] + known >= SET_SIZE):
                return 1, self.taking(mine[rank], known), rng.random()
            hope = hands[target].chance(rank) * self.whom(sizes[target]) * self.which(mine[rank])
            return 0, 0 if known else hope * (1 + self.whim * rng.random()), rng.random()

        target, rank = max(((seat, rank) for seat in legal.targets for rank in mine), key=appeal)
        fishing = 1 + (bool(view.public.pile) and rng.random() < self.greed)
        return Ask(target, hands[target].at_least[rank] or fishing, rank)


def spar(seats: int, decks: int, rng: Random) -> float:
    """`hard` has seat 0. The dealer is random, so no seat is better than another."""
    partners = [Partner.draw(rng)] * (seats - 1)
    return share_of_the_win(play_game(HouseRules(decks), ["hard", *partners], rng), 0)


if __name__ == "__main__":
    for seats, decks in ((4, 2), (4, 1), (8, 2)):
        wins = sum(spar(seats, decks, Random(seed)) for seed in range(GAMES))
        low, high = wilson_interval(wins, GAMES)
        print(f"{seats} seats, decks {decks}: {wins / GAMES:.1%} ({low:.1%} to {high:.1%})")
