"""A message as a value, ready for any of the ways of sending it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.display.controls import Control

LONGEST = 2000
_ROW = 5


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only if it is sent, and then off the event loop."""

    name: str
    alt: str
    draw: Callable[[], bytes]


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    rows: Sequence[Sequence[Control]] = ()
    picture: Picture | None = None
    ping: int | None = None
    download: tuple[str, bytes] | None = None


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways that Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part is not None)


def fitted(head: str, extras: Sequence[str], foot: str) -> str:
    """Head and foot, with as many of the extra lines between them as the limit leaves room for."""
    while extras and length(lines(head, *extras, foot)) > LONGEST:
        extras = extras[:-1]
    return lines(head, *extras, foot)


def in_rows(controls: Iterable[Control], width: int = _ROW) -> list[list[Control]]:
    """As few rows as will do, filled evenly."""
    row = list(controls)
    if not row:
        return []
    width = -(-len(row) // -(-len(row) // width))
    return [row[start : start + width] for start in range(0, len(row), width)]


def timestamp(when: float) -> str:
    return f"<t:{int(when)}:R>"
