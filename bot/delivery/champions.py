"""Announces each month's champion, once."""

from functools import partial

import discord

from bot.delivery.synced import SyncedMessages
from bot.delivery.wanted import Wanted
from bot.display.standings.champions import announcement
from bot.language.languages import Languages
from bot.storage.database import Database
from bot.storage.queries import champions, standings
from bot.storage.queries.preferences import load_setup


async def announce_champions(
    client: discord.Client,
    messages: SyncedMessages,
    database: Database,
    languages: Languages,
    now: float,
) -> None:
    for due in await champions.announcements_due(database, now):
        if not (guild := client.get_guild(due.guild_id)):
            continue
        language = (await load_setup(database, guild.id)).language or str(guild.preferred_locale)
        winners = await standings.champions(database, guild.id, due.month)
        wanted = Wanted(
            due.channel_id,
            partial(announcement, languages[language], due.month, winners),
            stays=True,
            on_unreachable=partial(champions.stop_announcing, database, guild.id),
        )
        messages.want(
            f"champion {guild.id}",
            guild.id,
            {due.month: wanted} if winners else {},
            then=partial(champions.end_announcing, database, due),
        )
