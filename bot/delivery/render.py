"""Turns a layout into arguments for discord.py."""

import asyncio
import logging
from concurrent.futures import Executor
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.display.layout import Download, Menu, Message, Picture, Public, Row, Style, text_of

log = logging.getLogger(__name__)

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.MAIN: ButtonStyle.primary,
    Style.GO: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


class Painter:
    def __init__(self, thread: Executor) -> None:
        """It must be one thread, because a Pillow font must not be used by two at once."""
        self._thread = thread

    async def files_of(self, message: Message, *, pictures: bool) -> list[discord.File]:
        files = []
        for block in message.blocks:
            if isinstance(block, Download):
                files.append(discord.File(BytesIO(block.content), block.name))
            elif isinstance(block, Picture) and pictures and (image := await self._paint(block)):
                files.append(discord.File(BytesIO(image), block.name, description=block.alt))
        return files

    async def _paint(self, picture: Picture) -> bytes | None:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, picture.draw)
        except Exception:
            # The text says all that the picture would, and a table must not stall for want of it.
            log.exception("%s could not be drawn", picture.name)
            return None


def for_sending(message: Message, files: list[discord.File]) -> dict[str, Any]:
    ping = message.ping if isinstance(message, Public) else None
    mentions = discord.AllowedMentions(
        everyone=False,
        users=[discord.Object(ping)] if ping else [],
        roles=False,
        replied_user=False,
    )
    sent: dict[str, Any] = {"content": text_of(message), "allowed_mentions": mentions}
    if files:
        sent["files"] = files
    if (view := _view(message)).children:
        sent["view"] = view
    return sent


def for_editing(message: Message, files: list[discord.File] | None) -> dict[str, Any]:
    """With None for its files, the message keeps those that it has."""
    mentions = discord.AllowedMentions.none()
    sent = {"content": text_of(message), "allowed_mentions": mentions, "view": _view(message)}
    return sent if files is None else sent | {"attachments": files}


def _view(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    rows = (block for block in message.blocks if isinstance(block, Row | Menu))
    for number, row in enumerate(rows):
        for item in _items(row):
            item.row = number
            view.add_item(item)
    # Taps are routed by their ids. Stopping the view keeps discord.py from storing it for ever.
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
