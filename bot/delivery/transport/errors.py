"""Turns the ways in which discord.py and aiohttp fail into one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.running.errors import Undelivered

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Everything that a request can fail with. A timeout is an `OSError`."""


def describe(error: Exception) -> str:
    """This is for the log, since the error's own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


@contextmanager
def as_undelivered() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        wait = 0.0
        with suppress(KeyError, ValueError):
            wait = float(error.response.headers["Retry-After"])
        raise Undelivered(describe(error), error.status, error.code, error.text, wait) from None
    except UNDELIVERED as error:
        raise Undelivered(describe(error)) from None
