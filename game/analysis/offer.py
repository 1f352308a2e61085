"""The facts about the asks on offer in one view: what is shown, what is sure and what is likely."""

from functools import cached_property

from game.analysis.chances import chance
from game.analysis.proof import Proof, count_for_sets
from game.analysis.proven import proven_cards
from game.cards import SET_SIZE, Rank, rank_counts
from game.computer.odds import Reading, read
from game.moves import Ask, Seat
from game.view import SeatView


class Offer:
    def __init__(self, view: SeatView) -> None:
        self.view, self.pile = view, view.public.pile
        self.mine = rank_counts(view.hand)
        self.shown = proven_cards(view.public)
        self.reading: Reading = read(view)
        self.proof = Proof(view)

    @cached_property
    def sure_sets(self) -> list[Ask]:
        """Asks that are certain to complete a set. Those that the shown cards prove come first."""
        return list(dict.fromkeys([*self.shown_sets, *self.proof.sure_sets()]))

    @cached_property
    def shown_sets(self) -> list[Ask]:
        """The asks that make a set of shown cards and leave no card over: the green buttons."""
        asks = (
            Ask(seat, count_for_sets(held, self.shown[seat][rank]), rank)
            for seat in self.view.targets
            for rank, held in self.mine.items()
        )
        return [ask for ask in asks if ask.count > 0]

    def chance(self, ask: Ask) -> float:
        return chance(self.view, ask, self.proof, self.reading)

    def is_shown(self, ask: Ask) -> bool:
        return self.shown[ask.target][ask.rank] >= ask.count

    def is_sure(self, ask: Ask) -> bool:
        return self.is_shown(ask) or self.proof.least(ask.target, ask.rank) >= ask.count

    def would_make_set(self, ask: Ask) -> bool:
        return self.proof.sets_from(ask) > 0

    def is_sure_set(self, ask: Ask) -> bool:
        return self.would_make_set(ask) and self.is_sure(ask)

    def takes_for_no_set(self, ask: Ask) -> bool:
        """Whether it is sure to hit without making a set, when a miss would have drawn a card."""
        return self.pile > 0 and self.is_sure(ask) and not self.would_make_set(ask)

    def shown_after(self, ask: Ask) -> int:
        """How many of the rank a hit would leave on show, or 0 if there would be a set to lay."""
        if self.mine[ask.rank] + ask.count >= SET_SIZE:
            return 0
        return max(1, self.shown[self.view.seat][ask.rank]) + ask.count

    def would_show_three(self, ask: Ask) -> bool:
        """Anyone with the fourth could then take a set."""
        return self.shown_after(ask) == SET_SIZE - 1

    def probably_draws(self, ask: Ask) -> bool:
        return self.pile > 0 and self.chance(ask) < 0.5

    def held(self, ask: Ask) -> int:
        """The target's count of the rank: as shown if that proves the ask, else by elimination."""
        if self.is_shown(ask):
            return self.shown[ask.target][ask.rank]
        return self.proof.least(ask.target, ask.rank)

    def showing(self, rank: Rank, but: Seat) -> list[Seat]:
        """The other players who have shown a rank."""
        return [seat for seat in self.view.targets if seat != but and self.shown[seat][rank]]

    def exposed(self) -> dict[Rank, int]:
        """The seat's own shown cards, of the ranks in which it has no set to lay."""
        mine = self.shown[self.view.seat]
        return {rank: count for rank, count in mine.items() if self.mine[rank] < SET_SIZE}

    def passes_to_target(self, ask: Ask) -> bool:
        """Whether the target is certain to move next."""
        public = self.view.public
        stays_in = self.pile > 0 or public.hand_sizes[ask.target] > ask.count
        return public.rules.turn_order == "asked" and stays_in
