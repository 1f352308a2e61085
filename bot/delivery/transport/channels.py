"""Requests that answer no interaction. Each raises `Undelivered` if it fails."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.http import Route

from bot.delivery.transport.door import Body, Json
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.sender import Sender
from bot.display.layout import Message, Private, Public
from bot.running.errors import UNKNOWN_MESSAGE, Undelivered

_HAS_A_THREAD = 160004
_LONGEST_THREAD_NAME = 100
_MOST_MESSAGES = 100
_AT_ONCE = 3


class Channels:
    def __init__(self, sender: Sender) -> None:
        self.door, self._sender = sender.door, sender
        self._lanes = WeakValueDictionary[tuple[str, int], asyncio.Semaphore]()

    async def post(self, channel_id: int, message: Public, nonce: str) -> int:
        """Discord answers a nonce that it has lately seen with the message that it made then."""
        return await self._post(channel_id, message, nonce)

    async def direct(self, dm_channel_id: int, message: Private, key: str) -> None:
        """A second try with the same key makes no second message."""
        await self._post(dm_channel_id, message, sha256(key.encode()).hexdigest()[:20])

    async def edit(self, channel_id: int, message_id: int, message: Public) -> None:
        await self._sender.send(
            message, lambda each: self.patch(channel_id, message_id, each.for_editing(was_v2=True))
        )

    async def delete(self, channel_id: int, message_id: int) -> None:
        """It does no harm if the message has already gone."""
        try:
            async with self._lane("DELETE", channel_id):
                await self.door.request(partial(self._http.delete_message, channel_id, message_id))
        except Undelivered as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def own_messages(self, channel_id: int, since: float) -> list[Json]:
        """The bot's own, among the first messages that were posted after that time."""
        after = discord.utils.time_snowflake(datetime.fromtimestamp(since, UTC))
        fetch = partial(self._http.logs_from, channel_id, _MOST_MESSAGES, after=after)
        async with self._lane("GET", channel_id):
            found: list[Any] = await self.door.request(fetch)
        me = self.door.client.user
        return [each for each in found if me and int(each["author"]["id"]) == me.id]

    async def open_thread(
        self, channel_id: int, message_id: int, name: str, *, slow: bool = False
    ) -> None:
        """The thread takes the message's id. It does no harm to ask twice.

        Discord archives it after an idle hour, or after a week if it is slow.
        """
        start = partial(
            self._http.start_thread_with_message,
            channel_id,
            message_id,
            name=name[:_LONGEST_THREAD_NAME],
            auto_archive_duration=10080 if slow else 60,
        )
        try:
            await self.door.request(start)
        except Undelivered as error:
            if error.code != _HAS_A_THREAD:
                raise

    async def close_thread(self, thread_id: int, *, delete: bool) -> None:
        if delete:
            await self.door.request(partial(self._http.delete_channel, thread_id))
        else:
            await self.door.request(partial(self._http.edit_channel, thread_id, archived=True))

    async def fetch_member(self, guild: discord.Guild, user_id: int) -> discord.Member:
        return await self.door.request(partial(guild.fetch_member, user_id))

    async def open_dm(self, user: discord.User | discord.Member) -> int:
        return (await self.door.request(user.create_dm)).id

    async def send(self, channel_id: int, body: Body) -> Json:
        """Unlike `post`, this tries no plainer form if the body is refused."""
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        async with self._lane("POST", channel_id):
            sent: Json = await self.door.with_body(route, body)
        return sent

    async def patch(self, channel_id: int, message_id: int, body: Body) -> Json:
        path = "/channels/{channel_id}/messages/{message_id}"
        route = Route("PATCH", path, channel_id=channel_id, message_id=message_id)
        async with self._lane("PATCH", channel_id):
            edited: Json = await self.door.with_body(route, body)
        return edited

    def _lane(self, method: str, channel_id: int) -> asyncio.Semaphore:
        """A flood in one channel waits here, so that it cannot fill the door for the others."""
        return self._lanes.setdefault((method, channel_id), asyncio.Semaphore(_AT_ONCE))

    @property
    def _http(self) -> discord.http.HTTPClient:
        return self.door.client.http

    async def _post(self, channel_id: int, message: Message, nonce: str) -> int:
        async def request(rendering: Rendering) -> Json:
            return await self.send(
                channel_id, rendering.for_sending(nonce=nonce, enforce_nonce=True)
            )

        return int((await self._sender.send(message, request))["id"])
