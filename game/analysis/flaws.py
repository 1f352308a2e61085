"""What a mistaken ask gave away or missed, and what came of it.

Each kind makes the sentence in its docstring true. {better} is the mistake's better ask. "Shown"
cards are those of `proven_cards`, and moves count from 1.
"""

from dataclasses import dataclass

from game.cards import Rank
from game.moves import Seat


@dataclass(frozen=True, slots=True)
class MissedSet:
    """{target} had shown {held} of {rank}, so {better} was sure to complete a set."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class MissedSetByElimination:
    """By elimination {target} held at least {held} of {rank}, so {better} was a sure set."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class MissedCards:
    """{target} had shown {held} of {rank}, so {better} was sure to hit."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class MissedCardsByElimination:
    """By elimination {target} held at least {held} of {rank}, so {better} was sure to hit."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class ExposedCards:
    """A hit would show {shown} of {rank} in your hand, short of a set and open to being taken."""

    shown: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class MissedChanceOfSet:
    """{better} had about a {chance} chance of completing a set, and your ask had less."""

    chance: float


@dataclass(frozen=True, slots=True)
class MissedLikelierCards:
    """{better} had about a {chance} chance of hitting, and your ask had less."""

    chance: float


Flaw = (
    MissedSet
    | MissedSetByElimination
    | MissedCards
    | MissedCardsByElimination
    | ExposedCards
    | MissedChanceOfSet
    | MissedLikelierCards
)


@dataclass(frozen=True, slots=True)
class CardsLost:
    """{thief} took {count} of {rank} from you at {move}."""

    thief: Seat
    count: int
    rank: Rank
    move: int


@dataclass(frozen=True, slots=True)
class SetLost:
    """The next set of {rank} went to {seat}."""

    seat: Seat
    rank: Rank


@dataclass(frozen=True, slots=True)
class SetMadeAnyway:
    """You still made the next set of {rank}."""

    rank: Rank


Sequel = CardsLost | SetLost | SetMadeAnyway
"""What came of a mistake."""
