"""What a button or menu means. All of it is in the id, so that it works after any restart."""

import re
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self, get_args

from bot.tables.choices import SetPlan
from bot.tables.views import TableView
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
    NIGHT = auto()


_PAGED = (Action.LEADERBOARD, Action.HISTORY, Action.REVIEW)

# Where a Play button is, so that a message that should have been deleted can be told from others.
LIVE_TABLE, CALL = "table", "call"


@dataclass(frozen=True, slots=True)
class Draft:
    """An ask that is being made in the panel."""

    ask: PartialAsk = field(default_factory=PartialAsk)
    plan: SetPlan | None = None
    more: bool = False
    confirming: bool = False

    def __str__(self) -> str:
        parts = (self.ask.target, self.ask.count, self.ask.rank)
        ask = ".".join("" if part is None else str(part) for part in parts)
        flags = (self.plan, "open" if self.more else None, "sure" if self.confirming else None)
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
        plans = [picked] if "pick-plan" in flags else flags
        plan = next((plan for plan in get_args(SetPlan) if plan in plans), None)
        return cls(ask, plan, "open" in flags, "sure" in flags)


@dataclass(frozen=True, slots=True)
class Tap:
    action: Action
    table_id: int = 0
    step: int = 0
    page: int = 0
    detail: str = ""

    def __str__(self) -> str:
        number = self.page if self.action in _PAGED else self.step
        return f"fish:{self.action}:{self.table_id}:{number}:{self.detail}"

    @classmethod
    def at(cls, table: TableView, action: Action, detail: str = "") -> Self:
        return cls(action, table.id, table.step, detail=detail)

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        found = _TAP.fullmatch(custom_id)
        if not found or found[1] not in list(Action):
            return None
        action, number = Action(found[1]), int(found[3])
        step, page = (0, number) if action in _PAGED else (number, 0)
        return cls(action, int(found[2]), step, page, found[4])

    @property
    def marks_a_live_message(self) -> bool:
        """Whether this is on a lobby, a live table, a call or a result."""
        if self.action is Action.PLAY:
            return self.detail in (LIVE_TABLE, CALL)
        return self.action in (Action.JOIN, Action.REMATCH)
