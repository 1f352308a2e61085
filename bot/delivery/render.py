"""Turns a layout into arguments for discord.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.display.layout import (
    LONGEST,
    Divider,
    Download,
    Menu,
    Message,
    Picture,
    Public,
    Row,
    Style,
    Tone,
    text_of,
)

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}
_COLOURS = {Tone.TABLE: 0x1F8B63, Tone.YOUR_TURN: 0xF0B232, Tone.QUIET: 0x80848E}
_CLASSIC_ROWS = 5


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
            return {"content": None, "view": _stopped(self._card())}
        text = (
            text_of(self.message).encode("utf-16-le")[: 2 * LONGEST].decode("utf-16-le", "ignore")
        )
        view = self._classic_view()
        return {"content": text, "view": _stopped(view) if view.children else None}

    def _files(self) -> list[discord.File]:
        files = []
        for block in self.message.blocks:
            if isinstance(block, Download):
                files.append(discord.File(BytesIO(block.content), block.name))
            elif isinstance(block, Picture) and self.image:
                files.append(discord.File(BytesIO(self.image), block.name, description=block.alt))
        return files

    def _rows(self) -> list[Row | Menu]:
        blocks = self.message.blocks if self.controls else []
        return [block for block in blocks if isinstance(block, Row | Menu)]

    def _classic_view(self) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(self._rows()[-_CLASSIC_ROWS:]):
            for item in _items(row):
                item.row = number
                view.add_item(item)
        return view

    def _card(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        if not self.plain:
            colour = _COLOURS[self.message.tone or Tone.QUIET]
            return view.add_item(ui.Container(*self._parts(), accent_colour=colour))
        view.add_item(ui.TextDisplay(text_of(self.message)[:LONGEST]))
        for row in self._rows()[-_CLASSIC_ROWS:]:
            view.add_item(ui.ActionRow(*_items(row)))
        return view

    def _parts(self) -> Iterator[ui.Item[Any]]:
        shown = (b for b in self.message.blocks if self.has_picture or not isinstance(b, Picture))
        for is_text, blocks in groupby(shown, lambda block: isinstance(block, str)):
            if is_text:
                yield ui.TextDisplay("\n".join(map(str, blocks)))
                continue
            for block in blocks:
                if isinstance(block, Row | Menu):
                    yield ui.ActionRow(*_items(block))
                elif isinstance(block, Divider):
                    yield ui.Separator()
                elif isinstance(block, Picture):
                    item = discord.MediaGalleryItem(
                        f"attachment://{block.name}", description=block.alt
                    )
                    yield ui.MediaGallery(item)
                elif isinstance(block, Download):
                    yield ui.File(f"attachment://{block.name}")


def _stopped(view: ui.View | ui.LayoutView) -> ui.View | ui.LayoutView:
    """Taps are routed by their ids. Stopping the view keeps discord.py from storing it for ever."""
    view.stop()
    return view


def _items(row: Row | Menu) -> list[ui.Item[Any]]:
    if isinstance(row, Row):
        return [
            ui.Button(
                label=each.label,
                custom_id=str(each.tap),
                style=_STYLES[each.style],
                disabled=not each.enabled,
            )
            for each in row.buttons
        ]
    options = [
        SelectOption(
            label=each.label,
            value=each.value,
            description=each.about,
            default=each.value == row.chosen,
        )
        for each in row.options
    ]
    return [ui.Select(custom_id=str(row.tap), options=options, placeholder=row.placeholder)]
