"""Running a game: leaving, kicking, pausing and stopping."""

from functools import partial

from bot.commands import nights
from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.table.finding import at_table, table_to_play_at
from bot.commands.table.names import look_up_names
from bot.display.solo.games import given_up
from bot.display.table import pages
from bot.display.table.panel import gone
from bot.display.taps import Action
from bot.tables import seating, stopping
from bot.tables.players import Person, Player
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from bot.tables.views import table_view
from game.phrases import find_players, names_in_full


@at_table()
async def show(ctx: Context, table: Table) -> None:
    await ctx.show_table(table)


@button(Action.OFFER_LEAVE)
@at_table()
async def offer_leave(ctx: Context, table: Table) -> None:
    cost = seating.cost_of_leaving(seating.leave(table, ctx.caller), ctx.caller.id)
    await ctx.reply.show(pages.confirm_leaving(ctx.words, table_view(table), cost))


@button(Action.QUIT)
@at_table()
async def leave(ctx: Context, table: Table) -> None:
    table = await ctx.change(table, partial(seating.leave, caller=ctx.caller))
    if not table.dealt:
        await ctx.show_table(table)
    elif table.mode.private and not table.mode.shared_deal:
        await ctx.reply.show(given_up(ctx.words, table_view(table)))
    elif table.stage is Stage.CLOSED and not table.mode.shared_deal:
        await ctx.reply.show(gone(ctx.words, table.id, seating.Cost.NOTHING))
    else:
        await ctx.show_panel(table)


async def kick(ctx: Context, typed: str) -> None:
    night = ctx.services.nights.at(ctx.channel_id)
    if night and not ctx.tables.at(ctx.channel_id):
        await nights.take_off(ctx, night, typed)
    else:
        await _kick_from_the_table(ctx, typed)


@at_table()
async def _kick_from_the_table(ctx: Context, table: Table, typed: str) -> None:
    def named(table: Table) -> list[int]:
        view = table_view(table)
        return find_players(typed, view.seat_names, ctx.vocabulary(table), absent=view.absent)

    stopping.check_runs_the_table(table, ctx.caller)
    seats = named(table) or named(table := await look_up_names(ctx, table))
    if len(seats) != 1:
        raise Refused(Refusal.NO_SUCH_PLAYER)
    view, player = table_view(table), table.players[seats[0]]
    if names_in_full(typed, view.seat_names[seats[0]]):
        await _kick(ctx, table, player)
    else:
        # A kick that would be refused is refused now, and not after the question.
        seating.kick(table, ctx.caller, player)
        await ctx.reply.private(pages.confirm_kick(ctx.words, view, seats[0]))


@button(Action.KICK)
@at_table()
async def confirm_kick(ctx: Context, table: Table) -> None:
    for player in table.players:
        if ctx.tap.detail == (str(player.id) if isinstance(player, Person) else player.name):
            return await _kick(ctx, table, player)
    raise Refused(Refusal.NO_SUCH_PLAYER)


async def _kick(ctx: Context, table: Table, player: Player) -> None:
    table = await ctx.change(table, partial(seating.kick, caller=ctx.caller, player=player))
    if ctx.reply.tapped:
        await ctx.reply.show(pages.kicked(ctx.words, table_view(table), player.name))
    else:
        await ctx.show_table(table)


@button(Action.PAUSE)
@at_table()
async def pause(ctx: Context, table: Table) -> None:
    await ctx.show_table(await ctx.change(table, partial(stopping.pause, caller=ctx.caller)))


@button(Action.RESUME)
@at_table()
async def resume(ctx: Context, table: Table) -> None:
    def resumed(now: Table) -> Table:
        # Coming back is enough to resume a game that paused because everyone was away.
        back = seating.come_back(now, ctx.caller.id)
        return back if back.stage is not now.stage else stopping.resume(back, ctx.caller)

    await ctx.show_table(await ctx.change(table, resumed))


@button(Action.NOTES)
@at_table()
async def switch_notes(ctx: Context, table: Table) -> None:
    switch = partial(stopping.switch_notes, caller=ctx.caller, on=ctx.tap.detail == "on")
    await ctx.show_table(await ctx.change(table, switch))


@button(Action.OFFER_STOP)
async def offer_stop(ctx: Context) -> None:
    own = None if ctx.reply.tapped else await _own_game_to_stop(ctx)
    if own:
        await ctx.reply.show(pages.confirm_stopping_own(ctx.words, table_view(own)))
    else:
        await _offer_to_stop_the_table(ctx)


async def _own_game_to_stop(ctx: Context) -> Table | None:
    """A host or moderator means the table, unless it is a lobby that they have turned away from."""
    own = await table_to_play_at(ctx.services, ctx.channel_id, ctx.caller.id)
    if not own or not own.mode.private:
        return None
    here = ctx.tables.at(ctx.channel_id)
    if not here or not (ctx.caller.moderator or ctx.caller.id == here.host):
        return own
    opened_at = here.unix_time - here.now
    return own if not here.dealt and own.looked_at > opened_at else None


@at_table()
async def _offer_to_stop_the_table(ctx: Context, table: Table) -> None:
    decisive = stopping.would_stop(table, ctx.caller)
    await ctx.reply.show(pages.confirm_stop(ctx.words, table_view(table), decisive=decisive))


@button(Action.STOP)
@at_table()
async def stop(ctx: Context, table: Table) -> None:
    table = await ctx.change(table, partial(stopping.stop, caller=ctx.caller))
    await ctx.reply.show(pages.latest_event(ctx.words, table_view(table)))
