"""What happens at a table besides the moves."""

from dataclasses import dataclass
from enum import StrEnum, auto


class TableEventKind(StrEnum):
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
    NOTES_ON = auto()
    NOTES_OFF = auto()

    STOPPED = auto()
    STOPPED_BY_MODERATOR = auto()
    DESERTED = auto()
    IDLE = auto()
    REPLACED = auto()
    UNREACHABLE = auto()
    BROKEN = auto()
    LESSON_OVER = auto()


@dataclass(frozen=True, slots=True)
class TableEvent:
    after: int
    """How many moves the game had."""
    what: TableEventKind
    who: str = ""
    user_id: int | None = None
    computer: str = ""
    """The one that took or gave up the seat."""
    votes_needed: int = 0
