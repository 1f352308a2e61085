"""The house rules, and what follows from them."""

from dataclasses import dataclass
from operator import index
from typing import Literal, SupportsIndex, get_args

from game.cards import JOKER, JOKERS, ONE_DECK, RANKS, SET_SIZE, Card, Rank
from game.errors import BadSetup

FEWEST_SEATS = 4
MOST_SEATS = 10

TurnOrder = Literal["asked", "clockwise"]


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The defaults are the published game. Raises `BadSetup`."""

    decks: int = 2
    jokers: bool = False
    turn_order: TurnOrder = "asked"

    def __post_init__(self) -> None:
        decks = index(self.decks) if isinstance(self.decks, SupportsIndex) else self.decks
        if decks not in (1, 2):
            raise BadSetup('"decks" must be 1 or 2.')
        if self.turn_order not in get_args(TurnOrder):
            raise BadSetup('"turn_order" must be "asked" or "clockwise".')
        # NumPy's values are not Python's own, which a record needs.
        object.__setattr__(self, "decks", int(decks))
        object.__setattr__(self, "jokers", bool(self.jokers))
        object.__setattr__(self, "turn_order", str(self.turn_order))

    @property
    def most_seats(self) -> int:
        return MOST_SEATS if self.decks == 2 else 7

    @property
    def most_asked(self) -> int:
        """The asker holds one copy, so this is every other one."""
        return self.decks * SET_SIZE - 1

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return RANKS if self.jokers else RANKS[:-1]

    @property
    def cards(self) -> tuple[Card, ...]:
        return ONE_DECK * self.decks + (JOKERS if self.jokers else ())

    @property
    def sets(self) -> int:
        """How many sets the cards make."""
        return len(self.cards) // SET_SIZE

    def copies(self, rank: Rank) -> int:
        return SET_SIZE if rank == JOKER else self.decks * SET_SIZE
