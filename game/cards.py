"""Cards and ranks, spelled as in the game record: "AS" is the ace of spades, "XX" a joker."""

from collections import Counter
from collections.abc import Iterable

Card = str
Rank = str
Hand = tuple[Card, ...]

JOKER: Rank = "X"
RANKS: tuple[Rank, ...] = (*"A23456789TJQK", JOKER)
SET_SIZE = 4

ONE_DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS[:-1] for suit in "SHDC")
JOKERS: tuple[Card, ...] = ("XX",) * SET_SIZE


def by_rank(cards: Iterable[Card]) -> dict[Rank, Hand]:
    """The cards in groups of one rank, aces first."""
    groups: dict[Rank, Hand] = dict.fromkeys(RANKS, ())
    for card in cards:
        groups[card[0]] += (card,)
    return {rank: group for rank, group in groups.items() if group}


def held(hand: Hand, rank: Rank) -> int:
    return sum(card[0] == rank for card in hand)


def rank_counts(hand: Hand) -> Counter[Rank]:
    """How many cards of each rank a hand holds."""
    return Counter(card[0] for card in hand)


def complete_sets(hand: Hand) -> list[Rank]:
    """A rank for each set that could be laid, so eight of a rank appear twice."""
    return [rank for rank, group in by_rank(hand).items() for _ in range(len(group) // SET_SIZE)]


def take(hand: Hand, rank: Rank, count: int) -> tuple[Hand, Hand]:
    """The first `count` cards of a rank, and the hand without them."""
    taken: list[Card] = []
    rest: list[Card] = []
    for card in hand:
        (taken if card[0] == rank and len(taken) < count else rest).append(card)
    return tuple(taken), tuple(rest)
