"""Why a set-up or a move is refused."""

from enum import Enum, auto


class BadSetup(ValueError):
    """No game can be dealt from this. The message says why."""


class Fault(Enum):
    GAME_OVER = auto()
    ALREADY_ASKED = auto()
    NO_SUCH_SEAT = auto()
    ASKED_SELF = auto()
    TARGET_OUT = auto()
    BAD_COUNT = auto()
    RANK_NOT_HELD = auto()
    INCOMPLETE_SET = auto()
    MUST_ASK = auto()
    TURN_UNDER_WAY = auto()


class IllegalMove(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault
