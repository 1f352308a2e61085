"""What a move is for. Each kind makes the sentence in its docstring true of the position.

"Shown" cards are those of `proven_cards`, which the table displays. "Probably" is better than even.
A chance is from 0.01 to 0.99.
"""

from dataclasses import dataclass

from game.cards import Rank
from game.moves import Ask, Seat


@dataclass(frozen=True, slots=True)
class CompletesSet:
    """{target} has shown {held} of {rank}, so this ask is sure to complete a set."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class CompletesSetByElimination:
    """By elimination {target} holds at least {held} of {rank}, so this ask is a sure set."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class TakesFirst:
    """{target} has shown {held} of {rank}. {rival} has shown that rank too, and could take them."""

    target: Seat
    held: int
    rank: Rank
    rival: Seat


@dataclass(frozen=True, slots=True)
class TakesCards:
    """{target} has shown {held} of {rank}, so this ask is sure to hit."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class TakesCardsByElimination:
    """By elimination {target} holds at least {held} of {rank}, so this ask is sure to hit."""

    target: Seat
    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class SetOrDraw:
    """This ask has about a {chance} chance of completing a set, and a miss draws a card."""

    chance: float


@dataclass(frozen=True, slots=True)
class TriesForSet:
    """The pile is empty, and this ask has about a {chance} chance of completing a set."""

    chance: float


@dataclass(frozen=True, slots=True)
class TriesForCards:
    """This ask has about a {chance} chance of bringing you closer to a set."""

    chance: float


@dataclass(frozen=True, slots=True)
class PassesSafely:
    """The turn passes to {target}, who has shown none of the ranks that you have shown.

    {threat} has shown {rank}, and could take yours.
    """

    target: Seat
    threat: Seat
    rank: Rank


@dataclass(frozen=True, slots=True)
class HidesBestRank:
    """This ask will probably miss and draw a card, and it hides that you hold {held} of {rank}."""

    held: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class FishesUnseen:
    """This ask will probably miss and draw a card, and you have shown {rank} already."""

    rank: Rank


@dataclass(frozen=True, slots=True)
class Fishes:
    """This ask fishes on purpose: it will probably miss, and a miss draws a card."""


@dataclass(frozen=True, slots=True)
class Waits:
    """This ask cannot hit and the pile is empty, so it only passes the turn."""


@dataclass(frozen=True, slots=True)
class LaysSet:
    """Laying four of {rank} scores a point that nobody can take away."""

    rank: Rank


@dataclass(frozen=True, slots=True)
class KeepsSet:
    """Keep your set of {rank}: nobody can snatch it, and asking for that rank draws a card."""

    rank: Rank


@dataclass(frozen=True, slots=True)
class EndsTurn:
    """You have no ask left to make this turn."""


Purpose = (
    CompletesSet
    | CompletesSetByElimination
    | TakesFirst
    | TakesCards
    | TakesCardsByElimination
    | SetOrDraw
    | TriesForSet
    | TriesForCards
    | PassesSafely
    | HidesBestRank
    | FishesUnseen
    | Fishes
    | Waits
    | LaysSet
    | KeepsSet
    | EndsTurn
)


@dataclass(frozen=True, slots=True)
class SetCanWait:
    """{ask} is sure to complete a set, but it can wait while you draw.

    Nobody else has shown that rank, and the table has not seen all of yours.
    """

    ask: Ask


@dataclass(frozen=True, slots=True)
class SetByEliminationCanWait:
    """By elimination {ask} is sure to complete a set, but it can wait while you draw.

    Nobody else has shown that rank, and the table has not seen all of yours.
    """

    ask: Ask


Postponed = SetCanWait | SetByEliminationCanWait
"""Why a hint passes over a sure set."""
