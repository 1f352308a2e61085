"""Turns the ways in which discord.py and aiohttp fail into one."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import aiohttp
import discord

from bot.running.errors import Undelivered

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Everything that a request can fail with. A timeout is an `OSError`."""


def describe(error: Exception) -> str:
    """Describes an error for the log, since its own text can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def retry_after(headers: Mapping[str, str]) -> float:
    """The seconds for which a response asks us to wait, or 0."""
    try:
        return float(headers["Retry-After"])
    except (KeyError, ValueError):
        return 0


@contextmanager
def as_undelivered() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        wait = retry_after(error.response.headers)
        raise Undelivered(describe(error), error.status, error.code, error.text, wait) from None
    except UNDELIVERED as error:
        raise Undelivered(describe(error)) from None
