"""What happens at a table besides the moves."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from bot.tables.players import ANONYMOUS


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
    PAUSE_OVER = auto()
    STOP_VOTE = auto()
    VOTE_LAPSED = auto()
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
    """How many moves came before it."""
    what: TableEventKind
    who: str = ""
    user_id: int | None = None
    computer: str = ""
    """The name of the computer that took the seat or gave it up."""

    def without(self, erased: Collection[int]) -> Self:
        return replace(self, who=ANONYMOUS, user_id=None) if self.user_id in erased else self
