"""Knows which shards are connected, and whether each is really alive.

A connection can die silently, and discord.py takes a minute to notice. Every tap in that minute is
lost, so no clock may run out on the strength of it.
"""

import asyncio
import math
from contextlib import suppress

import discord

from bot.config.settings import Shards
from bot.delivery.transport.errors import UNDELIVERED
from bot.running.runtime import Runtime


class GatewayWatch:
    def __init__(
        self, client: discord.AutoShardedClient, shards: Shards, runtime: Runtime, patience: float
    ) -> None:
        """`patience` is how long a healthy connection can go without a heartbeat's answer."""
        self._client, self._shards, self._patience = client, shards, patience
        self._now, self._background = runtime.clock.steady, runtime.background
        self.connected: set[int] = set()
        """The shards that have a session. An open socket may still be waiting to resume one."""
        self._latencies: dict[int, float] = {}
        self._heartbeat_at: dict[int, float] = {}
        self._awaited: dict[int, asyncio.Event] = {}
        """The shards from which something is waiting to hear."""

    async def until_heard(self, guild_id: int) -> None:
        """Returns when the server's shard next shows that it is alive, or is found to be dead."""
        shard_id = self._shards.of(guild_id)
        if shard_id not in self._awaited:
            self._awaited[shard_id] = asyncio.Event()
            self._background.start("asking the gateway", self._ask(guild_id), awaited_at_stop=False)
        await self._awaited[shard_id].wait()

    def heard(self, shard_id: int) -> None:
        if event := self._awaited.pop(shard_id, None):
            event.set()

    def note_connect(self, shard_id: int) -> None:
        self.connected.add(shard_id)
        self.heard(shard_id)

    def note_disconnect(self, shard_id: int) -> float:
        """Returns for how many seconds the shard may already have been dead."""
        self.connected.discard(shard_id)
        heartbeat_at = self._heartbeat_at.pop(shard_id, None)
        silence = 0 if heartbeat_at is None else self._now() - heartbeat_at
        was_silent = shard_id in self._awaited or silence > self._patience
        self.heard(shard_id)
        return silence if was_silent else 0

    async def note_heartbeats(self) -> None:
        """discord.py has no event for a heartbeat's answer, but each one changes the latency."""
        for shard_id, latency in self._client.latencies:
            if math.isfinite(latency) and latency != self._latencies.get(shard_id, 0):
                self._latencies[shard_id], self._heartbeat_at[shard_id] = latency, self._now()
                self.heard(shard_id)

    async def _ask(self, guild_id: int) -> None:
        """Looks the bot itself up, since that is answered on the gateway and needs no intent.

        If no answer comes, the next heartbeat has to do. That can be 41 seconds away.
        """
        guild, me = self._client.get_guild(guild_id), self._client.user
        if guild and me:
            with suppress(discord.ConnectionClosed, *UNDELIVERED):
                await guild.query_members(user_ids=[me.id], cache=False)
                self.heard(self._shards.of(guild_id))
