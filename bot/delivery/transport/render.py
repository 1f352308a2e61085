"""Turns a layout into the body of a request."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from itertools import groupby

import discord
from msgspec import Struct

from bot.delivery.transport.components import Component, component, container, walk
from bot.delivery.transport.door import Body, Json
from bot.display import cards
from bot.display.layout import (
    Beside,
    Block,
    Download,
    Menu,
    Message,
    PeoplePicker,
    Picture,
    Public,
    Row,
    Tone,
    text_of,
)
from bot.display.markup import LONGEST, length

EPHEMERAL = discord.MessageFlags.ephemeral.flag
COMPONENTS_V2 = discord.MessageFlags.components_v2.flag
_CLASSIC_ROWS = 5


class Rendering(Struct, frozen=True):
    """One way of sending a message, from the whole of it down to its bare text."""

    message: Message
    emojis: Mapping[str, str] | None = None
    """Without these, cards are written as text."""
    image: bytes | None = None
    plain: bool = False
    controls: bool = True

    def for_sending(self, flags: int = 0, **more: object) -> Body:
        pings = self.message.pings if isinstance(self.message, Public) else ()
        mentions: Json = {"parse": []} | ({"users": list(map(str, pings))} if pings else {})
        body = self._body(False, flags, allowed_mentions=mentions, **more)
        return body._replace(payload={key: value for key, value in body.payload.items() if value})

    def for_editing(self, *, was_v2: bool) -> Body:
        """A message of Components V2 can only ever be replaced by another."""
        return self._body(was_v2, 0, allowed_mentions={"parse": []})

    def _body(self, as_v2: bool, flags: int, **more: object) -> Body:
        files = list(self._files())
        attachments = [file.to_dict(at) for at, file in enumerate(files)]
        if as_v2 or (self.message.tone and not self.plain):
            flags, shown = flags | COMPONENTS_V2, {"content": None, "components": self._v2()}
        else:
            shown = {"content": self._bare_text(), "components": self._rows()}  # type: ignore[dict-item]
        return Body(
            shown | {"attachments": attachments} | ({"flags": flags} if flags else {}) | more, files
        )

    def _drawn(self, text: str) -> str:
        return cards.drawn(text, self.emojis)

    def _bare_text(self) -> str:
        text = self._drawn(text_of(self.message))
        return text.encode("utf-16-le")[: 2 * LONGEST].decode("utf-16-le", "ignore")

    def _files(self) -> Iterator[discord.File]:
        for block in self.message.blocks:
            if isinstance(block, Download):
                yield discord.File(BytesIO(block.content), block.name)
            elif isinstance(block, Picture) and self.image:
                yield discord.File(BytesIO(self.image), block.name, description=block.alt)

    def _rows(self) -> list[Component]:
        blocks = self.message.blocks if self.controls else []
        rows = [Row([b.button]) if isinstance(b, Beside) else b for b in blocks]
        controls = [row for row in rows if isinstance(row, Row | Menu | PeoplePicker)]
        return list(map(component, controls[-_CLASSIC_ROWS:]))

    def _v2(self) -> list[Component]:
        if self.plain:
            return [component(self._bare_text()), *self._rows()]
        return [container(self.message.tone or Tone.QUIET, list(map(component, self._parts())))]

    def _parts(self) -> Iterator[Block]:
        """Lines that follow each other are one part."""
        shown = (b for b in self.message.blocks if self.image or not isinstance(b, Picture))
        for is_text, group in groupby(shown, lambda block: isinstance(block, str)):
            if is_text:
                yield self._drawn("\n".join(map(str, group)))
                continue
            for block in group:
                beside = isinstance(block, Beside) and Beside(self._drawn(block.text), block.button)
                yield beside or block


def can_use_emojis(message: Message, emojis: Mapping[str, str]) -> bool:
    """Whether the message has cards, each has an emoji, and there is room for them all."""
    text = text_of(message)
    if not (marks := cards.marks_in(text)) or not emojis.keys() >= set(marks):
        return False
    growth = sum(map(len, map(emojis.__getitem__, marks))) - sum(map(len, marks))
    return length(text) + growth <= (2 * LONGEST if message.tone else LONGEST)


def marker(message: Json) -> str:
    """What recognises a message, sent or fetched: its first control, then a hash of its text.

    Discord may rewrite the emojis in a card, so a card's text counts only if it has no control.
    """
    parts = list(walk(message.get("components") or ()))
    control = next((each["custom_id"] for each in parts if "custom_id" in each), "")
    text = "".join(each.get("content") or "" for each in (message, *([] if control else parts)))
    return f"{control} {sha256(text.encode()).hexdigest()[:16]}"
