"""Keeps up with what people are called. Discord does not tell this bot when a nickname changes."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from bot.commands.context import Context, caller_of
from bot.running.errors import Undelivered
from bot.tables import seating
from bot.tables.players import Caller
from bot.tables.table import Table


async def note_name(ctx: Context, table: Table, caller: Caller) -> Table:
    person = table.person(caller.id)
    if person and seating.is_renamed(person, caller):
        return await ctx.tables.change(table, partial(seating.rename, caller=caller))
    return table


async def look_up_names(ctx: Context, table: Table) -> Table:
    """This is for a name that nobody answers to. It returns the table with any that changed."""
    guild, services = ctx.interaction.guild, ctx.services
    too_costly = table.mode.private or services.pacer.is_busy
    if not guild or too_costly or not services.name_checks.allows(table.id):
        return table

    async def fetch(guild: discord.Guild, user_id: int) -> Caller | None:
        with suppress(Undelivered, TimeoutError):
            async with asyncio.timeout(ctx.timings.name_timeout):
                return caller_of(await services.channels.fetch_member(guild, user_id))
        return None

    others = (fetch(guild, each.id) for each in table.people if each.id != ctx.caller.id)
    for caller in filter(None, await asyncio.gather(*others)):
        table = await note_name(ctx, table, caller)
    return table
