"""Why a set-up or a move is refused."""

from enum import Enum


class BadSetup(ValueError):
    """No game can be dealt from this. The message says why."""


class Fault(Enum):
    """The sentences name no card, so they are safe in a log."""

    GAME_OVER = "The game is already over."
    ALREADY_ASKED = "A turn has only one ask."
    NO_SUCH_SEAT = "There is no such seat."
    ASKED_SELF = "A player must ask someone else."
    TARGET_OUT = "A player who is out cannot be asked."
    BAD_COUNT = "An ask is for 1 to 7 cards, or 1 to 3 with one deck."
    RANK_NOT_HELD = "A player can ask only for a rank that they hold."
    INCOMPLETE_SET = "It takes four of a rank to lay a set."
    MUST_ASK = "A player must ask before ending the turn."
    TURN_UNDER_WAY = "Time cannot be called in the middle of a turn."


class IllegalMove(ValueError):
    """The rules forbid this move here. The message says why."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

    def __str__(self) -> str:
        return self.fault.value
