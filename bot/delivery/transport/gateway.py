"""Keeps the gateway connected, without using up Discord's daily limit on identifies."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.config.timings import MINUTE, Backoff

log = logging.getLogger(__name__)

_LOOK_UP_SECONDS = 5
_RETRY = Backoff(1, MINUTE)
_STEADY_SECONDS = 10 * MINUTE
"""After a connection that lasted this long, the back-off starts again from its shortest wait."""


class GatewayClient(discord.AutoShardedClient):
    """A client that connects again when discord.py gives up.

    Discord resets the token of a bot that identifies too often. Its count covers every process
    and survives a crash, so it is read from Discord and never kept here.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._closing = asyncio.Event()
        self._connecting: asyncio.Task[object] | None = None

    async def connect(self, *, reconnect: bool = True) -> None:
        """Returns when the client is closed, and raises only if Discord refuses the bot.

        discord.py stops at any event that it cannot parse, and at a socket that closes before
        HELLO. Then every shard connects afresh, and requests go on working meanwhile.
        """
        failures = 0
        await self._wait_for_identifies(starting=True)
        while not self._closing.is_set():
            began, self._connecting = time.monotonic(), asyncio.current_task()
            try:
                await super().connect(reconnect=reconnect)
                return
            except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired):
                raise
            except Exception:
                failures = 1 if time.monotonic() - began > _STEADY_SECONDS else failures + 1
                wait = _RETRY.after(failures)
                log.exception("the connection to Discord failed, so the next is in %d s", wait)
            finally:
                self._connecting = None
            await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
            await self._sleep(wait)
            # Entering the client again gives discord.py a new queue of shard events, and so drops
            # any failures that the old shards still report. Its documentation does not promise it.
            await self.__aenter__()
            await self._wait_for_identifies(starting=True)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await self._wait_for_identifies(starting=False)
        await super().before_identify_hook(shard_id, initial=initial)

    async def before_close(self) -> None:
        """Override this and not `close`, which discord.py also calls when a connection fails."""

    async def close(self) -> None:
        # discord.py calls this from inside `connect`, just before it raises a shard's error. A
        # closed client could make no more requests, so that call is ignored.
        if self._connecting and self._connecting is asyncio.current_task():
            return
        self._closing.set()
        await self.before_close()
        await super().close()

    async def _sleep(self, seconds: float) -> None:
        """Ends early if the client is closed."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), seconds)

    async def _wait_for_identifies(self, *, starting: bool) -> None:
        limits = None if self._closing.is_set() else await self._limits()
        if not limits or not (wait := identify_wait(limits, self.shard_count or 1, starting)):
            return
        log.warning(
            "only %d of today's %d connections to Discord are left, so the next is in %d s",
            limits.remaining,
            limits.total,
            wait,
        )
        await self._sleep(wait)

    async def _limits(self) -> discord.SessionStartLimits | None:
        async def look_up() -> discord.SessionStartLimits | None:
            with suppress(discord.DiscordException, aiohttp.ClientError, OSError):
                return await self.fetch_session_start_limits()
            return None

        # A slow request is left to finish, since cancelling one can block all that follow.
        self._looking_up = asyncio.create_task(look_up())
        done, _ = await asyncio.wait([self._looking_up], timeout=_LOOK_UP_SECONDS)
        return done.pop().result() if done else None


def identify_wait(limits: discord.SessionStartLimits, shards: int, starting: bool) -> float:
    """The seconds to wait. `shards` counts those of every process.

    Once half of the day's identifies are gone, starts are spread over the rest of the day.
    The last few are never used, because every other shard may be about to take one.
    """
    until_reset = limits.reset_after / 1000
    if limits.remaining <= shards:
        return until_reset + 1  # A timer may fire a little early.
    if starting and limits.remaining < limits.total / 2:
        return until_reset * shards / limits.remaining
    return 0
