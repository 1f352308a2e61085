"""What happens at a table besides the moves, and how far anyone has been told."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Happening(StrEnum):
    """The values are stored."""

    DEALT = auto()
    TOOK_OVER = auto()
    LEFT = auto()
    KICKED = auto()
    WENT_HOME = auto()
    TIMED_OUT = auto()
    SKIPPED = auto()
    AWAY = auto()
    BACK = auto()
    NEW_HOST = auto()
    PAUSED = auto()
    ALL_AWAY = auto()
    RESUMED = auto()
    STOP_VOTE = auto()
    DM_CLOSED = auto()

    STOPPED = auto()
    STOPPED_BY_MODERATOR = auto()
    DESERTED = auto()
    IDLE = auto()
    REPLACED = auto()
    UNREACHABLE = auto()
    BROKEN = auto()


@dataclass(frozen=True, slots=True)
class Note:
    number: int
    """Counts from 1 at each table."""
    after: int
    """How many moves the game had."""
    what: Happening
    who: str = ""
    user_id: int | None = None
    computer: str = ""
    """The one that took or gave up the seat."""
    votes_needed: int = 0


class NewsCursor(NamedTuple):
    """A point in a table's story: so many moves, notes and calls to play."""

    moves: int = 0
    notes: int = 0
    calls: int = 0
