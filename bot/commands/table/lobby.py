"""Opening a table, and its lobby."""

import discord

from bot.commands.bans import refuse_if_banned
from bot.commands.context import Context
from bot.display import refusals
from bot.display.layout import Private
from bot.display.solo.lesson import offer_of_a_lesson
from bot.display.table.lobby import options
from bot.display.table.panel import DOES_NOT_COUNT
from bot.display.table.setup import with_choice
from bot.display.taps import Action, Tap
from bot.storage.queries import waiting
from bot.storage.queries.bans import is_banned
from bot.storage.queries.history import LineUp, line_up
from bot.storage.queries.preferences import load_preferences, load_setup
from bot.storage.queries.solo import has_finished_a_game
from bot.tables import deadlines, lobby, seating
from bot.tables.players import Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from bot.tables.views import table_view


async def start(ctx: Context) -> None:
    await _open(ctx, LineUp(await load_setup(ctx.database, ctx.guild_id), 0, ()))


async def rematch(ctx: Context, tap: Tap) -> None:
    if not (previous := await line_up(ctx.database, tap.table_id)):
        raise Refused(Refusal.OLD_BUTTON)
    if not _has_lobby(ctx):
        try:
            return await _open(ctx, previous)
        except Refused:
            # Someone else's tap may have opened it first.
            if not _has_lobby(ctx):
                raise
    return await join(ctx)


async def join(ctx: Context) -> None:
    await refuse_if_banned(ctx)
    was_dealt = ctx.table.stage is not Stage.LOBBY
    person, shuffler = await newcomer(ctx), ctx.services.shuffler
    table = await ctx.change(
        lambda now: lobby.deal_if_all_back(seating.join(now, person), shuffler)
    )
    if not was_dealt:
        await _show_lobby(ctx, table)
        await offer_a_lesson(ctx)
    else:
        late = any(each.latecomer and each.id == person.id for each in table.people)
        await ctx.show_panel(table, ctx.words.say(DOES_NOT_COUNT) if late else None)


async def join_lobby(ctx: Context) -> None:
    lobby.check_open(ctx.table)
    await join(ctx)


async def deal(ctx: Context) -> None:
    shuffler = ctx.services.shuffler
    await _show_lobby(ctx, await ctx.change(lambda table: lobby.deal(table, ctx.caller, shuffler)))


async def show_options(ctx: Context) -> None:
    lobby.hosted_by(ctx.tables.up_to_now(ctx.table), ctx.caller)
    await ctx.reply.private(options(ctx.words, table_view(ctx.table)))


async def tap_in_lobby(ctx: Context, tap: Tap) -> None:
    """A tap on the lobby itself, or on the host's page of options."""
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
        return lobby.set_up(table, caller, with_choice(table.setup, tap.detail, choice))

    table = ctx.table_of(tap)
    try:
        table = await ctx.change(change)
    except Refused:
        if choice:  # Otherwise the caller's menu goes on showing what was refused.
            await ctx.services.live_tables.update(table, ctx.reply)
        raise
    if ctx.reply.is_on_a_private_message:
        await ctx.reply.show(options(ctx.words, table_view(table)))
    else:
        await _show_lobby(ctx, table)


async def _open(ctx: Context, wanted: LineUp) -> None:
    check_invited(ctx)
    await refuse_if_banned(ctx)
    if missing := missing_permissions(ctx.interaction):
        await ctx.reply.private(refusals.missing_permissions(ctx.words, missing))
        return
    host, watchers = await newcomer(ctx), await _watchers(ctx)
    language = await ctx.public_language()
    if ctx.tables.at(ctx.channel_id):
        await ctx.change(deadlines.make_way)
    table = Table(
        id=ctx.interaction.id,
        guild_id=ctx.guild_id,
        channel_id=ctx.channel_id,
        host=host.id,
        setup=wanted.setup,
        players=(host,),
        timings=ctx.services.timings,
        language=language,
        pictures=ctx.interaction.app_permissions.attach_files,
        rematch_players=wanted.people,
    )
    seats = min(1 + wanted.seats - len(wanted.people), wanted.setup.rules.most_seats)
    table = lobby.with_those_waiting(lobby.filled(table, seats), watchers)
    table = await ctx.tables.open(lobby.deal_if_all_back(table, ctx.services.shuffler))
    await _show_lobby(ctx, table)
    await offer_a_lesson(ctx)
    if watchers:
        await waiting.stop_waiting(ctx.database, ctx.channel_id, [each.id for each in table.people])
    if not table.pictures:
        await ctx.reply.private(Private([ctx.words.say(refusals.NO_PICTURES)]))


def check_invited(ctx: Context) -> None:
    """Otherwise a game could not be announced, and its server would be swept as removed."""
    if not ctx.interaction.client.get_guild(ctx.guild_id):
        raise Refused(Refusal.NOT_INVITED)


async def offer_a_lesson(ctx: Context) -> None:
    if not await has_finished_a_game(ctx.database, ctx.caller.id):
        await ctx.reply.private(offer_of_a_lesson(ctx.words))


async def _show_lobby(ctx: Context, table: Table) -> None:
    await ctx.show_table(table)
    # A panel that comes later must not be the answer to a failed interaction.
    if ctx.reply.answered:
        ctx.services.panels.promise(table, ctx.caller.id, ctx.reply.token)


async def newcomer(ctx: Context) -> Person:
    caller = ctx.caller
    preferences = await load_preferences(ctx.database, caller.id)
    return Person(
        caller.id, caller.name, preferences, also=(caller.username,), locale=caller.locale
    )


async def _watchers(ctx: Context) -> list[Person]:
    names = await waiting.those_waiting(ctx.database, ctx.channel_id, ctx.services.clock.unix())
    return [
        Person(user_id, name, await load_preferences(ctx.database, user_id))
        for user_id, name in names.items()
        if ctx.tables.has_room_for(user_id)
        and not await is_banned(ctx.database, ctx.guild_id, user_id)
    ]


def _has_lobby(ctx: Context) -> bool:
    table = ctx.tables.at(ctx.channel_id)
    return table is not None and table.stage is Stage.LOBBY


def missing_permissions(interaction: discord.Interaction) -> list[str]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages")
    return [name for name in needed if not getattr(interaction.app_permissions, name)]
