"""Opening a table, taking and leaving seats, and running the game."""

import discord

from bot.commands.context import Context
from bot.display import pages, refusals
from bot.display.channel import overview
from bot.display.layout import Private, Public
from bot.display.lobby import lobby as lobby_message
from bot.display.setup import with_choice
from bot.display.taps import Action, Tap
from bot.standings.verdicts import judge
from bot.storage.history import LineUp, line_up
from bot.storage.preferences import load_preferences, load_setup
from bot.tables import clock, lobby, seating, stopping
from bot.tables.players import Person
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage, Table
from bot.tables.views import table_view
from game.phrases import find_players


async def start(ctx: Context) -> None:
    await _open(ctx, LineUp(await load_setup(ctx.database, ctx.guild_id), 0, ()))


async def rematch(ctx: Context, tap: Tap) -> None:
    if not (previous := await line_up(ctx.database, tap.table_id)):
        raise Refused(Why.OLD_BUTTON)
    if not _has_lobby(ctx):
        try:
            return await _open(ctx, previous)
        except Refused:
            # Someone else's tap may have opened it first.
            if not _has_lobby(ctx):
                raise
    return await join(ctx)


async def join(ctx: Context) -> None:
    was_dealt = ctx.table.stage is not Stage.LOBBY
    table = await _join(ctx)
    if was_dealt:
        person = table.person(ctx.caller.id)
        note = ctx.words.say(refusals.DOES_NOT_COUNT) if person and person.latecomer else None
        await ctx.announce()
        await ctx.reply.private(ctx.panel(table, note))
    await _repost(ctx, table)


async def leave(ctx: Context) -> None:
    table = await ctx.change(lambda table: seating.leave(table, ctx.caller))
    if table.dealt and table.stage is not Stage.CLOSED:
        cost = seating.cost_of_leaving(table, ctx.caller.id)
        await ctx.announce()
        await ctx.reply.private(pages.left(ctx.words, table_view(table), cost))
    await _repost(ctx, table)


async def deal(ctx: Context) -> None:
    await ctx.change(lambda table: lobby.deal(table, ctx.caller, ctx.services.shuffler))


async def show(ctx: Context) -> None:
    view = table_view(ctx.table)
    await ctx.reply.public((overview if view.dealt else lobby_message)(ctx.words, view))


async def kick(ctx: Context, typed: str) -> None:
    ctx.table.check_host(ctx.caller)
    seats = find_players(typed, table_view(ctx.table).seat_names, ctx.words.vocabulary)
    if len(seats) != 1:
        raise Refused(Why.NO_SUCH_PLAYER)
    player = ctx.table.players[seats[0]]
    await _repost(ctx, await ctx.change(lambda table: seating.kick(table, ctx.caller, player)))


async def pause(ctx: Context) -> None:
    await ctx.change(lambda table: stopping.pause(table, ctx.caller))


async def resume(ctx: Context) -> None:
    # Coming back from being away has already resumed a game that paused for that reason.
    if not (ctx.table.stage is Stage.PLAYING and ctx.table.is_calling):
        await ctx.change(lambda table: stopping.resume(table, ctx.caller))


async def offer_stop(ctx: Context) -> None:
    table = ctx.tables.up_to_now(ctx.table)
    decisive = stopping.would_stop(table, ctx.caller)
    counts = bool(judge(stopping.stopped_by(table, ctx.caller)))
    question = pages.confirm_stop(ctx.words, table_view(table), decisive=decisive, counts=counts)
    await ctx.reply.private(question)


async def stop(ctx: Context) -> None:
    await ctx.change(lambda table: stopping.stop(table, ctx.caller))
    await ctx.reply.show(pages.done(ctx.words))


async def tap_in_lobby(ctx: Context, tap: Tap) -> None:
    """Makes the change, and redraws the lobby where it stands."""
    caller, choice = ctx.caller, ctx.choice

    def change(table: Table) -> Table:
        # A late tap on Leave must not forfeit a game that has just been dealt.
        lobby.check_open(table)
        match tap.action:
            case Action.LEAVE:
                return seating.leave(table, caller)
            case Action.ADD_COMPUTER:
                return lobby.add_computer(table, caller)
            case Action.REMOVE_COMPUTER:
                return lobby.remove_computer(table, caller)
            case Action.HOUSE_RULE:
                return lobby.set_up(table, caller, with_choice(table.setup, tap.detail, choice))
        return lobby.deal(table, caller, ctx.services.shuffler)

    table = ctx.table_of(tap)
    try:
        table = await (_join(ctx) if tap.action is Action.JOIN else ctx.change(change))
    except Refused:
        if choice:  # Otherwise the caller's menu goes on showing what was refused.
            await ctx.reply.update(_lobby(ctx, table))
        raise
    await ctx.reply.update(_lobby(ctx, table))


async def _open(ctx: Context, wanted: LineUp) -> None:
    if not ctx.interaction.client.get_guild(ctx.guild_id):
        # Its games could not be announced, and would be swept as if the bot had been removed.
        raise Refused(Why.NOT_INVITED)
    if missing := _missing_permissions(ctx.interaction):
        await ctx.reply.private(refusals.missing_permissions(ctx.words, missing))
        return
    host = await _newcomer(ctx)
    if ctx.tables.at(ctx.channel_id):
        await ctx.change(clock.make_way)
        await ctx.announce()
    table = Table(
        id=ctx.interaction.id,
        guild_id=ctx.guild_id,
        channel_id=ctx.channel_id,
        host=host.id,
        setup=wanted.setup,
        players=(host,),
        timings=ctx.services.timings,
        pictures=ctx.interaction.app_permissions.attach_files,
        rematch_players=wanted.people,
    )
    seats = min(1 + wanted.seats - len(wanted.people), wanted.setup.rules.most_seats)
    table = await ctx.open(
        lobby.deal_if_all_back(lobby.filled(table, seats), ctx.services.shuffler)
    )
    await _repost(ctx, table)
    if not table.pictures:
        await ctx.reply.private(Private([ctx.words.say(refusals.NO_PICTURES)]))


async def _join(ctx: Context) -> Table:
    person, shuffler = await _newcomer(ctx), ctx.services.shuffler
    return await ctx.change(lambda now: lobby.deal_if_all_back(seating.join(now, person), shuffler))


async def _newcomer(ctx: Context) -> Person:
    caller = ctx.caller
    return Person(caller.id, caller.name, await load_preferences(ctx.database, caller.id))


async def _repost(ctx: Context, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        await ctx.reply.public(_lobby(ctx, table))


def _lobby(ctx: Context, table: Table) -> Public:
    return lobby_message(ctx.words, table_view(table))


def _has_lobby(ctx: Context) -> bool:
    table = ctx.tables.at(ctx.channel_id)
    return table is not None and table.stage is Stage.LOBBY


def _missing_permissions(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return [name for name in needed if not getattr(interaction.app_permissions, name)]
