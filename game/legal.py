"""What a seat may do now, worked out from its view alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.cards import RANKS, SET_SIZE, Rank, rank_counts
from game.moves import Ask, End, Lay, Move, Seat
from game.view import SeatView


@dataclass(frozen=True, slots=True)
class LegalMoves:
    """Any target, rank and count make a legal ask. All three are empty when there is none.

    Ranks come aces first. They give the hand away, so they are left out of the `repr`.
    """

    targets: tuple[Seat, ...] = ()
    ranks: tuple[Rank, ...] = field(default=(), repr=False)
    counts: range = range(0)
    lays: tuple[Rank, ...] = field(default=(), repr=False)
    may_end: bool = False

    def __iter__(self) -> Iterator[Move]:
        for target in self.targets:
            for rank in self.ranks:
                for count in self.counts:
                    yield Ask(target, count, rank)
        yield from map(Lay, self.lays)
        if self.may_end:
            yield End()

    def __contains__(self, move: object) -> bool:
        match move:
            case Ask(target, count, rank):
                return target in self.targets and count in self.counts and rank in self.ranks
            case Lay(rank):
                return rank in self.lays
        return isinstance(move, End) and self.may_end

    def __len__(self) -> int:
        return (
            len(self.targets) * len(self.ranks) * len(self.counts) + len(self.lays) + self.may_end
        )

    def __getitem__(self, index: int) -> Move:
        """With `__len__`, this is what `random.choice` needs."""
        return list(self)[index]


def legal_moves(view: SeatView) -> LegalMoves:
    """Exactly the moves that `play` would accept from this seat: none out of turn."""
    if view.public.turn != view.seat:
        return LegalMoves()
    held = rank_counts(view.hand)
    ranks = tuple(rank for rank in RANKS if rank in held)
    lays = tuple(rank for rank in ranks if held[rank] >= SET_SIZE)
    if not view.may_ask:
        return LegalMoves(lays=lays, may_end=True)
    return LegalMoves(tuple(view.targets), ranks, range(1, view.public.rules.most_asked + 1), lays)
