"""Measures `hard` against opponents that it was not fitted to: python -m tests.tools.sparring

Each game's opponents share one style of play, with its habits drawn at random.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game import (
    Ask,
    End,
    HouseRules,
    Lay,
    Level,
    Match,
    Move,
    Player,
    Rank,
    Results,
    Seat,
    SeatView,
    WinShare,
    choose_move,
    legal_moves,
    rank_counts,
)
from game.cards import SET_SIZE
from game.computer.memory import remember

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


def laying_hard(view: SeatView, rng: Random) -> Move:
    """`hard`, except that it lays every set at the end of its turn."""
    return choose_move(view, "hard" if view.may_ask else "normal", rng)


def reckless_hard(view: SeatView, rng: Random) -> Move:
    """`hard`, except that while there is a pile it also keeps sets that could be snatched."""
    loose = any(held % SET_SIZE for held in rank_counts(view.hand).values())
    if not view.may_ask and loose and view.public.pile:
        return End()
    return choose_move(view, "hard", rng)


KEEPING: dict[str, Level | Player] = {"safe": "hard", "none": laying_hard, "all": reckless_hard}


def spar(player: Level | Player, rules: HouseRules, seats: int, games: int) -> WinShare:
    def match(number: int) -> Match:
        partner = Partner.draw(Random(f"partner {number}"))
        return Match([player, *[partner] * (seats - 1)], rules, seed=1)

    results = Results(match(0))
    for number in range(games):
        results.add(match(number).play_game(number))
    return results.win_share(player)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m tests.tools.sparring", description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--decks", type=int, default=2)
    parser.add_argument("--keeps", choices=KEEPING, default="safe", help="which sets hard keeps")
    chosen = parser.parse_args()
    print(spar(KEEPING[chosen.keeps], HouseRules(chosen.decks), chosen.seats, chosen.games))
