"""What happened. Events are public facts, so none of them names a drawn card."""

from dataclasses import dataclass
from enum import Enum

from game.cards import Rank
from game.moves import Seat


class Finish(Enum):
    """How a game ended."""

    PLAYED_OUT = "played out"
    FIFTY_TURNS = "fifty turns"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Asked:
    """`seat` asked `target`. It `got` the cards, or else `drew` one if the pile had any."""

    seat: Seat
    target: Seat
    count: int
    rank: Rank
    got: bool
    drew: bool


@dataclass(frozen=True, slots=True)
class Laid:
    """`seat` laid down four of a rank."""

    seat: Seat
    rank: Rank


@dataclass(frozen=True, slots=True)
class Refilled:
    seat: Seat
    count: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: Seat


@dataclass(frozen=True, slots=True)
class TurnEnded:
    seat: Seat


@dataclass(frozen=True, slots=True)
class TimeCalled:
    seat: Seat
    """Whose turn would have begun."""


@dataclass(frozen=True, slots=True)
class Finished:
    """Any `Laid` after this is the final laying-down, not a player's move."""

    how: Finish


Event = Asked | Laid | Refilled | WentOut | TurnEnded | TimeCalled | Finished
