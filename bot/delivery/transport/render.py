"""Turns a layout into the arguments of discord.py's `send` and `edit` methods."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from typing import Any

import discord
from discord import ui
from msgspec import Struct

from bot.delivery.transport.views import Controls, classic_view, layout_view
from bot.display import cards
from bot.display.layout import (
    Beside,
    Block,
    Download,
    Message,
    Picture,
    Public,
    Tone,
    in_rows,
    text_of,
)
from bot.display.markup import LONGEST, length
from bot.running.errors import Undelivered

View = ui.View | ui.LayoutView

_CLASSIC_ROWS = 5


class Rendering(Struct, frozen=True):
    """One way of sending a message, from the whole of it down to its bare text.

    Its methods raise `Undelivered` for a layout that is over Discord's limits, as Discord would.
    """

    message: Message
    emojis: Mapping[str, str] | None = None
    """Without these, cards are written as text."""
    image: bytes | None = None
    plain: bool = False
    controls: bool = True

    def for_sending(self) -> dict[str, Any]:
        content, view = self._content_and_view(must_be_v2=False)
        mentions = discord.AllowedMentions.none()
        if isinstance(self.message, Public) and self.message.pings:
            mentions.users = [discord.Object(user_id) for user_id in self.message.pings]
        given = {"content": content, "view": view, "files": list(self._files())}
        return {name: each for name, each in given.items() if each} | {"allowed_mentions": mentions}

    def for_editing(self, *, was_v2: bool) -> dict[str, Any]:
        """A message of Components V2 can only ever be replaced by another."""
        content, view = self._content_and_view(must_be_v2=was_v2)
        return {
            "content": content,
            "view": view,
            "attachments": list(self._files()),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def marker(self) -> str:
        """The same as `marker_of` gives for the message once it has been posted."""
        try:
            return _marker(*self._content_and_view(must_be_v2=False))
        except Undelivered:
            if self.plain:
                raise
            return Rendering(self.message, plain=True).marker()

    def _content_and_view(self, *, must_be_v2: bool) -> tuple[str | None, View | None]:
        try:
            if not self.plain and (must_be_v2 or self.message.tone):
                return None, layout_view(self._parts(), self.message.tone or Tone.QUIET)
            text, rows = self._bare_text(), self._rows()
            if must_be_v2:
                return None, layout_view([text, *rows], None)
            return text, classic_view(rows) if rows else None
        except ValueError as error:
            raise Undelivered("discord.py refused it", 400, text=str(error)) from None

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

    def _rows(self) -> list[Controls]:
        """In plain text no button can stand beside a line, so those share the first rows."""
        blocks = self.message.blocks if self.controls else []
        beside = in_rows(block.button for block in blocks if isinstance(block, Beside))
        rows = [*beside, *(block for block in blocks if isinstance(block, Controls))]
        return rows[-_CLASSIC_ROWS:]

    def _parts(self) -> Iterator[Block]:
        """Lines that follow each other are one part."""
        shown = (b for b in self.message.blocks if self.image or not isinstance(b, Picture))
        for is_text, group in groupby(shown, lambda block: isinstance(block, str)):
            if is_text:
                yield self._drawn("\n".join(map(str, group)))
                continue
            for block in group:
                yield self._drawn_beside(block) if isinstance(block, Beside) else block

    def _drawn_beside(self, block: Beside) -> Beside:
        return Beside(self._drawn(block.text), block.button)


def can_use_emojis(message: Message, emojis: Mapping[str, str]) -> bool:
    """Whether the message has cards, each has an emoji, and there is room for them all."""
    text = text_of(message)
    if not (marks := cards.marks_in(text)) or not emojis.keys() >= set(marks):
        return False
    growth = sum(map(len, map(emojis.__getitem__, marks))) - sum(map(len, marks))
    return length(text) + growth <= (2 * LONGEST if message.tone else LONGEST)


def marker_of(message: discord.Message) -> str:
    """A string that recognises a message: its first control's id, then a hash of its text."""
    # discord.py leaves the attribute unset if Discord leaves the field out.
    view = ui.LayoutView.from_message(message) if hasattr(message, "components") else None
    return _marker(message.content, view)


def _marker(content: str | None, view: View | None) -> str:
    items = list(view.walk_children()) if view else []
    controls = (each for each in items if isinstance(each, ui.Button | ui.Select | ui.UserSelect))
    control = next((each.custom_id for each in controls if each.custom_id), "")
    # Discord may rewrite the emojis in a card, so a card's text counts only if it has no control.
    texts = [] if control else [each.content for each in items if isinstance(each, ui.TextDisplay)]
    text = "".join([content or "", *texts])
    return f"{control} {sha256(text.encode()).hexdigest()[:16]}"
