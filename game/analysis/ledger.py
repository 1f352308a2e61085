"""All that the table has been shown about each hand, with nothing forgotten or guessed."""

from bisect import bisect_left
from collections import Counter, defaultdict

from game.cards import SET_SIZE, Rank
from game.events import Asked, Laid, Refilled
from game.rules import HAND_SIZE
from game.view import PublicView

_MOST_COPIES = 2 * SET_SIZE


class Ledger:
    """One hand: the cards whose rank has been shown, and the unknown rest.

    A card is dated by how many the hand had been dealt or had drawn before it, because "go fish"
    says nothing about the cards that come later.
    """

    def __init__(self) -> None:
        self.shown: Counter[Rank] = Counter()
        self.unknown = list(range(HAND_SIZE))
        self._drawn = HAND_SIZE
        self._earliest: defaultdict[Rank, list[int]] = defaultdict(lambda: [0] * _MOST_COPIES)
        """The earliest date of the first copy beyond those shown, of the second, and so on."""

    def candidates(self, rank: Rank, copies: int) -> list[int]:
        """For each further copy, how many of the newest unknown cards could be it."""
        dates = self._earliest[rank][:copies]
        return [len(self.unknown) - bisect_left(self.unknown, date) for date in dates]

    def draws(self, count: int) -> None:
        self.unknown += range(self._drawn, self._drawn + count)
        self._drawn += count

    def lacks(self, rank: Rank, count: int) -> None:
        dates = self._earliest[rank]
        for copy in range(max(0, count - 1 - self.shown[rank]), len(dates)):
            dates[copy] = self._drawn

    def holds(self, rank: Rank, count: int) -> None:
        dates = self._earliest[rank]
        while self.shown[rank] < count and dates:
            # Supposing it the oldest card that it could be leaves the most open for the others.
            oldest = bisect_left(self.unknown, dates.pop(0))
            del self.unknown[oldest : oldest + 1]
            self.shown[rank] += 1

    def loses(self, rank: Rank, count: int) -> None:
        self.holds(rank, count)
        self.shown[rank] -= count


def ledgers(public: PublicView) -> list[Ledger]:
    hands = [Ledger() for _ in public.hand_sizes]
    for event in public.events:
        if isinstance(event, Asked):
            asker, target = hands[event.seat], hands[event.target]
            asker.holds(event.rank, 1)
            if event.got:
                asker.shown[event.rank] += event.count
                target.loses(event.rank, event.count)
            else:
                target.lacks(event.rank, event.count)
                asker.draws(event.drew)
        elif isinstance(event, Laid):
            hands[event.seat].loses(event.rank, SET_SIZE)
        elif isinstance(event, Refilled):
            hands[event.seat].draws(event.count)
    return hands
