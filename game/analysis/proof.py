"""What is certain about the other hands, from one seat's view.

The copies that the seat cannot place must be the unknown cards of the hands and the pile. Each way
of sharing them out that fits the history is a maximum flow from ranks to those cards, so the bounds
are exact: every count between them is possible, and no other is.
"""

from collections import Counter

from game.analysis.flow import Network, Node
from game.analysis.ledger import ledgers
from game.cards import SET_SIZE, Rank, rank_counts
from game.moves import Ask, Seat
from game.view import SeatView

_SOURCE, _PILE, _SINK = "source", "pile", "sink"


def count_for_sets(mine: int, theirs: int) -> int:
    """How many of theirs make the most sets and leave no card over. It is 0 or less if none do."""
    together = mine + theirs
    return together - together % SET_SIZE - mine


class Proof:
    """It assumes nothing about how anyone plays: they may bluff, and may keep their sets."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._mine = view, rank_counts(view.hand)
        self._ledgers = ledgers(view.public)
        self._network = self._share_out()

    def least(self, seat: Seat, rank: Rank) -> int:
        return self._ledgers[seat].shown[rank] + self._network.least(rank, (seat, rank))

    def most(self, seat: Seat, rank: Rank) -> int:
        return self._ledgers[seat].shown[rank] + self._network.most(rank, (seat, rank))

    def sure_sets(self) -> list[Ask]:
        """For each hand and rank that offers one, the ask that leaves no card over. Best first."""
        asks = []
        for seat in self._view.targets:
            for rank, held in self._mine.items():
                if (count := count_for_sets(held, self.least(seat, rank))) > 0:
                    asks.append(Ask(seat, count, rank))
        return sorted(asks, key=lambda ask: (-self.sets_from(ask), -ask.count))

    def sets_from(self, ask: Ask) -> int:
        """How many sets an ask would complete, if it succeeded."""
        return (self._mine[ask.rank] % SET_SIZE + ask.count) // SET_SIZE

    def _unplaced(self) -> Counter[Rank]:
        public = self._view.public
        copies = Counter({rank: public.rules.copies(rank) for rank in public.rules.ranks})
        laid = Counter(rank for sets in public.sets for rank in sets * SET_SIZE)
        shown = (self._ledgers[seat].shown for seat in self._view.targets)
        return copies - sum(shown, laid + self._mine)

    def _share_out(self) -> Network:
        network, unplaced = Network(), self._unplaced()
        network.connect(_PILE, _SINK, self._view.public.pile)
        for rank, copies in unplaced.items():
            network.connect(_SOURCE, rank, copies)
            network.connect(rank, _PILE, copies)
        for seat in self._view.targets:
            # Node (seat, n) is the newest n unknown cards of the hand. At most n copies get past.
            sizes = set[int]()
            for rank, copies in unplaced.items():
                network.connect(rank, (seat, rank), copies)
                for newest in filter(None, self._ledgers[seat].candidates(rank, copies)):
                    network.connect((seat, rank), (seat, newest), 1)
                    sizes.add(newest)
            onward: Node = _SINK
            for size in sorted(sizes, reverse=True):
                network.connect((seat, size), onward, size)
                onward = seat, size
        network.fill(_SOURCE, _SINK)
        return network
