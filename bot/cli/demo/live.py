"""SimCord in real time.

Made for tests, it takes over the bot's timers and ends an action only when the bot is idle, so a
tap would hang for as long as computers play. Here the bot runs freely, as it does on Discord.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import Any

import discord
from simcord import Env
from simcord._clock import Clock
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Interaction
from simcord.backend.serializers import guild_create_payload
from simcord.builders import ChannelHandle

from bot.client import FishBot
from bot.display.cards import FACES
from bot.display.pictures.cards import draw_card

_ANSWER_WITHIN = 3
"""The seconds that Discord allows."""


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _LiveEnv(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot)
        self.backend.clock = _WallClock()
        self._unanswered: list[Interaction] = []
        self._register_dispatch_observer(self._unanswered.append)

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        # Work that is not marked as the bot's keeps the event loop's own timers.
        with self.time_context():
            yield

    async def _settle_internal(self, **_: Any) -> None:
        """Waits only for the first response to what was just sent."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + _ANSWER_WITHIN
        while self._unanswered:
            await asyncio.sleep(0.01)
            if self._unanswered[0].responded or loop.time() > deadline:
                del self._unanswered[0]


@asynccontextmanager
async def connected(client: discord.Client) -> AsyncIterator[Env]:
    env = _LiveEnv(client)
    await env.start()
    try:
        await client.wait_until_ready()
        yield env
    finally:
        await client.close()
        await env.shutdown()


@asynccontextmanager
async def running(bot: FishBot) -> AsyncIterator[Env]:
    """Yields once the bot has its commands and its card emojis."""
    async with connected(bot) as env:
        env.backend.bot_user.name = "Backstab Fish"
        await bot.registered.wait()
        await _draw_the_cards(bot, env)
        yield env


def add_the_bot(env: Env, system_channel: ChannelHandle) -> None:
    """Tells the bot that it has just joined the channel's server, which SimCord never does."""
    assert system_channel.guild
    guild = env.backend.get_guild(system_channel.guild.id)
    guild.system_channel_id = system_channel.id
    payload = dict(guild_create_payload(env.backend, guild))
    # Discord leaves this field out only for a server that is new to the bot.
    del payload["unavailable"]
    env.backend.emit("GUILD_CREATE", payload)


async def _draw_the_cards(bot: FishBot, env: Env) -> None:
    """SimCord keeps an emoji's name but discards its picture."""
    emojis = bot.services.sender.emojis
    while len(emojis.by_mark) < len(FACES):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    for mark, emoji in emojis.by_mark.items():
        url = f"{CDN_BASE}/emojis/{discord.PartialEmoji.from_str(emoji).id}.png"
        env.backend.cdn._blobs[url] = draw_card(FACES[mark])
