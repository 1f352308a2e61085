"""Announces each month's champion and each day's podium, once."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from zoneinfo import ZoneInfo

import discord

from bot.delivery.synced import SyncedMessages
from bot.delivery.wanted import Wanted
from bot.display.layout import Public
from bot.display.standings.announcements import champion_post, daily_post
from bot.language.languages import Languages
from bot.language.words import Words
from bot.storage.database import Database
from bot.storage.queries import announcements, daily, standings
from bot.storage.queries.announcements import Announcement, Topic
from bot.storage.queries.preferences import load_setup
from bot.storage.queries.server_setup import set_up_server

Layout = Callable[[Words], Public | Awaitable[Public]]


class Announcer:
    """Only the month or the day that ended last is news.

    A post is read as it is sent, so that it names nobody who was banned or erased meanwhile.
    """

    def __init__(
        self,
        client: discord.Client,
        messages: SyncedMessages,
        database: Database,
        languages: Languages,
    ) -> None:
        self._client, self._messages = client, messages
        self._database, self._languages = database, languages
        self._lock = asyncio.Lock()
        """Without it, a post that landed while it was being read as due would be made again."""

    async def set_up(
        self, guild_id: int, now: float, zone: ZoneInfo | None, channels: Mapping[Topic, int | None]
    ) -> None:
        """A post that an old channel is refusing is tried there no more."""
        async with self._lock:
            await set_up_server(self._database, guild_id, now, zone, channels)
            for topic in channels:
                self._messages.forget(f"{topic} {guild_id}")

    async def announce(self, now: float) -> None:
        async with self._lock:
            for each in await announcements.load_announcements(self._database):
                await (self._daily if each.topic == "daily" else self._champion)(each, now)

    async def _champion(self, where: Announcement, now: float) -> None:
        month = await announcements.last_month(self._database, where.guild_id, now)
        champions = partial(standings.champions, self._database, where.guild_id, month)

        async def layout(words: Words) -> Public:
            winners = await champions()
            if not winners:
                return Public([words.say("Nobody is on this board.")])
            return champion_post(words, month, winners)

        if where.announced < month and await champions():
            await self._post(where, month, layout)

    async def _daily(self, where: Announcement, now: float) -> None:
        database, guild_id = self._database, where.guild_id
        board = await daily.yesterday(database, guild_id, now)
        if not board or board.day.date <= where.announced:
            return
        day = board.day

        async def layout(words: Words) -> Public:
            final = await daily.daily_board(database, guild_id, day.date)
            streaks = await daily.streaks_on(database, guild_id, day.date, now)
            return daily_post(words, day.date, final.ranking if final else (), streaks)

        if await daily.reveal(database, guild_id, day, now) is None:
            await self._post(where, day.date, layout)

    async def _post(self, where: Announcement, period: str, layout: Layout) -> None:
        database, guild_id, topic = self._database, where.guild_id, where.topic
        if not (guild := self._client.get_guild(guild_id)):
            return

        async def done() -> None:
            async with self._lock:
                await announcements.note_announced(database, guild_id, topic, period)

        language = (await load_setup(database, guild_id)).language or str(guild.preferred_locale)
        post = Wanted(
            where.channel_id,
            partial(layout, self._languages[language]),
            stays=True,
            on_unreachable=partial(announcements.stop_announcing, database, guild_id, topic),
        )
        self._messages.want(f"{topic} {guild_id}", guild_id, {period: post}, then=done)
