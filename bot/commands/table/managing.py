"""Running a game: leaving, kicking, pausing and stopping."""

from bot.commands.context import Context
from bot.commands.table.names import look_up_names
from bot.display.table import pages
from bot.display.taps import Tap
from bot.standings.verdicts import judge
from bot.tables import seating, stopping
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from bot.tables.views import table_view
from game.phrases import find_players


async def show(ctx: Context) -> None:
    await ctx.show_table(ctx.table)


async def offer_leave(ctx: Context) -> None:
    cost = seating.cost_of_leaving(seating.leave(ctx.table, ctx.caller), ctx.caller.id)
    await ctx.reply.show(pages.confirm_leaving(ctx.words, table_view(ctx.table), cost))


async def leave(ctx: Context) -> None:
    table = await ctx.change(lambda table: seating.leave(table, ctx.caller))
    if table.dealt:
        cost = seating.cost_of_leaving(table, ctx.caller.id)
        await ctx.reply.show(pages.left(ctx.words, table_view(table), cost))
    else:
        await ctx.show_table(table)


async def kick(ctx: Context, typed: str) -> None:
    def named(table: Table) -> list[int]:
        return find_players(typed, table_view(table).seat_names, ctx.vocabulary)

    ctx.table.check_host(ctx.caller)
    seats = named(ctx.table) or named(await look_up_names(ctx))
    if len(seats) != 1:
        raise Refused(Refusal.NO_SUCH_PLAYER)
    player = ctx.table.players[seats[0]]
    await ctx.show_table(await ctx.change(lambda table: seating.kick(table, ctx.caller, player)))


async def pause(ctx: Context) -> None:
    await ctx.show_table(await ctx.change(lambda table: stopping.pause(table, ctx.caller)))


async def resume(ctx: Context) -> None:
    # Coming back from being away has already resumed a game that paused for that reason.
    if not (ctx.came_back and ctx.table.stage is Stage.PLAYING):
        await ctx.change(lambda table: stopping.resume(table, ctx.caller))
    await ctx.show_table(ctx.table)


async def switch_notes(ctx: Context, tap: Tap) -> None:
    ctx.table_of(tap)
    on = tap.detail == "on"
    await ctx.show_table(
        await ctx.change(lambda now: stopping.switch_notes(now, ctx.caller, on=on))
    )


async def offer_stop(ctx: Context) -> None:
    table = ctx.tables.up_to_now(ctx.table)
    decisive = stopping.would_stop(table, ctx.caller)
    counts = bool(judge(stopping.stopped_by(table, ctx.caller)))
    question = pages.confirm_stop(ctx.words, table_view(table), decisive=decisive, counts=counts)
    await ctx.reply.show(question)


async def stop(ctx: Context) -> None:
    table = await ctx.change(lambda table: stopping.stop(table, ctx.caller))
    await ctx.reply.show(pages.latest_note(ctx.words, table_view(table)))
