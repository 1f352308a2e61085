"""Opening a table, and its lobby."""

from functools import partial

import discord

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import (
    FOR_THREADS,
    check_caller_can_post,
    check_can_post,
    check_invited,
    check_not_banned,
)
from bot.commands.table.finding import at_table
from bot.commands.table.gathering import NOBODY, Mentions, call_people
from bot.delivery.pings.ping import unanswered
from bot.display import refusals
from bot.display.layout import Private
from bot.display.solo.lesson import offer_of_a_lesson
from bot.display.table.lobby import CLOCKWISE, options, options_of_a_guest
from bot.display.table.panel import DOES_NOT_COUNT, STILL_LAST
from bot.display.table.setup import with_choice
from bot.display.taps import Action
from bot.running.open_tables import Change
from bot.storage.queries import waiting
from bot.storage.queries.bans import is_banned
from bot.storage.queries.history import LineUp, line_up
from bot.storage.queries.preferences import load_preferences, load_setup
from bot.storage.queries.solo import has_finished_a_game
from bot.tables import deadlines, gathering, lobby, seating
from bot.tables.players import Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Place, Stage, Table
from bot.tables.views import table_view


async def start(ctx: Context, guests: Mentions = NOBODY) -> None:
    guests.check()
    table = await _open(ctx, LineUp(await load_setup(ctx.database, ctx.guild_id)))
    await call_people(ctx, table, guests)


@button(Action.REMATCH)
async def rematch(ctx: Context) -> None:
    if not (previous := await line_up(ctx.database, ctx.tap.table_id)):
        raise Refused(Refusal.OLD_BUTTON)
    if not (table := _lobby_here(ctx)):
        try:
            await _open(ctx, previous)
            return
        except Refused:
            # Someone else's tap may have opened it first.
            if not (table := _lobby_here(ctx)):
                raise
    await _join(ctx, table)


@button(Action.TAKE_SEAT)
@at_table(wakes=True)
async def join(ctx: Context, table: Table) -> None:
    await _join(ctx, table)


@button(Action.JOIN)
@at_table()
async def join_lobby(ctx: Context, table: Table) -> None:
    lobby.check_open(table)
    await _join(ctx, table)


@button(Action.DEAL)
@at_table()
async def deal(ctx: Context, table: Table) -> None:
    dealing = lobby.deal_clockwise if ctx.tap.detail == CLOCKWISE else lobby.deal
    table = await ctx.change(
        table, lambda now: dealing(_placed(ctx, now), ctx.caller, ctx.services.shuffler)
    )
    await _show_lobby(ctx, table)


@button(Action.OPTIONS)
@at_table()
async def show_options(ctx: Context, table: Table) -> None:
    lobby.check_open(table)
    await ctx.reply.show(_options_for(ctx, table))


@button(Action.LEAVE)
@at_table()
async def leave_lobby(ctx: Context, table: Table) -> None:
    def leave(now: Table) -> Table:
        # A late tap on Leave must not forfeit a game that has just been dealt.
        lobby.check_open(now)
        return seating.leave(now, ctx.caller)

    await _change_lobby(ctx, table, leave)


@button(Action.ADD_COMPUTER)
@at_table()
async def add_computer(ctx: Context, table: Table) -> None:
    await _change_lobby(ctx, table, partial(lobby.add_computer, caller=ctx.caller))


@button(Action.REMOVE_COMPUTER)
@at_table()
async def remove_computer(ctx: Context, table: Table) -> None:
    await _change_lobby(ctx, table, partial(lobby.remove_computer, caller=ctx.caller))


@button(Action.HOUSE_RULE)
@at_table()
async def choose_rule(ctx: Context, table: Table) -> None:
    """A button names its choice after the menu's name, as in "game/quick"."""
    menu, _, value = ctx.tap.detail.partition("/")

    def choose(now: Table) -> Table:
        chosen = with_choice(now.setup, menu, value or ctx.choice)
        return lobby.set_up(_placed(ctx, now), ctx.caller, chosen)

    try:
        await _change_lobby(ctx, table, choose)
    except Refused:
        # Otherwise the caller's menu goes on showing what was refused.
        if not table.dealt and ctx.reply.is_on_a_private_message:
            await ctx.reply.show(_options_for(ctx, table))
        raise


async def newcomer(ctx: Context) -> Person:
    caller = ctx.caller
    preferences = await load_preferences(ctx.database, caller.id)
    return Person(
        caller.id, caller.name, preferences, also=(caller.username,), locale=caller.locale
    )


async def offer_a_lesson(ctx: Context) -> None:
    if not await has_finished_a_game(ctx.database, ctx.caller.id):
        await ctx.reply.private(offer_of_a_lesson(ctx.words))


async def _open(ctx: Context, wanted: LineUp) -> Table:
    check_invited(ctx)
    await check_not_banned(ctx)
    check_caller_can_post(ctx)
    await check_can_post(ctx)
    host, watchers = await newcomer(ctx), await _watchers(ctx)
    language = await ctx.public_language()
    if in_the_way := ctx.tables.at(ctx.channel_id):
        await ctx.change(in_the_way, deadlines.make_way)
    table = Table(
        id=ctx.interaction.id,
        guild_id=ctx.guild_id,
        channel_id=ctx.channel_id,
        host=wanted.host or host.id,
        setup=wanted.setup,
        players=(host,),
        timings=ctx.tables.timings,
        language=language,
        pictures=ctx.interaction.app_permissions.attach_files,
        rematch_players=wanted.people,
    )
    seats = min(1 + wanted.computers, wanted.setup.rules.most_seats)
    table = gathering.inviting_watchers(lobby.filled(_placed(ctx, table), seats), watchers, host.id)
    table = await ctx.tables.open(lobby.deal_if_all_back(table, ctx.services.shuffler))
    await _show_lobby(ctx, table)
    await offer_a_lesson(ctx)
    if watchers:
        told = gathering.invited(table) | {*table.rematch_players, host.id}
        await waiting.stop_waiting(ctx.database, ctx.channel_id, told)
    if not table.pictures:
        await ctx.reply.private(Private([ctx.words.say(refusals.NO_PICTURES)]))
    return table


def _options_for(ctx: Context, table: Table) -> Private:
    page = options
    try:
        lobby.hosted_by(table, ctx.caller)
    except Refused:
        page = options_of_a_guest
    return page(ctx.words, table_view(table))


def _placed(ctx: Context, table: Table) -> Table:
    """The lobby with what the bot may do in its channel now."""
    channel, rights = ctx.interaction.channel, ctx.interaction.app_permissions
    if isinstance(channel, discord.Thread):
        return table._replace(place=Place.THREAD)
    may = isinstance(channel, discord.TextChannel) and all(
        getattr(rights, each) for each in FOR_THREADS
    )
    return table._replace(place=Place.CHANNEL if may else Place.NO_THREADS)


async def _join(ctx: Context, table: Table) -> None:
    await check_not_banned(ctx)
    person, shuffler, was_dealt = await newcomer(ctx), ctx.services.shuffler, bool(table.dealt)
    was_invited = person.id in gathering.invited(table)
    table = await ctx.change(
        table, lambda now: lobby.deal_if_all_back(gathering.join(now, person), shuffler)
    )
    if not was_dealt:
        await _show_lobby(ctx, table)
        await offer_a_lesson(ctx)
        if was_invited:
            # Someone who came was not being pestered, and may be invited to the next game at once.
            ctx.services.gate.allowances.restore(unanswered(table.guild_id), person.id)
        return
    seated = table.person(person.id) or person
    notice = DOES_NOT_COUNT if seated.latecomer else None if seated.left_at is None else STILL_LAST
    await ctx.show_panel(table, notice and ctx.words.say(notice))


async def _change_lobby(ctx: Context, table: Table, change: Change) -> None:
    """The tap was on the lobby itself, or on the host's page of options."""
    table = await ctx.change(table, change)
    if ctx.reply.is_on_a_private_message:
        await ctx.reply.show(options(ctx.words, table_view(table)))
    else:
        await _show_lobby(ctx, table)


async def _show_lobby(ctx: Context, table: Table) -> None:
    await ctx.show_table(table)
    # A panel that comes later must not be the answer to a failed interaction.
    if ctx.reply.answered:
        ctx.services.panels.promise(table, ctx.caller.id, ctx.reply.token)


async def _watchers(ctx: Context) -> dict[int, str]:
    names = await waiting.those_waiting(ctx.database, ctx.channel_id, ctx.now)
    free = [
        each
        for each in names
        if ctx.tables.has_room_for(each) and not await is_banned(ctx.database, ctx.guild_id, each)
    ]
    here = await ctx.services.gate.still_there(ctx.guild_id, ctx.channel_id, free)
    return {each: names[each] for each in here}


def _lobby_here(ctx: Context) -> Table | None:
    table = ctx.tables.at(ctx.channel_id)
    return table if table and table.stage is Stage.LOBBY else None
