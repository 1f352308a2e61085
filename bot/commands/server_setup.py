"""`/fish setup`, and its pages. A server can show it to anyone, so each step checks for itself."""

from dataclasses import replace
from typing import get_args
from zoneinfo import ZoneInfo

import discord

from bot.commands import zones
from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_manager
from bot.commands.nights import follow_the_language
from bot.display import server_setup as pages
from bot.display.table.setup import with_choice
from bot.display.taps import Action
from bot.storage.queries.announcements import Topic, load_announcements
from bot.storage.queries.preferences import load_setup, load_zone, save_setup
from bot.tables.refusals import Refusal, Refused


async def set_up(
    ctx: Context,
    time_zone: str | None = None,
    champions: discord.TextChannel | None = None,
    daily: discord.TextChannel | None = None,
) -> None:
    """Every option is checked before any is saved."""
    guild_id, locale = check_manager(ctx), ctx.caller.locale
    channels: dict[Topic, discord.TextChannel | None] = {"champion": champions, "daily": daily}
    for channel in channels.values():
        if channel and not _may_post_in(channel):
            await ctx.reply.show(pages.cannot_post(ctx.words, channel.id))
            return
    zone = zones.sure_zone(time_zone, locale) if time_zone else None
    if time_zone and not zone:
        await _ask_what_was_meant(ctx, time_zone)
        return
    chosen = {topic: channel.id for topic, channel in channels.items() if channel}
    if zone or chosen:
        new_zone = ZoneInfo(zone) if zone else None
        await ctx.services.announcer.set_up(guild_id, ctx.now, new_zone, chosen)
    await _show(ctx)


button(Action.SET_UP)(set_up)


@button(Action.LOCAL_TIME)
async def pick_time(ctx: Context) -> None:
    """Asks what time it is, and then which of the places with that time is meant."""
    check_manager(ctx)
    times = zones.local_times(ctx.now, ctx.language)
    if picked := next((each for each in times if str(each.minutes_ahead) == ctx.choice), None):
        await ctx.reply.show(pages.which_zone(ctx.words, picked.places))
    else:
        await ctx.reply.show(pages.what_time(ctx.words, times))


@button(Action.TIME_ZONE)
async def pick_zone(ctx: Context) -> None:
    await set_up(ctx, ctx.choice)


@button(Action.ANNOUNCE)
async def pick_channel(ctx: Context) -> None:
    guild_id, topic = check_manager(ctx), _topic(ctx)
    channel = next((each for each in _channels(ctx) if str(each.id) == ctx.choice), None)
    if not topic or not (channel or ctx.choice == pages.OFF or ctx.choice.isdecimal()):
        raise Refused(Refusal.OLD_BUTTON)
    if not channel and ctx.choice != pages.OFF:
        await ctx.reply.show(pages.cannot_post(ctx.words, int(ctx.choice)))
        return
    await ctx.services.announcer.set_up(
        guild_id, ctx.now, None, {topic: channel.id if channel else None}
    )
    await _show(ctx)


@button(Action.SERVER_RULES)
async def show_rules(ctx: Context) -> None:
    setup = await load_setup(ctx.database, check_manager(ctx))
    await ctx.reply.show(pages.server_rules(ctx.words, setup))


@button(Action.SERVER_RULE)
async def pick_rule(ctx: Context) -> None:
    guild_id = check_manager(ctx)
    setup = await load_setup(ctx.database, guild_id)
    if ctx.tap.detail == "language":
        language = ctx.services.languages.code_for(ctx.choice)
        await save_setup(ctx.database, guild_id, replace(setup, language=language))
        await follow_the_language(ctx)
        await _show(ctx)
    elif topic := _topic(ctx):  # Release 3's Turn off button.
        await ctx.services.announcer.set_up(guild_id, ctx.now, None, {topic: None})
        await _show(ctx)
    else:
        await save_setup(ctx.database, guild_id, with_choice(setup, ctx.tap.detail, ctx.choice))
        await show_rules(ctx)


async def _ask_what_was_meant(ctx: Context, typed: str) -> None:
    if choices := zones.zone_choices(typed, ctx.caller.locale):
        places = [zones.place(each, ctx.now, ctx.language) for each in choices]
        await ctx.reply.show(pages.which_zone(ctx.words, places, unsure=True))
    else:
        times = zones.local_times(ctx.now, ctx.language)
        await ctx.reply.show(pages.what_time(ctx.words, times, unknown=True))


async def _show(ctx: Context) -> None:
    database, guild_id = ctx.database, ctx.guild_id
    zone = zones.place(str(await load_zone(database, guild_id)), ctx.now, ctx.language)
    chosen = {str(e.topic): e.channel_id for e in await load_announcements(database, guild_id)}
    posts = pages.Posts(chosen, {each.id: each.name for each in _channels(ctx)})
    defaults, languages = await load_setup(database, guild_id), ctx.services.languages.names
    await ctx.reply.show(pages.server_setup(ctx.words, defaults, zone, languages, posts))


def _topic(ctx: Context) -> Topic | None:
    return next((each for each in get_args(Topic) if each == ctx.tap.detail), None)


def _channels(ctx: Context) -> list[discord.TextChannel]:
    """Those that the bot can post in and the caller can see, with the caller's own first."""
    guild, caller = ctx.interaction.guild, ctx.interaction.user
    assert guild and isinstance(caller, discord.Member)
    seen = (each for each in guild.text_channels if each.permissions_for(caller).view_channel)
    return sorted(filter(_may_post_in, seen), key=lambda each: each.id != ctx.channel_id)


def _may_post_in(channel: discord.TextChannel) -> bool:
    rights = channel.permissions_for(channel.guild.me)
    return rights.view_channel and rights.send_messages
