"""Requests that answer no interaction. Each needs a slot from the pacer first."""

import asyncio
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import discord

from bot.delivery.transport.errors import UNKNOWN_MESSAGE
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.sender import Sender
from bot.display.layout import Message, Private, Public
from bot.display.taps import Tap

_LOOKED_BACK = 50
_HAS_A_THREAD = 160004
_LONGEST_THREAD_NAME = 100


class Channels:
    def __init__(
        self, client: discord.Client, sender: Sender, pacer: Pacer, patience: float
    ) -> None:
        self.pacer = pacer
        self._client, self._sender, self._patience = client, sender, patience

    async def post(
        self, channel_id: int, message: Public, nonce: str, *, pictures: bool = True
    ) -> int:
        return await self._post(channel_id, message, nonce, pictures)

    async def summon(
        self, channel_id: int, message: Public, nonce: str, user_ids: Sequence[int]
    ) -> None:
        """Pings several people at once, which also adds them to a thread."""
        users = [discord.Object(user_id) for user_id in user_ids]
        mentions = discord.AllowedMentions(everyone=False, users=users, roles=False)
        await self._post(channel_id, message, nonce, False, allowed_mentions=mentions)

    async def open_thread(self, channel_id: int, message_id: int, name: str) -> None:
        """The thread takes the message's id. It does no harm to ask twice."""
        try:
            async with self.pacer.counting(), asyncio.timeout(self._patience):
                # A message's own method needs the server in the cache, and a restart fills it late.
                await self._client.http.start_thread_with_message(
                    channel_id,
                    message_id,
                    name=name[:_LONGEST_THREAD_NAME],
                    auto_archive_duration=60,
                )
        except discord.HTTPException as error:
            if error.code != _HAS_A_THREAD:
                raise

    async def direct(self, dm_channel_id: int, message: Private) -> None:
        await self._post(dm_channel_id, message, None, pictures=True)

    async def edit(
        self, channel_id: int, message_id: int, message: Public, *, pictures: bool = True
    ) -> None:
        async def request(rendering: Rendering) -> None:
            async with self.pacer.counting(), asyncio.timeout(self._patience):
                edits = rendering.for_editing(was_card=True)
                await self._channel(channel_id).get_partial_message(message_id).edit(**edits)

        await self._sender.send(message, request, pictures=pictures)

    async def delete(self, channel_id: int, message_id: int) -> None:
        try:
            async with self.pacer.counting(), asyncio.timeout(self._patience):
                await self._channel(channel_id).get_partial_message(message_id).delete()
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise

    async def live_messages(self, channel_id: int, table_id: int) -> set[int]:
        """Those of the channel's latest messages that are a table's own lobby, table or call."""
        async with self.pacer.counting(), asyncio.timeout(self._patience):
            return {
                message.id
                async for message in self._channel(channel_id).history(limit=_LOOKED_BACK)
                if message.author == self._client.user and is_live_message(message, table_id)
            }

    async def has_posted(self, channel_id: int, tap: Tap, since: float) -> bool:
        """Whether one of the first messages after that time is the bot's, and has this button."""
        after = datetime.fromtimestamp(since, UTC)
        async with self.pacer.counting(), asyncio.timeout(self._patience):
            messages = [each async for each in self._channel(channel_id).history(after=after)]
        own = (each for each in messages if each.author == self._client.user)
        return any(str(tap) in _custom_ids(each.components) for each in own)

    async def _post(
        self, channel_id: int, message: Message, nonce: str | None, pictures: bool, **more: Any
    ) -> int:
        async def request(rendering: Rendering) -> int:
            async with self.pacer.counting(), asyncio.timeout(self._patience):
                sending: dict[str, Any] = rendering.for_sending() | {"nonce": nonce} | more
                return (await self._channel(channel_id).send(**sending)).id

        return (await self._sender.send(message, request, pictures=pictures))[0]

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id)


def is_live_message(message: discord.Message, table_id: int) -> bool:
    taps = map(Tap.read, _custom_ids(message.components))
    return any(tap and tap.table_id == table_id and tap.marks_a_live_message for tap in taps)


def _custom_ids(components: list[Any]) -> Iterator[str]:
    for component in components:
        yield getattr(component, "custom_id", None) or ""
        yield from _custom_ids(getattr(component, "children", []))
