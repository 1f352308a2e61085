"""Why a night says no. `bot.display.nights.notices` has the words."""

from enum import Enum, auto


class WhyNot(Enum):
    NOT_ORGANISER = auto()
    NO_THREADS_HERE = auto()
    CHANNEL_TAKEN = auto()
    TOO_SHORT = auto()
    OVER = auto()
    GONE = auto()
    FULL = auto()
    TOO_FEW = auto()
    STARTED = auto()
    NO_ROUNDS_LEFT = auto()
    NOT_IN = auto()


class NightRefused(Exception):
    def __init__(self, why: WhyNot) -> None:
        super().__init__(why.name)
        self.why = why
