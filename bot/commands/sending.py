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


async def arguments(message: Message, *, pictures: bool, editing: bool = False) -> dict[str, Any]:
    pinged = [discord.Object(message.ping)] if message.ping else []
    sent: dict[str, Any] = {
        "content": message.text,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=pinged, roles=False, replied_user=False
        ),
    }
    files = []
    if pictures and (picture := message.picture) and (image := await _paint(picture)):
        files.append(discord.File(BytesIO(image), picture.name, description=picture.alt))
    if message.download:
        name, content = message.download
        files.append(discord.File(BytesIO(content), name))
    # An edit must say "none" outright, or the old buttons and picture stay.
    if files or editing:
        sent["attachments" if editing else "files"] = files
    if message.rows or editing:
        sent["view"] = _view(message)
    return sent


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
