"""A turn, typed or tapped."""

from typing import get_args

from bot.commands.context import Context
from bot.display import refusals
from bot.display.hand import what_came_of
from bot.display.layout import Private
from bot.display.taps import Tap
from bot.tables import clock, turns
from bot.tables.choices import SetPlan
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from bot.tables.views import table_view
from game.moves import Ask
from game.phrases import PartialAsk, means_all, read_ask, read_rank


async def hand(ctx: Context) -> None:
    await ctx.reply.show(ctx.panel(ctx.table))


async def ask(ctx: Context, request: str) -> None:
    table, user_id = ctx.table, ctx.caller.id
    turns.check_turn(table, user_id, table.step)
    seats = table_view(table).seat_names
    ctx.half_made = read_ask(request, seats, table.seat_of(user_id), ctx.words.vocabulary)
    if not (move := ctx.half_made.ask):
        await ctx.reply.private(ctx.panel(table, ctx.words.say(refusals.UNCLEAR_ASK)))
        return
    outcome = await _ask(ctx, table, table.step, move)
    await ctx.announce()
    await ctx.reply.private(outcome)


async def lay(ctx: Context, typed: str | None) -> None:
    user_id, step, vocabulary = ctx.caller.id, ctx.table.step, ctx.words.vocabulary
    every_set = not typed or not typed.strip() or means_all(typed, vocabulary)
    rank = None if every_set else read_rank(typed or "", vocabulary)
    if not rank and not every_set:
        await ctx.reply.private(Private([ctx.words.say(refusals.UNCLEAR_RANK)]))
        return
    table = await ctx.change(lambda table: turns.lay(table, user_id, step, rank))
    await ctx.announce()
    if table.person_to_move and table.person_to_move.id == user_id:
        await ctx.reply.private(ctx.panel(table))


async def keep(ctx: Context) -> None:
    await _keep(ctx, ctx.table.step)


async def skip(ctx: Context) -> None:
    await ctx.change(lambda table: clock.skip(table, ctx.caller))


async def tap_choose(ctx: Context, tap: Tap) -> None:
    table = ctx.table_of(tap)
    fresh = tap.step == table.step
    if not fresh and tap.ask != PartialAsk():
        raise Refused(Why.MOVED_ON)
    ctx.half_made = tap.ask
    await ctx.reply.show(ctx.panel(table), same_picture=fresh)


async def tap_ask(ctx: Context, tap: Tap) -> None:
    if not (move := tap.ask.ask):
        raise Refused(Why.OLD_BUTTON)
    plan = next((plan for plan in get_args(SetPlan) if tap.detail.endswith(plan)), None)
    table = ctx.table_of(tap)
    turns.check_turn(table, ctx.caller.id, tap.step)
    await ctx.reply.show(await _ask(ctx, table, tap.step, move, plan))


async def tap_lay(ctx: Context, tap: Tap) -> None:
    ctx.table_of(tap)
    user_id, rank = ctx.caller.id, ctx.choice or None
    table = await ctx.change(lambda table: turns.lay(table, user_id, tap.step, rank))
    await ctx.reply.show(ctx.panel(table, ctx.words.say("⭐ Laid.")))


async def tap_keep(ctx: Context, tap: Tap) -> None:
    ctx.table_of(tap)
    await _keep(ctx, tap.step)


async def _ask(
    ctx: Context, before: Table, step: int, move: Ask, plan: SetPlan | None = None
) -> Private:
    """Makes the ask, and returns what the asker alone may learn of it."""
    after = await ctx.change(lambda table: turns.ask(table, ctx.caller.id, step, move, plan))
    ctx.half_made = PartialAsk()
    return ctx.panel(after, what_came_of(ctx.words, turns.view_after(before, move)))


async def _keep(ctx: Context, step: int) -> None:
    table = await ctx.change(lambda table: turns.keep(table, ctx.caller.id, step))
    # Private first: Discord would head a public answer with "used /keep".
    await ctx.reply.show(ctx.panel(table, ctx.words.say("🤫 Kept.")))
