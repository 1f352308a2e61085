"""Why an ask will succeed, or may not. Each kind makes the sentence in its docstring true.

To lose a card is to hand it over or to lay it. Moves count from 1.
"""

from dataclasses import dataclass

from game.cards import Rank
from game.moves import Seat


@dataclass(frozen=True, slots=True)
class AskedFor:
    """{seat} asked for {rank} at {move}, and has not lost one since."""

    seat: Seat
    rank: Rank
    move: int


@dataclass(frozen=True, slots=True)
class Took:
    """{seat} took {count} of {rank} from {victim} at {move}, and has lost none since.

    An asker holds one already, so that makes at least {count + 1}.
    """

    seat: Seat
    rank: Rank
    move: int
    count: int
    victim: Seat


@dataclass(frozen=True, slots=True)
class Tracked:
    """Going by the asks, {seat} must hold at least {at_least} of {rank}."""

    seat: Seat
    rank: Rank
    move: int
    """The last of `moves` that is an ask of theirs."""
    at_least: int
    moves: tuple[int, ...]
    """The asks and lays that prove it between them."""


@dataclass(frozen=True, slots=True)
class Counted:
    """By elimination, {seat} must hold at least {at_least} of {rank}. No one ask shows it."""

    seat: Seat
    rank: Rank
    at_least: int


@dataclass(frozen=True, slots=True)
class Gamble:
    """This ask is not certain: its chance is about {chance}. Another ask may be certain."""

    chance: float
    """From 0.01 to 0.99."""
    draws: bool
    """Whether a miss draws a card."""


@dataclass(frozen=True, slots=True)
class SureMiss:
    """This ask cannot succeed."""

    draws: bool


Evidence = AskedFor | Took | Tracked | Counted
Reason = Evidence | Gamble | SureMiss
