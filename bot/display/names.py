"""Players' names as text that can neither ping nor restyle anything."""

import re
import unicodedata
from functools import lru_cache

from bot.tables.players import Computer, Person, marked
from bot.tables.table import Table
from game.phrases import Known, bare_name

_MARKUP = re.compile(r"[\\*_~|`<>#\-+\[\]():./@]")
_NO_PING = "@\u200b"
_LEFT_TO_RIGHT = "\u200e"


def escape(name: str) -> str:
    # discord.py's own escaping misses second links, lists, tags and addresses.
    text = _MARKUP.sub(lambda mark: _NO_PING if mark[0] == "@" else "\\" + mark[0], name)
    # Otherwise a number after a Hebrew or Arabic name would be pulled in front of it.
    return text + _LEFT_TO_RIGHT if any(map(is_right_to_left, name)) else text


def is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL", "AN")


def bold(name: str) -> str:
    return f"**{escape(name)}**"


def labels(table: Table) -> tuple[str, ...]:
    """Each seat's name, unescaped, with its seat number wherever it could be taken for another."""
    return _numbered(tuple((player.name, marked(player)) for player in table.players))


def known(table: Table) -> list[Known]:
    """What each seat answers to when typed."""
    seats = []
    for player, label in zip(table.players, labels(table), strict=True):
        mentions = (f"<@{player.id}>", f"<@!{player.id}>") if isinstance(player, Person) else ()
        seats.append(Known(player.name, mentions if label == player.name else (label, *mentions)))
    return seats


def roster_entry(table: Table, seat: int) -> str:
    player, name = table.players[seat], bold(labels(table)[seat])
    if isinstance(player, Computer):
        return f"{name} ({player.level})"
    return name + (" (away)" if player.away else " (host)" if player.id == table.host else "")


@lru_cache(maxsize=4096)
def _numbered(players: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    names = [bare_name(name) for name, _ in players]
    return tuple(
        f"{label} #{seat + 1}" if _is_unclear(names[seat], names) else label
        for seat, (_, label) in enumerate(players)
    )


def _is_unclear(name: str, everyone: list[str]) -> bool:
    return not name or name.startswith("<@") or sum(_clash(name, each) for each in everyone) > 1


def _clash(first: str, second: str) -> bool:
    """True of "Ben" and "Ben 3", since "Ben 3 aces" could be for either."""
    short, long = sorted((first, second), key=len)
    return long.startswith(short) and not long[len(short) : len(short) + 1].isalpha()
