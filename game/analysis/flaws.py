"""What a mistaken ask gave away or missed, and what came of it. The terms are as in `purposes`."""

from dataclasses import dataclass

from game.analysis.purposes import OfRank, SureCards
from game.cards import Rank
from game.moves import Seat


class MissedSet(SureCards):
    """The better ask made a set of shown cards."""


class MissedCards(SureCards):
    """The better ask took shown cards, and there was no pile to draw from."""


@dataclass(frozen=True, slots=True)
class ExposedCards:
    """A hit would leave so many shown in the asker's hand, short of a set."""

    count: int
    rank: Rank


class TookForNoSet(ExposedCards):
    """The ask took shown cards, when a miss would have drawn one that nobody sees."""


Flaw = MissedSet | MissedCards | TookForNoSet | ExposedCards
"""Each follows from the shown cards and the asker's hand, so the player could have seen it."""


@dataclass(frozen=True, slots=True)
class CardsLost:
    """The rival took cards that the ask had exposed."""

    rival: Seat
    count: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class GotAway:
    """The ask missed, so it exposed nothing."""


@dataclass(frozen=True, slots=True)
class SetLost:
    """The rival laid the next set of the rank at stake."""

    rival: Seat
    rank: Rank


class SetMadeAnyway(OfRank):
    """The asker laid the next set of the rank at stake."""


Sequel = CardsLost | GotAway | SetLost | SetMadeAnyway
"""What came of a mistake."""
