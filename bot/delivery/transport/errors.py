"""How a request to Discord fails."""

import aiohttp
import discord

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Everything that a send can fail with. A timeout is an `OSError`."""

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, NOT_OUR_MESSAGE, THREAD_ARCHIVED = 10003, 10008, 50005, 50083
_ALREADY_ANSWERED = 40060


def describe(error: Exception) -> str:
    """For the log. The error's own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_about_the_content(error: Exception) -> bool:
    """Discord would not take this message, but might take another."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status in (400, 413) and error.code not in (_ALREADY_ANSWERED, THREAD_ARCHIVED)
