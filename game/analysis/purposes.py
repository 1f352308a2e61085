"""What a move is for. Each kind holds the facts for one sentence of advice.

"Shown" cards are those of `proven_cards`, which the table displays. A `count` of the target's cards
is what they have shown, or the least that they can hold by elimination. A `chance` is that of a
hit, from 0.01 to 0.99.
"""

from dataclasses import dataclass

from game.cards import Rank
from game.moves import Seat


@dataclass(frozen=True, slots=True)
class SureCards:
    target: Seat
    count: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Chance:
    chance: float


@dataclass(frozen=True, slots=True)
class OfRank:
    rank: Rank


class CompletesSet(SureCards):
    """The shown cards make a set."""


class CompletesSetByElimination(SureCards):
    """Cards that can be nowhere else make a set."""


class TakesCards(SureCards):
    """The shown cards make a hit."""


class TakesCardsByElimination(SureCards):
    """Cards that can be nowhere else make a hit."""


class TakesWithNoPile(SureCards):
    """The shown cards make a hit, and a miss would draw nothing."""


class SetOrDraw(Chance):
    """A hit makes a set, and a miss draws."""


class TriesForSet(Chance):
    """A hit makes a set, and the pile is empty."""


class TriesForCards(Chance):
    """Nothing more than its chance can be said of the ask."""


@dataclass(frozen=True, slots=True)
class PassesSafely:
    """The target moves next, and has shown none of the asker's shown ranks."""

    rival: Seat
    rank: Rank
    """Both the rival and the asker have shown this."""


@dataclass(frozen=True, slots=True)
class Fishes:
    """The ask will probably miss and draw a card."""


class FishesUnseen(OfRank):
    """It fishes with a rank that the asker has shown already."""


@dataclass(frozen=True, slots=True)
class HidesBestRank:
    """It fishes with another rank than the asker's commonest, of which none is shown."""

    count: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Waits:
    """The ask can neither hit nor draw."""


class LaysSet(OfRank):
    """The move lays this rank."""


class KeepsSet(OfRank):
    """Nobody else can hold the rank, so asking for it draws."""


@dataclass(frozen=True, slots=True)
class EndsTurn:
    """No set is worth keeping."""


Purpose = (
    CompletesSet
    | CompletesSetByElimination
    | TakesWithNoPile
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
