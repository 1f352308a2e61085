"""Keeps up with what people are called. Discord does not tell this bot when a nickname changes."""

import asyncio
from contextlib import suppress

import discord

from bot.commands.context import Context, caller_of
from bot.delivery.transport.errors import UNDELIVERED
from bot.tables import seating
from bot.tables.players import Caller
from bot.tables.table import Table


async def note_name(ctx: Context, table: Table, caller: Caller) -> None:
    person = table.person(caller.id)
    if person and seating.is_renamed(person, caller):
        await ctx.tables.change(table, lambda now: seating.rename(now, caller))


async def look_up_names(ctx: Context) -> Table:
    """For a name that nobody answers to. Returns the table with any that have changed."""
    table, guild, services = ctx.table, ctx.interaction.guild, ctx.services
    if (
        not guild
        or table.kind.is_private
        or services.pacer.is_busy
        or not services.name_checks.allows(table.id)
    ):
        return table

    async def fetch(guild: discord.Guild, user_id: int) -> Caller | None:
        with suppress(*UNDELIVERED):
            async with asyncio.timeout(services.timings.name_patience):
                await services.pacer.urgently()
                return caller_of(await guild.fetch_member(user_id))
        return None

    others = (fetch(guild, each.id) for each in table.people if each.id != ctx.caller.id)
    for caller in filter(None, await asyncio.gather(*others)):
        await note_name(ctx, table, caller)
    return ctx.table
