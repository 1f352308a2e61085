"""Messages as plain values. Only a `Private` one can hold a `Secret`, so a leak fails mypy."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, msgpack, structs

from bot.display.taps import Tap

_ROW = 5


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


class Tone(Enum):
    """A message with a tone is a card of Components V2, in that colour. Others are classic."""

    TABLE = auto()
    YOUR_TURN = auto()
    QUIET = auto()


class Button(NamedTuple):
    label: str
    tap: Tap
    style: Style = Style.PLAIN


class Row(Struct, frozen=True):
    buttons: Sequence[Button]


class Option(Struct, frozen=True):
    value: str
    label: str
    about: str | None = None


class Menu(Struct, frozen=True):
    tap: Tap
    options: Sequence[Option]
    chosen: str | None = None
    placeholder: str | None = None


class PeoplePicker(Struct, frozen=True):
    """A menu that Discord fills with the server's members."""

    tap: Tap
    placeholder: str
    most: int


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only if it is sent."""

    name: str
    alt: str
    draw: Callable[[], bytes] = field(compare=False)


class Beside(Struct, frozen=True):
    """Text with a button to its right."""

    text: str
    button: Button


class Divider(Struct, frozen=True):
    pass


class Download(Struct, frozen=True):
    name: str
    content: bytes


Block = str | Row | Beside | Menu | PeoplePicker | Picture | Divider | Download


class Secret(Struct, frozen=True):
    """Something that shows a player's cards."""

    block: Block

    def __repr__(self) -> str:
        return "<Secret>"


class Public(Struct, frozen=True):
    """A message that anyone may see. It can be sent privately too."""

    parts: Sequence[Block | None]
    tone: Tone | None = None
    pings: Sequence[int] = ()
    """The only people whom its mentions notify. The gate for pings fills this in."""

    @property
    def blocks(self) -> list[Block]:
        return [part for part in self.parts if part]


class Private(Struct, frozen=True):
    parts: Sequence[Block | Secret | None]
    tone: Tone | None = None

    def __repr__(self) -> str:
        return "<Private>"

    @property
    def blocks(self) -> list[Block]:
        return [part.block if isinstance(part, Secret) else part for part in self.parts if part]


Message = Public | Private
AnyMessage = TypeVar("AnyMessage", bound=Message)


def text_of(message: Message) -> str:
    blocks = (block.text if isinstance(block, Beside) else block for block in message.blocks)
    return "\n".join(block for block in blocks if isinstance(block, str))


def picture_of(message: Message) -> Picture | None:
    return next((block for block in message.blocks if isinstance(block, Picture)), None)


def without_picture(message: AnyMessage) -> AnyMessage:
    parts: Any = [part for part in message.parts if not isinstance(part, Picture)]
    return structs.replace(message, parts=parts)


def fingerprint(message: Message) -> int:
    """It is the same for messages that look the same. A picture counts by its name and text."""
    return hash(msgpack.encode(message, enc_hook=lambda draw: None))


def in_rows(buttons: Iterable[Button], width: int = _ROW) -> list[Row]:
    """As few rows as will do, filled evenly."""
    row = list(buttons)
    if not row:
        return []
    width = -(-len(row) // -(-len(row) // width))
    return [Row(row[start : start + width]) for start in range(0, len(row), width)]
