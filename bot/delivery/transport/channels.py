"""Requests that answer no interaction. Each raises `Undelivered` if it fails."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from typing import TypeVar
from weakref import WeakValueDictionary

import discord

from bot.delivery.transport.rate_limiter import RateLimiter
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.sender import Sender
from bot.display.layout import Message, Private, Public
from bot.running.errors import UNKNOWN_MESSAGE, Undelivered

T = TypeVar("T")

_HAS_A_THREAD = 160004
_LONGEST_THREAD_NAME = 100
_MOST_MESSAGES = 100
_AT_ONCE = 3


class Channels:
    def __init__(self, client: discord.Client, limiter: RateLimiter, sender: Sender) -> None:
        self._client, self._limiter, self._sender = client, limiter, sender
        self._lanes = WeakValueDictionary[tuple[str, int], asyncio.Semaphore]()

    @property
    def answered_at(self) -> float | None:
        """When Discord last dealt with a request that had the bot's token, in steady time."""
        return self._limiter.answered_at

    async def post(self, channel_id: int, message: Public, nonce: str) -> int:
        """Discord answers a nonce that it has lately seen with the message that it made then."""
        return await self._post(channel_id, message, nonce)

    async def direct(self, dm_channel_id: int, message: Private, key: str) -> None:
        """A second try with the same key makes no second message."""
        await self._post(dm_channel_id, message, sha256(key.encode()).hexdigest()[:20])

    async def edit(self, channel_id: int, message_id: int, message: Public) -> None:
        await self._sender.send(message, partial(self.edit_exactly, channel_id, message_id))

    async def post_exactly(
        self, channel_id: int, rendering: Rendering, nonce: str | None = None
    ) -> discord.Message:
        """Unlike `post`, this tries no plainer form if the message is refused."""
        channel = self._client.get_partial_messageable(channel_id)
        send = partial(channel.send, nonce=nonce, **rendering.for_sending())
        return await self._in_lane("post", channel_id, send)

    async def edit_exactly(
        self, channel_id: int, message_id: int, rendering: Rendering
    ) -> discord.Message:
        message = self._message(channel_id, message_id)
        edit = partial(message.edit, **rendering.for_editing(was_v2=True))
        return await self._in_lane("edit", channel_id, edit)

    async def delete(self, channel_id: int, message_id: int) -> None:
        """It does no harm if the message has already gone."""
        try:
            await self._in_lane("delete", channel_id, self._message(channel_id, message_id).delete)
        except Undelivered as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def is_pinned(self, channel_id: int, message_id: int) -> bool:
        fetch = self._message(channel_id, message_id).fetch
        return (await self._in_lane("read", channel_id, fetch)).pinned

    async def own_messages(self, channel_id: int, since: float) -> list[discord.Message]:
        """The bot's own, among the first messages that were posted after that Unix time."""
        channel = self._client.get_partial_messageable(channel_id)

        async def read() -> list[discord.Message]:
            history = channel.history(
                limit=_MOST_MESSAGES, after=datetime.fromtimestamp(since, UTC)
            )
            return [each async for each in history if each.author == self._client.user]

        return await self._in_lane("read", channel_id, read)

    async def open_thread(
        self, guild_id: int, channel_id: int, message_id: int, name: str, *, slow: bool = False
    ) -> None:
        """The thread takes the message's id. It does no harm to ask twice.

        Discord archives it after an idle hour, or after a week if it is slow.
        """
        message = self._message(channel_id, message_id, guild_id)
        if not message.guild:
            raise Undelivered("its server has yet to arrive from the gateway")
        create = partial(
            message.create_thread,
            name=name[:_LONGEST_THREAD_NAME],
            auto_archive_duration=10080 if slow else 60,
        )
        try:
            await self._limiter.request(create)
        except Undelivered as error:
            if error.code != _HAS_A_THREAD:
                raise

    async def close_thread(self, thread_id: int, *, delete: bool = False) -> None:
        """Archives a thread that the bot has made. Deleting one takes Manage Threads."""
        fetch = partial(self._client.fetch_channel, thread_id)
        thread = self._client.get_channel(thread_id) or await self._limiter.request(fetch)
        assert isinstance(thread, discord.Thread)
        if delete:
            await self._limiter.request(thread.delete)
        elif not thread.archived:
            await self._limiter.request(partial(thread.edit, archived=True))

    async def fetch_member(self, guild: discord.Guild, user_id: int) -> discord.Member:
        return await self._in_lane("member", guild.id, partial(guild.fetch_member, user_id))

    async def fetch_thread_member(
        self, thread: discord.Thread, user_id: int
    ) -> discord.ThreadMember:
        return await self._in_lane("member", thread.guild.id, partial(thread.fetch_member, user_id))

    async def open_dm(self, user: discord.User | discord.Member) -> int:
        return (await self._limiter.request(user.create_dm)).id

    async def _post(self, channel_id: int, message: Message, nonce: str) -> int:
        post = partial(self.post_exactly, channel_id, nonce=nonce)
        return (await self._sender.send(message, post)).id

    def _message(
        self, channel_id: int, message_id: int, guild_id: int | None = None
    ) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        return channel.get_partial_message(message_id)

    async def _in_lane(self, kind: str, place_id: int, send: Callable[[], Awaitable[T]]) -> T:
        """A flood of requests in one place waits here, so that it cannot fill the rate limiter."""
        async with self._lanes.setdefault((kind, place_id), asyncio.Semaphore(_AT_ONCE)):
            return await self._limiter.request(send)


def permission_to_send(channel: object) -> str:
    return "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
