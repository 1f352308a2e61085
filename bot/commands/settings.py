"""A person's settings and data, and a server's defaults."""

from contextlib import suppress
from dataclasses import replace
from typing import get_args

import discord

from bot.commands.context import Context
from bot.commands.zones import sure_zone
from bot.delivery.transport.errors import UNDELIVERED
from bot.display import refusals
from bot.display.layout import Private
from bot.display.standings.champions import STOP_ANNOUNCING, cannot_post, with_channel
from bot.display.table import pages
from bot.display.table.setup import with_choice
from bot.display.taps import Tap
from bot.running.eraser import StillSeated
from bot.storage.queries import champions
from bot.storage.queries.preferences import (
    load_preferences,
    load_setup,
    load_zone,
    save_preferences,
    save_setup,
    save_zone,
)
from bot.tables import seating
from bot.tables.choices import Pings, SetPlan, Setup
from bot.tables.refusals import Refusal, Refused


async def show(ctx: Context) -> None:
    chosen = await load_preferences(ctx.database, ctx.caller.id)
    await ctx.reply.show(pages.settings(ctx.words, chosen, ctx.services.languages.names))


async def choose(ctx: Context, tap: Tap) -> None:
    user_id = ctx.caller.id
    chosen = await load_preferences(ctx.database, user_id)
    if tap.detail == "dm":
        chosen = replace(chosen, dm_channel_id=await _open_dm(ctx) if ctx.choice == "on" else None)
    elif tap.detail == "language":
        chosen = replace(chosen, language=ctx.services.languages.code_for(ctx.choice))
        ctx.language = chosen.language or ctx.caller.locale
    elif tap.detail == "asks":
        chosen = replace(chosen, confirm=ctx.choice == "confirm")
    elif pings := next((each for each in get_args(Pings) if each == ctx.choice), None):
        chosen = replace(chosen, pings=pings)
    elif plan := next((plan for plan in get_args(SetPlan) if plan == ctx.choice), None):
        chosen = replace(chosen, sets=plan)
    await save_preferences(ctx.database, user_id, chosen)
    for table in ctx.tables.involving(user_id):
        with suppress(Refused):
            await ctx.tables.change(table, lambda table: seating.prefer(table, user_id, chosen))
    await ctx.reply.show(pages.settings(ctx.words, chosen, ctx.services.languages.names))


async def show_server(
    ctx: Context, time_zone: str | None, channel: discord.TextChannel | None
) -> None:
    guild_id = managed(ctx)
    if channel and not _may_post_in(channel):
        await ctx.reply.private(Private([refusals.warning(cannot_post(ctx.words, channel.id))]))
        return
    if time_zone:
        if not (zone := sure_zone(time_zone, ctx.interaction.locale.value)):
            raise Refused(Refusal.NO_SUCH_ZONE)
        await save_zone(ctx.database, guild_id, zone)
    if channel:
        await champions.choose_channel(
            ctx.database, guild_id, channel.id, ctx.services.clock.unix()
        )
    await _show_server(ctx, await load_setup(ctx.database, guild_id))


async def choose_for_server(ctx: Context, tap: Tap) -> None:
    guild_id = managed(ctx)
    if tap.detail == STOP_ANNOUNCING:
        await champions.stop_announcing(ctx.database, guild_id)
    setup = with_choice(await load_setup(ctx.database, guild_id), tap.detail, ctx.choice)
    if tap.detail == "language":
        setup = replace(setup, language=ctx.services.languages.code_for(ctx.choice))
    await save_setup(ctx.database, guild_id, setup)
    await _show_server(ctx, setup)


async def _show_server(ctx: Context, setup: Setup) -> None:
    zone, languages = await load_zone(ctx.database, ctx.guild_id), ctx.services.languages
    page = pages.server_setup(ctx.words, setup, str(zone), languages.names)
    channel_id = await champions.load_channel(ctx.database, ctx.guild_id)
    await ctx.reply.show(with_channel(ctx.words, page, channel_id))


def _may_post_in(channel: discord.TextChannel) -> bool:
    rights = channel.permissions_for(channel.guild.me)
    return rights.view_channel and rights.send_messages


async def offer_forget(ctx: Context) -> None:
    try:
        await ctx.services.eraser.check(ctx.caller.id)
        await ctx.reply.private(pages.confirm_forget(ctx.words))
    except StillSeated as seated:
        await ctx.reply.private(refusals.still_seated(ctx.words, seated.channel_id))


async def forget(ctx: Context) -> None:
    try:
        await ctx.services.eraser.forget(ctx.caller.id)
        await ctx.reply.show(pages.forgotten(ctx.words))
    except StillSeated as seated:
        await ctx.reply.show(refusals.still_seated(ctx.words, seated.channel_id))


async def cancel(ctx: Context) -> None:
    await ctx.reply.show(pages.cancelled(ctx.words))


def managed(ctx: Context) -> int:
    guild_id, rights = ctx.guild_id, ctx.interaction.permissions
    if not rights.manage_guild and not rights.administrator:
        raise Refused(Refusal.NOT_MANAGER)
    return guild_id


async def _open_dm(ctx: Context) -> int:
    try:
        return (await ctx.interaction.user.create_dm()).id
    except UNDELIVERED:
        raise Refused(Refusal.DM_REFUSED) from None
