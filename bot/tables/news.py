"""What a table has to tell its channel besides the moves. The values are stored."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Happening(StrEnum):
    DEALT = auto()
    TOOK_OVER = auto()
    LEFT = auto()
    KICKED = auto()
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
    DESERTED = auto()
    IDLE = auto()
    REPLACED = auto()


@dataclass(frozen=True, slots=True)
class Note:
    what: Happening
    who: str = ""
    other: str = ""


News = Note | int
"""A number is an index into the game's events."""


@dataclass(frozen=True, slots=True)
class Told:
    """How far the channel has been told: pieces of news, and calls to play, since the start."""

    news: int = 0
    calls: int = 0
