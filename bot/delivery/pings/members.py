"""Who is in a server, and what they may do in a channel.

Discord tells this bot nothing when a member leaves or their roles change. What it knows comes from
their own interactions, which cost nothing, and from look-ups. It is kept in memory only.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import TTLCache

from bot.config.timings import DeliveryTimings
from bot.delivery.transport.channels import Channels, permission_to_send
from bot.running.errors import UNKNOWN_MEMBER, UNKNOWN_USER, Undelivered
from bot.running.runtime import Clock

_REMEMBERED = 20_000


@dataclass(slots=True)
class _Sighting:
    member: discord.Member | None
    """A later look-up corrects this."""
    channel_id: int | None
    locale: str


class Members:
    def __init__(
        self, client: discord.Client, channels: Channels, clock: Clock, timings: DeliveryTimings
    ) -> None:
        self._client, self._channels = client, channels
        self._seen = TTLCache[tuple[int, int], _Sighting](
            _REMEMBERED, timings.trust_a_sighting, clock.steady
        )
        """By server and person."""
        self._look_ups = TTLCache[tuple[int, int], asyncio.Task[discord.Member | None]](
            _REMEMBERED, timings.trust_a_look_up, clock.steady
        )
        """By server or private thread, and person. Those who ask meanwhile share the request."""

    def saw(self, interaction: discord.Interaction) -> None:
        if isinstance(member := interaction.user, discord.Member):
            key = member.guild.id, member.id
            self._seen[key] = _Sighting(member, interaction.channel_id, str(interaction.locale))
            self._look_ups.pop(key, None)

    def locale(self, guild_id: int, user_id: int) -> str | None:
        seen = self._seen.get((guild_id, user_id))
        return seen.locale if seen else None

    def forget(self, user_id: int) -> None:
        for cache in (self._seen, self._look_ups):
            for key in [key for key in cache if key[1] == user_id]:
                cache.pop(key, None)

    async def viewer(
        self, guild_id: int, channel_id: int, user_id: int, *, afresh: bool
    ) -> discord.Member | None:
        """Finds a member who can see the channel, and is no bot. Raises `Undelivered`.

        Unless it is asked for `afresh`, a recent interaction of theirs saves the look-up.
        """
        guild = self._client.get_guild(guild_id)
        if not guild or guild.unavailable:
            raise Undelivered("its server has yet to arrive from the gateway")
        seen = self._seen.get((guild_id, user_id))
        if seen and not afresh:
            member = seen.member
        else:
            fetch = partial(self._channels.fetch_member, guild, user_id)
            member = await self._look_up(guild_id, user_id, fetch)
            if seen:
                seen.member = member
        if not member or member.bot:
            return None
        # discord.py lets go of a thread once it is archived, and then membership has to do.
        if not (channel := self._channel(guild, channel_id)):
            return member
        rights = channel.permissions_for(member)
        if not rights.view_channel:
            return None
        if not isinstance(channel, discord.Thread) or not channel.is_private():
            return member
        if rights.manage_threads or (seen and not afresh and seen.channel_id == channel_id):
            return member
        return await self._look_up(channel_id, user_id, partial(self._if_in, channel, member))

    async def may_post(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        """Raises `Undelivered`."""
        if not (member := await self.viewer(guild_id, channel_id, user_id, afresh=False)):
            return False
        channel = self._channel(member.guild, channel_id)
        return not channel or getattr(channel.permissions_for(member), permission_to_send(channel))

    def _channel(
        self, guild: discord.Guild, channel_id: int
    ) -> discord.abc.GuildChannel | discord.Thread | None:
        channel = guild.get_channel_or_thread(channel_id)
        return None if isinstance(channel, discord.Thread) and not channel.parent else channel

    async def _if_in(self, thread: discord.Thread, member: discord.Member) -> discord.Member:
        await self._channels.fetch_thread_member(thread, member.id)
        return member

    async def _look_up(
        self, place_id: int, user_id: int, fetch: Callable[[], Awaitable[discord.Member]]
    ) -> discord.Member | None:
        key = place_id, user_id

        async def look_up() -> discord.Member | None:
            try:
                return await fetch()
            except Undelivered as error:
                if error.code in (UNKNOWN_MEMBER, UNKNOWN_USER):
                    return None
                self._look_ups.pop(key, None)
                raise

        if not (task := self._look_ups.get(key)):
            task = self._look_ups[key] = asyncio.create_task(look_up())
            # If every caller has given up, asyncio would log a failure that nobody has looked at.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)
