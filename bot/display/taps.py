"""What a button or menu means. All of it is in the id, so that it works after any restart."""

import re
from enum import StrEnum, auto
from typing import NamedTuple, Self

from bot.tables.views import TableView
from game.moves import Ask, End, Lay
from game.phrases import PartialAsk

_TAP = re.compile(r"fish:([a-z_]+):([0-9]{1,19}):([0-9]{1,9}):(.*)")
_ASK = re.compile(r"([0-9]?)\.([0-9]?)\.([A2-9TJQKX]?)")


class Action(StrEnum):
    """The values are in buttons already sent, so they never change."""

    JOIN = auto()
    LEAVE = auto()
    ADD_COMPUTER = auto()
    REMOVE_COMPUTER = auto()
    HOUSE_RULE = auto()
    DEAL = auto()
    INVITE = auto()
    KEEP_OPEN = auto()
    CONSENT = auto()
    TAKE_SEAT = auto()
    PLAY = auto()
    CHOOSE = auto()
    ASK = auto()
    LAY = auto()
    KEEP = auto()
    SKIP = auto()
    RESUME = auto()
    OFFER_STOP = auto()
    STOP = auto()
    CANCEL = auto()
    REMATCH = auto()
    RULES = auto()
    LEADERBOARD = auto()
    SETTING = auto()
    SERVER_RULE = auto()
    FORGET = auto()
    HISTORY = auto()
    MORE = auto()
    OPTIONS = auto()
    SETTINGS = auto()
    NEXT_GAME = auto()
    PAUSE = auto()
    NOTES = auto()
    OFFER_LEAVE = auto()
    QUIT = auto()
    SOLO = auto()
    LEARN = auto()
    HINT = auto()
    REVIEW = auto()
    SHARE = auto()
    ADMIN = auto()
    KICK = auto()
    CHECK_TAP = auto()
    TIME_ZONE = auto()
    HELP = auto()
    START = auto()
    DAILY = auto()
    GAMES = auto()
    STATS = auto()
    SET_UP = auto()
    OFFER_FORGET = auto()
    SERVER_RULES = auto()
    ANNOUNCE = auto()
    LOCAL_TIME = auto()
    OFFER_NIGHT = "night/offer"
    OPEN_NIGHT = "night/open"
    PLAN_NIGHT = "night/plan"
    JOIN_NIGHT = "night/join"
    LEAVE_NIGHT = "night/leave"
    START_NIGHT = "night/start"
    NIGHT_STANDINGS = "night/standings"
    OFFER_END_NIGHT = "night/offer_end"
    END_NIGHT = "night/end"
    PAST_NIGHTS = "night/past"
    PICK_NIGHT = "night/pick"


LARGEST_ID = 2**63 - 1
_ACTIONS = {action.value: action for action in Action}
_PAGED = (Action.LEADERBOARD, Action.HISTORY, Action.REVIEW)

# Where a Play button is, so that a message that should have been deleted can be told from others.
LIVE_TABLE, PING = "table", "call"


class Hint(NamedTuple):
    text: str
    move: Ask | Lay | End

    def __repr__(self) -> str:
        return "<Hint>"


class Draft(NamedTuple):
    """An ask that is being made in the panel."""

    ask: PartialAsk = PartialAsk()
    more: bool = False
    confirming: bool = False
    hint: Hint | None = None
    """This is shown until the next tap. No id carries it."""

    def __str__(self) -> str:
        parts = (self.ask.target, self.ask.count, self.ask.rank)
        ask = ".".join("" if part is None else str(part) for part in parts)
        flags = ("open" if self.more else None, "sure" if self.confirming else None)
        return "/".join([ask, *filter(None, flags)])

    @classmethod
    def read(cls, detail: str, picked: str = "") -> Self:
        """`picked` is what was chosen, if the tap was on a menu."""
        found, flags = _ASK.match(detail), detail.split("/")[1:]
        target, count, rank = found.groups() if found else ("", "", "")
        if "pick-count" in flags and re.fullmatch("[0-9]", picked):
            count = picked
        ask = PartialAsk(
            int(target) if target else None, int(count) if count else None, rank or None
        )
        return cls(ask, "open" in flags, "sure" in flags)


class Tap(NamedTuple):
    """Its id is "fish:ACTION:ID:NUMBER:DETAIL". The action says what the id and the number are."""

    action: Action
    table_id: int = 0
    move_number: int = 0
    """How many moves the game had when the button was shown."""
    page: int = 0
    detail: str = ""
    night_id: int = 0
    guild_id: int = 0

    def __str__(self) -> str:
        group, _, name = self.action.partition("/")
        detail = "/".join(filter(None, (name, self.detail)))
        subject = self.table_id or self.night_id or self.guild_id
        return f"fish:{group}:{subject}:{self.page or self.move_number}:{detail}"

    @classmethod
    def at(cls, table: TableView, action: Action, detail: str = "") -> Self:
        return cls(action, table.id, table.moves, detail=detail)

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        if not (found := _TAP.fullmatch(custom_id)) or int(found[2]) > LARGEST_ID:
            return None
        group, subject, number, detail = found[1], int(found[2]), int(found[3]), found[4]
        name, _, rest = detail.partition("/")
        if action := _ACTIONS.get(f"{group}/{name}"):
            return cls(action, night_id=subject, detail=rest)
        if not (action := _ACTIONS.get(group)):
            return None
        if action is Action.SHARE:
            return cls(action, guild_id=subject, detail=detail)
        if action in _PAGED:
            return cls(action, subject, page=number, detail=detail)
        return cls(action, subject, number, detail=detail)

    @property
    def is_on_a_synced_message(self) -> bool:
        """Whether this is on a lobby, a live table or a ping."""
        if self.action is Action.PLAY:
            return self.detail in (LIVE_TABLE, PING)
        return self.action is Action.JOIN
