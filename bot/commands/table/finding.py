"""Finds the table that a command or a tap is meant for, and answers any refusal there."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Concatenate, ParamSpec

import discord

from bot.commands.context import Context, Services
from bot.commands.nights import lead_to
from bot.commands.table.names import note_name
from bot.display import refusals
from bot.display.layout import Private
from bot.display.table.panel import watching
from bot.display.taps import Action
from bot.storage.queries import waiting
from bot.tables import deadlines, seating
from bot.tables.lesson import SLIPS
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Place, Table
from bot.tables.views import table_view
from game.errors import IllegalMove

P = ParamSpec("P")
AtTable = Callable[Concatenate[Context, Table, P], Awaitable[None]]
Anywhere = Callable[Concatenate[Context, P], Awaitable[None]]

_ABOUT_A_TURN = (Refusal.NOT_YOUR_TURN, Refusal.MOVED_ON, Refusal.NO_SET, Refusal.PAUSED, *SLIPS)
_LEAVING_THE_MESSAGE_USELESS = (Refusal.NO_TABLE, Refusal.OLD_BUTTON)
_MOVES = (Action.ASK, Action.LAY, Action.KEEP)


def at_table(*, wakes: bool = False, own_game: bool = False) -> Callable[[AtTable[P]], Anywhere[P]]:
    """Gives a handler its table: the one that was tapped, or else the channel's.

    With `own_game`, a command can reach the caller's private game instead. With `wakes`, it
    shows a wish to play, and so resumes a game that paused because everyone was away.
    """

    def decorate(handler: AtTable[P]) -> Anywhere[P]:
        @wraps(handler)
        async def found(ctx: Context, /, *args: P.args, **kwargs: P.kwargs) -> None:
            if not (table := await find_table(ctx, own_game=own_game)):
                return await without_a_table(ctx)
            try:
                await handler(ctx, await welcome(ctx, table, wakes=wakes), *args, **kwargs)
            except (Refused, IllegalMove) as refused:
                await refuse(ctx, refused, ctx.tables.get(table.id))

        return found

    return decorate


async def find_table(ctx: Context, *, own_game: bool = False) -> Table | None:
    """A button that names no table means the channel's, as a command does."""
    if not ctx.tap.table_id:
        if own_game:
            return await table_to_play_at(ctx.services, ctx.channel_id, ctx.caller.id)
        return ctx.tables.at(ctx.channel_id)
    if (here := ctx.tables.at(ctx.channel_id)) and here.id == ctx.tap.table_id:
        return here
    own = await ctx.tables.private_games(ctx.caller.id)
    return next((each for each in own if each.id == ctx.tap.table_id), None)


async def table_to_play_at(services: Services, channel_id: int, user_id: int) -> Table | None:
    """Around a night, someone who has a table in one of its threads is taken to mean that."""
    table = await services.tables.to_play_at(channel_id, user_id)
    if table and table.dealt and not table.mode.private and table.person(user_id):
        return table
    night = services.nights.around(channel_id)
    return None if night and night.match_of(user_id) else table


async def without_a_table(ctx: Context) -> None:
    if moved := _moved_from_here(ctx):
        raise Refused(Refusal.IN_A_THREAD, thread=f"<#{moved.channel_id}>")
    if ctx.reply.tapped:
        raise Refused(Refusal.OLD_BUTTON)
    if not (night := ctx.services.nights.around(ctx.channel_id)):
        raise Refused(Refusal.NO_TABLE) if ctx.joined_guild_id else ctx.no_server
    await lead_to(ctx, night)


def _moved_from_here(ctx: Context) -> Table | None:
    """The game that was tapped, or else one of the caller's, if it has moved to a thread here."""
    tables = ctx.tables
    meant = [tables.peek(ctx.tap.table_id)] if ctx.tap.table_id else tables.involving(ctx.caller.id)
    for table in filter(None, meant):
        thread = ctx.interaction.client.get_channel(table.channel_id)
        below = isinstance(thread, discord.Thread) and thread.parent_id == ctx.channel_id
        if below and table.place is Place.OWN_THREAD:
            return table
    return None


async def welcome(ctx: Context, table: Table, *, wakes: bool = False) -> Table:
    """Takes in the caller's name, and ends their absence."""
    table = await note_name(ctx, table, ctx.caller)
    person = table.person(ctx.caller.id)
    if person and person.away and (wakes or not deadlines.is_abandoned(table)):
        return await ctx.change(table, partial(seating.come_back, user_id=person.id))
    return table


async def refuse(ctx: Context, refused: Refused | IllegalMove, table: Table | None = None) -> None:
    text = refusals.explain(ctx.words, refused, table_view(table) if table else None)
    why = refused.why if isinstance(refused, Refused) else None
    if table and table.dealt and table.person(ctx.caller.id) and why in (None, *_ABOUT_A_TURN):
        await ctx.show_panel(table, text)
    elif table and why is Refusal.NOT_SEATED:
        await show_to_a_watcher(ctx, table, text)
    # A second tap on a game's last move must not replace the ending that the first one brought.
    elif why in _LEAVING_THE_MESSAGE_USELESS and ctx.tap.action not in _MOVES:
        await ctx.reply.show(Private([text]))
    else:
        await ctx.reply.private(Private([text]))


async def show_to_a_watcher(ctx: Context, table: Table, notice: str | None = None) -> None:
    user_id = ctx.caller.id
    gone = table.departure(user_id)
    has_gone = gone or table.was_kicked(user_id)
    page = watching(
        ctx.words,
        table_view(table),
        notice,
        seat_free=seating.can_join(table, user_id) and ctx.tables.has_room_for(user_id),
        late=not gone,
        cost=seating.cost_of_leaving(table, user_id) if has_gone else None,
        waiting=user_id in await waiting.those_waiting(ctx.database, ctx.channel_id, ctx.now),
    )
    await ctx.reply.show(page)
