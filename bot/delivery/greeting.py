"""Greets a server that has just added the bot."""

import logging
from functools import partial

import discord

from bot.config.timings import MINUTE
from bot.delivery.synced import SyncedMessages
from bot.delivery.wanted import Wanted
from bot.display.help import greeting
from bot.language.languages import Languages
from bot.storage.database import Database
from bot.storage.queries.preferences import load_setup

log = logging.getLogger(__name__)

_JUST_JOINED = 5 * MINUTE


async def greet(
    guild: discord.Guild,
    messages: SyncedMessages,
    database: Database,
    languages: Languages,
    now: float,
) -> None:
    channel, me = guild.system_channel, guild.me
    # A server that returns from an outage can be reported as new, so the date is checked.
    if not (channel and me and me.joined_at) or now - me.joined_at.timestamp() > _JUST_JOINED:
        return
    rights = channel.permissions_for(me)
    if not (rights.view_channel and rights.send_messages):
        return

    async def done() -> None:
        log.info("server %d: the greeting is done", guild.id)

    language = (await load_setup(database, guild.id)).language or str(guild.preferred_locale)
    card = Wanted(channel.id, partial(greeting, languages[language]), stays=True)
    messages.want(f"greeting {guild.id}", guild.id, {"card": card}, then=done)
