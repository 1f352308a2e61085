"""Buttons and menus. All that a tap means is in its id, so it works after any restart."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Self

from discord import ButtonStyle, SelectOption, ui

from bot.tables.table import Table
from game.phrases import Wish

Control = ui.Button[Any] | ui.Select[Any]

PLAIN, MAIN, GO, DANGER = (
    ButtonStyle.secondary,
    ButtonStyle.primary,
    ButtonStyle.success,
    ButtonStyle.danger,
)

_TAP = re.compile(r"fish:([a-z_]+):([0-9]{1,19}):([0-9]{1,9}):(.*)")
_WISH = re.compile(r"([0-9]?)\.([0-9]?)\.([A2-9TJQKX]?)")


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


@dataclass(frozen=True, slots=True)
class Tap:
    action: Action
    table_id: int = 0
    step: int = 0
    detail: str = ""

    def __str__(self) -> str:
        return f"fish:{self.action}:{self.table_id}:{self.step}:{self.detail}"

    @classmethod
    def at(cls, table: Table, action: Action, detail: str = "") -> Self:
        return cls(action, table.id, table.step, detail)

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        found = _TAP.fullmatch(custom_id)
        if not found or found[1] not in list(Action):
            return None
        return cls(Action(found[1]), int(found[2]), int(found[3]), found[4])


def button(label: str, tap: Tap, style: ButtonStyle = PLAIN, *, enabled: bool = True) -> Control:
    return ui.Button(label=label, custom_id=str(tap), style=style, disabled=not enabled)


def menu(
    tap: Tap,
    options: Mapping[str, tuple[str, str | None]],
    chosen: str | None = None,
    placeholder: str | None = None,
) -> Control:
    """`options` gives a label and a description for each value."""
    choices = [
        SelectOption(label=label, value=value, description=about, default=value == chosen)
        for value, (label, about) in options.items()
    ]
    return ui.Select(custom_id=str(tap), options=choices, placeholder=placeholder)


def write_wish(wish: Wish) -> str:
    return ".".join(
        "" if part is None else str(part) for part in (wish.target, wish.count, wish.rank)
    )


def read_wish(detail: str) -> Wish:
    found = _WISH.match(detail)
    target, count, rank = found.groups() if found else ("", "", "")
    return Wish(int(target) if target else None, int(count) if count else None, rank or None)
