"""A person's settings and data, and a server's defaults."""

from contextlib import suppress
from dataclasses import replace
from typing import get_args
from zoneinfo import ZoneInfo

import discord

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import (
    check_manager,
)
from bot.commands.nights import follow_the_language
from bot.commands.zones import sure_zone, zone_choices
from bot.display import refusals
from bot.display import settings as pages
from bot.display.layout import Private
from bot.display.standings.announcements import cannot_post, with_channels
from bot.display.table.setup import with_choice
from bot.display.taps import Action
from bot.running.errors import Undelivered
from bot.storage.queries.announcements import Topic, load_announcements
from bot.storage.queries.daily import prolong_today
from bot.storage.queries.preferences import (
    load_preferences,
    load_setup,
    load_zone,
    save_preferences,
    save_setup,
    save_zone,
)
from bot.tables import seating
from bot.tables.choices import Pings, Preferences, SetPlan, Setup
from bot.tables.refusals import Refusal, Refused


@button(Action.SETTINGS)
async def show(ctx: Context) -> None:
    chosen = await load_preferences(ctx.database, ctx.caller.id)
    await _show(ctx, chosen)


@button(Action.SETTING)
async def choose(ctx: Context) -> None:
    user_id = ctx.caller.id
    chosen = await load_preferences(ctx.database, user_id)
    if ctx.tap.detail == "dm":
        chosen = replace(
            chosen,
            dm_channel_id=(chosen.dm_channel_id or await _open_dm(ctx))
            if ctx.choice == "on"
            else None,
        )
    elif ctx.tap.detail == "language":
        chosen = replace(chosen, language=ctx.services.languages.code_for(ctx.choice))
        ctx.language = chosen.language or ctx.caller.locale
    elif ctx.tap.detail == "asks":
        chosen = replace(chosen, confirm=ctx.choice == "confirm")
    elif pings := next((each for each in get_args(Pings) if each == ctx.choice), None):
        chosen = replace(chosen, pings=pings)
    elif plan := next((plan for plan in get_args(SetPlan) if plan == ctx.choice), None):
        chosen = replace(chosen, sets=plan)
    await save_preferences(ctx.database, user_id, chosen)
    await ctx.tables.load_private(user_id)
    for table in ctx.tables.involving(user_id):
        with suppress(Refused):
            await ctx.tables.change(table, lambda table: seating.prefer(table, user_id, chosen))
    await _show(ctx, chosen)


async def _show(ctx: Context, chosen: Preferences) -> None:
    names, in_a_server = ctx.services.languages.names, ctx.joined_guild_id is not None
    await ctx.reply.show(pages.settings(ctx.words, chosen, names, in_a_server=in_a_server))


async def show_server(
    ctx: Context,
    time_zone: str | None = None,
    champions: discord.TextChannel | None = None,
    daily: discord.TextChannel | None = None,
) -> None:
    guild_id = check_manager(ctx)
    for channel in (champions, daily):
        if channel and not _may_post_in(channel):
            await ctx.reply.private(Private([refusals.warning(cannot_post(ctx.words, channel.id))]))
            return
    if champions:
        await ctx.services.announcer.choose(guild_id, "champion", champions.id, ctx.now)
    if daily:
        await ctx.services.announcer.choose(guild_id, "daily", daily.id, ctx.now)
    await _choose_zone(ctx, time_zone)


@button(Action.TIME_ZONE)
async def pick_zone(ctx: Context) -> None:
    await _choose_zone(ctx, ctx.choice)


async def _choose_zone(ctx: Context, typed: str | None) -> None:
    guild_id, locale = check_manager(ctx), ctx.interaction.locale.value
    if typed and (zone := sure_zone(typed, locale)):
        await prolong_today(ctx.database, guild_id, ZoneInfo(zone), ctx.now)
        await save_zone(ctx.database, guild_id, zone)
    elif typed:
        if not (choices := zone_choices(typed, locale)):
            raise Refused(Refusal.NO_SUCH_ZONE)
        await ctx.reply.show(pages.which_zone(ctx.words, choices))
        return
    await _show_server(ctx, await load_setup(ctx.database, guild_id))


@button(Action.SERVER_RULE)
async def choose_for_server(ctx: Context) -> None:
    guild_id = check_manager(ctx)
    if topic := next((each for each in get_args(Topic) if each == ctx.tap.detail), None):
        await ctx.services.announcer.choose(guild_id, topic, None, ctx.now)
    setup = with_choice(await load_setup(ctx.database, guild_id), ctx.tap.detail, ctx.choice)
    if ctx.tap.detail == "language":
        setup = replace(setup, language=ctx.services.languages.code_for(ctx.choice))
    await save_setup(ctx.database, guild_id, setup)
    if ctx.tap.detail == "language":
        await follow_the_language(ctx)
    await _show_server(ctx, setup)


async def _show_server(ctx: Context, setup: Setup) -> None:
    zone, languages = await load_zone(ctx.database, ctx.guild_id), ctx.services.languages
    page = pages.server_setup(ctx.words, setup, str(zone), languages.names)
    chosen = await load_announcements(ctx.database, ctx.guild_id)
    channels = {str(each.topic): each.channel_id for each in chosen}
    await ctx.reply.show(with_channels(ctx.words, page, channels))


def _may_post_in(channel: discord.TextChannel) -> bool:
    rights = channel.permissions_for(channel.guild.me)
    return rights.view_channel and rights.send_messages


async def offer_forget(ctx: Context) -> None:
    await ctx.services.eraser.check(ctx.caller.id)
    await ctx.reply.private(pages.confirm_forget(ctx.words))


@button(Action.FORGET)
async def forget(ctx: Context) -> None:
    await ctx.services.eraser.erase(ctx.caller.id)
    await ctx.reply.show(pages.forgotten(ctx.words))


@button(Action.CANCEL)
async def cancel(ctx: Context) -> None:
    await ctx.reply.show(pages.cancelled(ctx.words))


async def _open_dm(ctx: Context) -> int:
    try:
        return await ctx.services.channels.open_dm(ctx.interaction.user)
    except Undelivered:
        raise Refused(Refusal.DM_REFUSED) from None
