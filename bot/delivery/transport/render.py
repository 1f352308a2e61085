"""Turns a layout into arguments for discord.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from typing import Any

import discord

from bot.delivery.transport.components import Component, Written, component, container
from bot.display.layout import (
    LONGEST,
    Block,
    Download,
    Menu,
    Message,
    Picture,
    Public,
    Row,
    Tone,
    text_of,
)

_CLASSIC_ROWS = 5


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer pointing at itself, so only a collection would free it."""
        super().close()
        vars(self.fp).pop("close", None)


@dataclass(frozen=True, slots=True)
class Rendering:
    """One way of sending a message, from the whole of it down to its bare text."""

    message: Message
    image: bytes | None = None
    keeps_picture: bool = False
    """The message that is being edited has the picture already."""
    plain: bool = False
    controls: bool = True

    @property
    def has_picture(self) -> bool:
        return self.keeps_picture or self.image is not None

    def for_sending(self) -> dict[str, Any]:
        ping = self.message.ping if isinstance(self.message, Public) else None
        users = [discord.Object(ping)] if ping else []
        mentions = discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        )
        body = self._body(as_card=False) | {"files": self._files()}
        return {key: value for key, value in body.items() if value} | {"allowed_mentions": mentions}

    def for_editing(self, *, was_card: bool) -> dict[str, Any]:
        """A card can only ever be replaced by another."""
        files = {} if self.keeps_picture else {"attachments": self._files()}
        return self._body(was_card) | files | {"allowed_mentions": discord.AllowedMentions.none()}

    def _body(self, as_card: bool) -> dict[str, Any]:
        if as_card or (self.message.tone and not self.plain):
            return {"content": None, "view": Written(self._card(), card=True)}
        text = (
            text_of(self.message).encode("utf-16-le")[: 2 * LONGEST].decode("utf-16-le", "ignore")
        )
        rows = self._rows()
        return {"content": text, "view": Written(rows, card=False) if rows else None}

    def _files(self) -> list[discord.File]:
        files: list[discord.File] = []
        for block in self.message.blocks:
            if isinstance(block, Download):
                files.append(_Upload(BytesIO(block.content), block.name))
            elif isinstance(block, Picture) and self.image:
                files.append(_Upload(BytesIO(self.image), block.name, description=block.alt))
        return files

    def _rows(self) -> list[Component]:
        blocks = self.message.blocks if self.controls else []
        rows = [block for block in blocks if isinstance(block, Row | Menu)]
        return [component(row) for row in rows[-_CLASSIC_ROWS:]]

    def _card(self) -> list[Component]:
        if self.plain:
            return [component(text_of(self.message)[:LONGEST]), *self._rows()]
        return [container(self.message.tone or Tone.QUIET, list(map(component, self._parts())))]

    def _parts(self) -> Iterator[Block]:
        """Lines that follow each other are one part."""
        shown = (b for b in self.message.blocks if self.has_picture or not isinstance(b, Picture))
        for is_text, group in groupby(shown, lambda block: isinstance(block, str)):
            blocks = list(group)
            yield from ["\n".join(map(str, blocks))] if is_text else blocks
