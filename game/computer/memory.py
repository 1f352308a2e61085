"""The `easy` and `normal` players, who go by what asks have shown for certain."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from game.cards import SET_SIZE, Rank, rank_counts
from game.events import Asked, Event, Laid, Refilled
from game.legal import legal_moves
from game.moves import Ask, Seat
from game.view import SeatView

# About the last four turns.
_EASY_RECALL = 9


@dataclass(slots=True)
class Memory:
    """What the table has shown about one hand."""

    at_least: Counter[Rank] = field(default_factory=Counter)
    at_most: dict[Rank, int] = field(default_factory=dict)
    """Limits that held at some time, less certain with each draw since."""
    draws_since: Counter[Rank] = field(default_factory=Counter)

    def gain(self, rank: Rank, count: int) -> None:
        self.at_least[rank] = max(0, self.at_least[rank] + count)
        if rank in self.at_most:
            self.at_most[rank] = max(self.at_least[rank], self.at_most[rank] + count)

    def draw(self, count: int) -> None:
        for rank in self.at_most:
            self.draws_since[rank] += count

    def chance(self, rank: Rank) -> float:
        """A rough share of the hand that could be this rank, where none is known to be."""
        return 1 if self.at_most.get(rank, 1) else min(1, self.draws_since[rank] / 7)


def remember(events: Sequence[Event], seats: int) -> list[Memory]:
    hands = [Memory() for _ in range(seats)]
    for event in events:
        if isinstance(event, Asked):
            asker, target, rank = hands[event.seat], hands[event.target], event.rank
            if not asker.at_least[rank]:
                asker.gain(rank, 1)
            if event.got:
                asker.gain(rank, event.count)
                target.gain(rank, -event.count)
            else:
                target.at_most[rank], target.draws_since[rank] = event.count - 1, 0
                asker.draw(event.drew)
        elif isinstance(event, Laid):
            hands[event.seat].gain(event.rank, -SET_SIZE)
        elif isinstance(event, Refilled):
            hands[event.seat] = Memory()
    return hands


def normal_ask(view: SeatView, rng: Random, targets: Sequence[Seat] | None = None) -> Ask:
    """Asks one of `targets`, or anyone if none are given."""
    return ask_from(view.public.events, view, rng, targets or view.targets)


def easy_ask(view: SeatView, rng: Random, targets: Sequence[Seat] | None = None) -> Ask:
    return ask_from(view.public.events[-_EASY_RECALL:], view, rng, targets or view.targets)


def ask_from(events: Sequence[Event], view: SeatView, rng: Random, targets: Sequence[Seat]) -> Ask:
    """Take the best cards that are known of; failing that, fish for the rank held most."""
    hands = remember(events, len(view.public.hand_sizes))
    legal, mine = legal_moves(view), rank_counts(view.hand)
    ranks = sorted(legal.ranks, key=list(mine).index)  # A seed breaks ties in the hand's order.

    def appeal(choice: tuple[Seat, Rank]) -> tuple[float, ...]:
        target, rank = choice
        if known := hands[target].at_least[rank]:
            return (1, (mine[rank] + known) // SET_SIZE, mine[rank] + known, rng.random())
        return (0, hands[target].chance(rank) * (mine[rank] + 2 * rng.random()), rng.random())

    target, rank = max(((seat, rank) for seat in targets for rank in ranks), key=appeal)
    return Ask(target, max(1, hands[target].at_least[rank]), rank)
