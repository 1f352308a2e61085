"""Messages that answer no interaction, paced to stay under Discord's global limit."""

import asyncio

import discord

from bot.config.tuning import Timings
from bot.delivery.render import Painter, for_sending
from bot.display.layout import Message, Private, Public

_BURST = 4


class Channels:
    def __init__(
        self, client: discord.Client, painter: Painter, timings: Timings, sends_a_second: float
    ) -> None:
        self._client, self._painter, self._timings = client, painter, timings
        self._gap = 1 / sends_a_second
        self._next_send = 0.0

    async def wait_for_a_slot(self) -> None:
        now = asyncio.get_running_loop().time()
        self._next_send = max(self._next_send, now - _BURST * self._gap) + self._gap
        await asyncio.sleep(self._next_send - now)

    async def post(self, channel_id: int, message: Public, nonce: str, *, pictures: bool) -> None:
        await self._send(channel_id, message, nonce, pictures)

    async def direct(self, dm_channel_id: int, message: Private, nonce: str) -> None:
        await self._send(dm_channel_id, message, nonce, pictures=True)

    async def _send(self, channel_id: int, message: Message, nonce: str, pictures: bool) -> None:
        sent = for_sending(message, await self._painter.files_of(message, pictures=pictures))
        async with asyncio.timeout(self._timings.send_patience):
            await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **sent)
