"""Turns a `Message` into arguments for discord.py."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

import aiohttp
import discord

from bot.display.message import Message, Picture

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Everything that a send can fail with. A timeout is an `OSError`."""

# One thread, because a Pillow font must not be used by two at once.
_PAINTER = ThreadPoolExecutor(1, "pictures")


async def files_of(message: Message, *, pictures: bool) -> list[discord.File]:
    files = []
    if pictures and (picture := message.picture) and (image := await _paint(picture)):
        files.append(discord.File(BytesIO(image), picture.name, description=picture.alt))
    if message.download:
        name, content = message.download
        files.append(discord.File(BytesIO(content), name))
    return files


def for_sending(message: Message, files: list[discord.File]) -> dict[str, Any]:
    pinged = [discord.Object(message.ping)] if message.ping else []
    mentions = discord.AllowedMentions(
        everyone=False, users=pinged, roles=False, replied_user=False
    )
    sent: dict[str, Any] = {"content": message.text, "allowed_mentions": mentions}
    return (
        sent
        | ({"files": files} if files else {})
        | ({"view": _view(message)} if message.rows else {})
    )


def for_editing(message: Message, files: list[discord.File] | None) -> dict[str, Any]:
    """With None for its files, the message keeps those that it has."""
    mentions = discord.AllowedMentions.none()
    sent = {"content": message.text, "allowed_mentions": mentions, "view": _view(message)}
    return sent if files is None else sent | {"attachments": files}


def describe(error: Exception) -> str:
    """A failed send, for the log. The error's own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


async def _paint(picture: Picture) -> bytes | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_PAINTER, picture.draw)
    except Exception:
        # The text says all that the picture would, and a table must not stall for want of it.
        log.exception("%s could not be drawn", picture.name)
        return None


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(message.rows):
        for control in row:
            control.row = number
            view.add_item(control)
    # Taps are routed by their ids. Stopping the view keeps discord.py from storing it for ever.
    view.stop()
    return view
