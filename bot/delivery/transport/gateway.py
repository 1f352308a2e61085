"""Keeps the gateway connected, without using up Discord's daily limit on identifies."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import ReconnectWebSocket

log = logging.getLogger(__name__)

_LOOK_UP_SECONDS = 5


class GatewayClient(discord.AutoShardedClient):
    """Discord resets the token of a bot that identifies too often. Its count covers every
    process and survives a crash, so it is read from Discord and never kept here."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._closing = asyncio.Event()

    async def launch_shards(self) -> None:
        await self._wait_for_identifies(starting=True)
        await super().launch_shards()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if not initial:
            await self._wait_for_identifies(starting=False)
        await super().before_identify_hook(shard_id, initial=initial)

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        # discord.py 2.7 ends the process if a socket closes before HELLO while it reconnects.
        # As a handled exception, that is retried with back-off like any other failure.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)

    async def close(self) -> None:
        self._closing.set()
        await super().close()

    async def _wait_for_identifies(self, *, starting: bool) -> None:
        limits = await self._limits()
        if not limits or not (wait := identify_wait(limits, self.shard_count or 1, starting)):
            return
        log.warning(
            "only %d of today's %d connections to Discord are left, so the next is in %d s",
            limits.remaining,
            limits.total,
            wait,
        )
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), wait)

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
        return until_reset
    if starting and limits.remaining < limits.total / 2:
        return until_reset * shards / limits.remaining
    return 0
