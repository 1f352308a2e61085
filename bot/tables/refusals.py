"""Why a table says no. `bot.display.refusals` has the words."""

from enum import Enum, auto


class Refusal(Enum):
    NOT_IN_A_SERVER = auto()
    NOT_INVITED = auto()
    NO_TABLE = auto()
    OLD_BUTTON = auto()
    CHANNEL_TAKEN = auto()
    NOT_DEALT = auto()
    ALREADY_DEALT = auto()
    NOT_SEATED = auto()
    ALREADY_SEATED = auto()
    TABLE_FULL = auto()
    NO_FREE_SEAT = auto()
    OWN_SEAT_TAKEN = auto()
    WAS_KICKED = auto()
    NOT_HOST = auto()
    LEFT_THE_GAME = auto()
    NOT_MANAGER = auto()
    BANNED = auto()
    NO_COMPUTER = auto()
    TOO_MANY_FOR_ONE_DECK = auto()
    NOT_YOUR_TURN = auto()
    MOVED_ON = auto()
    NO_SET = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    ALL_AWAY = auto()
    NO_SUCH_PLAYER = auto()
    KICKING_SELF = auto()
    KICKING_COMPUTER = auto()
    MAY_NOT_STOP = auto()
    ALREADY_VOTED = auto()
    CLOCK_IS_ON = auto()
    TOO_SOON_TO_SKIP = auto()
    NO_SUCH_ZONE = auto()
    NOT_YOUR_GAME = auto()
    NOTHING_TO_REVIEW = auto()
    ANOTHER_SERVER = auto()
    NOT_POSTED = auto()
    NO_RECORD = auto()
    DM_REFUSED = auto()
    TOO_MANY_TABLES = auto()
    SERVER_FULL = auto()
    TOO_FAST = auto()
    TOO_LONG = auto()
    RESTARTING = auto()
    AT_A_NIGHT = auto()


class Refused(Exception):
    def __init__(self, why: Refusal) -> None:
        super().__init__(why.name)
        self.why = why
