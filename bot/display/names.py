"""Players' names as text that can neither ping nor restyle anything."""

import re
import unicodedata
from functools import lru_cache

from bot.language.words import phrase
from bot.tables.players import ROBOT
from game.computer import Level
from game.moves import Seat

LEVEL_NAMES: dict[Level, str] = {
    "beginner": phrase("beginner"),
    "easy": phrase("easy"),
    "normal": phrase("normal"),
    "sharp": phrase("sharp"),
    "hard": phrase("hard"),
}
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_MARKUP = re.compile(r"[\\*_~|`<>#\-+\[\]():./@]")
_LONGEST_NAME = 13
_NO_PING = "@\u200b"
_LEFT_TO_RIGHT = "\u200e"


@lru_cache(maxsize=4096)
def escape(name: str) -> str:
    # discord.py's own escaping misses second links, lists, tags and addresses.
    text = _MARKUP.sub(lambda mark: _NO_PING if mark[0] == "@" else "\\" + mark[0], name)
    # Otherwise a number after a Hebrew or Arabic name would be pulled in front of it.
    return text + _LEFT_TO_RIGHT if any(map(is_right_to_left, name)) else text


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL", "AN")


def bold(name: str) -> str:
    return f"**{escape(name)}**"


def width(text: str) -> int:
    """In letters. An emoji or a Chinese character takes the room of two."""
    return len(text) if text.isascii() else sum(map(_letter_width, text))


def _letter_width(letter: str) -> int:
    return 1 + (unicodedata.east_asian_width(letter) in "WF")


def short(label: str, most: int = _LONGEST_NAME) -> str:
    """A wide name cut down, keeping the marks at its end that tell it from another."""
    if width(label) <= most:
        return label
    head, tail = label, label[-(most // 3) :]
    while len(head) > 1 and width(f"{head}…{tail}") > most:
        head = head[:-1]
    return f"{head}…{tail}"


@lru_cache(maxsize=4096)
def seat_name(labels: tuple[str, ...], seat: Seat, label: str | None = None) -> str:
    """It is cut to fit a row, and numbered if it would then look like another seat's.

    `label` is for someone who held the seat earlier.
    """
    label = label or labels[seat]
    others = (without_mark(short(each)) for at, each in enumerate(labels) if at != seat)
    return short(f"{label} #{seat + 1}" if without_mark(short(label)) in others else label)


def without_mark(label: str) -> str:
    """A computer is marked on its row, and need not be in a sentence or on a button."""
    return label.replace(f" {ROBOT}", "")
