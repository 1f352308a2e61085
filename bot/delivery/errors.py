"""How a request to Discord fails."""

import aiohttp
import discord

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Everything that a send can fail with. A timeout is an `OSError`."""


def describe(error: Exception) -> str:
    """For the log. The error's own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
