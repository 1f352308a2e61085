"""What a button or menu means. All of it is in the id, so that it works after any restart."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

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


_PAGED = (Action.LEADERBOARD,)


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
    def ask(self) -> PartialAsk:
        found = _ASK.match(self.detail)
        target, count, rank = found.groups() if found else ("", "", "")
        return PartialAsk(
            int(target) if target else None, int(count) if count else None, rank or None
        )


def ask_detail(ask: PartialAsk) -> str:
    return ".".join("" if part is None else str(part) for part in (ask.target, ask.count, ask.rank))
