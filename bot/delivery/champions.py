"""Announces each month's champion, once."""

import logging

import discord

from bot.delivery.transport.channels import Channels
from bot.delivery.transport.errors import UNDELIVERED, UNKNOWN_CHANNEL, code_of, describe
from bot.display.standings.champions import announcement, marker
from bot.language.languages import Languages
from bot.running.clock import Clock
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries import champions, standings
from bot.storage.queries.champions import Due
from bot.storage.queries.preferences import load_setup

log = logging.getLogger(__name__)

_CLOCKS_MAY_DIFFER = 60


class Champions:
    def __init__(
        self,
        client: discord.Client,
        channels: Channels,
        database: Database,
        clock: Clock,
        languages: Languages,
    ) -> None:
        self._client, self._channels, self._database = client, channels, database
        self._clock, self._languages = clock, languages

    async def announce(self) -> None:
        """What fails is still due the next time."""
        try:
            for due in await champions.announcements_due(self._database, self._clock.unix()):
                if guild := self._client.get_guild(due.guild_id):
                    await self._try(due, str(guild.preferred_locale))
        except StorageError as error:
            log.warning("champions were not announced: %s", error)

    async def _try(self, due: Due, locale: str) -> None:
        try:
            await self._announce(due, locale)
        except UNDELIVERED as error:
            log.warning("server %d: no champion announced (%s)", due.guild_id, describe(error))
            if code_of(error) == UNKNOWN_CHANNEL:
                await champions.stop_announcing(self._database, due.guild_id)

    async def _announce(self, due: Due, locale: str) -> None:
        database = self._database
        winners = await standings.champions(database, due.guild_id, due.month)
        if winners and not await self._has_arrived(due):
            words = self._languages[(await load_setup(database, due.guild_id)).language or locale]
            await self._channels.pacer.urgently()
            if not (nonce := await champions.begin_announcing(database, due, self._clock.unix())):
                return
            await self._channels.post(
                due.channel_id, announcement(words, due.month, winners), nonce
            )
        await champions.end_announcing(database, due)

    async def _has_arrived(self, due: Due) -> bool:
        """Discord remembers a nonce for minutes, and a crash can last longer."""
        if due.tried_at is None:
            return False
        await self._channels.pacer.urgently()
        try:
            since = due.tried_at - _CLOCKS_MAY_DIFFER
            return await self._channels.has_posted(due.channel_id, marker(due.month), since)
        except discord.Forbidden:
            return False
