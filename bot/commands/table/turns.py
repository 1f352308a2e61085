"""A turn, typed or tapped."""

from bot.commands.context import Context
from bot.commands.table import watching
from bot.commands.table.names import look_up_names
from bot.display import refusals
from bot.display.layout import Private
from bot.display.taps import Draft, Tap
from bot.tables import deadlines, turns
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Table
from bot.tables.views import table_view
from game.phrases import PartialAsk, means_all, read_ask, read_rank


async def hand(ctx: Context) -> None:
    ctx.aim_at_own_game()
    await _panel_or_view(ctx)


async def play(ctx: Context, tap: Tap) -> None:
    """Release 1 left a Play button on every message, and any of them opens the channel's game."""
    ctx.aimed_at = tap.table_id
    await _panel_or_view(ctx)


async def _panel_or_view(ctx: Context) -> None:
    if not ctx.table.person(ctx.caller.id):
        await watching.show(ctx)
    elif ctx.table.kind.is_private:
        await ctx.show_panel(await ctx.change(lambda table: table))
    else:
        await ctx.show_panel(ctx.table)


async def ask(ctx: Context, request: str) -> None:
    ctx.aim_at_own_game()
    table, user_id = ctx.table, ctx.caller.id
    turns.check_turn(table, user_id, table.step)
    typed = _read(ctx, table, request)
    if typed.target is None:
        typed = _read(ctx, await look_up_names(ctx), request)
    ctx.draft = Draft(typed)
    if not (move := typed.ask):
        only_the_count = typed.target is not None and typed.rank
        await ctx.show_panel(table, None if only_the_count else ctx.words.say(refusals.UNCLEAR_ASK))
        return
    await _typed(ctx, await ctx.change(lambda now: turns.ask(now, user_id, table.step, move)))


async def lay(ctx: Context, typed: str | None) -> None:
    ctx.aim_at_own_game()
    user_id, step, vocabulary = ctx.caller.id, ctx.table.step, ctx.vocabulary
    every_set = means_all(typed or "", vocabulary)
    rank = None if every_set else read_rank(typed or "", vocabulary)
    if not rank and not every_set:
        await ctx.reply.private(Private([ctx.words.say(refusals.UNCLEAR_RANK)]))
        return
    await _typed(ctx, await ctx.change(lambda table: turns.lay(table, user_id, step, rank)))


async def keep(ctx: Context) -> None:
    ctx.aim_at_own_game()
    step = ctx.table.step
    table = await ctx.change(lambda table: turns.keep(table, ctx.caller.id, step))
    # Never answered in public, where Discord would head it with "used /keep".
    await ctx.show_panel(table, ctx.words.say("🤫 Kept."), moved_by_tap=False)


async def skip(ctx: Context) -> None:
    await ctx.show_table(await ctx.change(lambda table: deadlines.skip(table, ctx.caller)))


async def tap_choose(ctx: Context, tap: Tap) -> None:
    table, draft = ctx.table_of(tap), Draft.read(tap.detail, ctx.choice)
    if tap.step != table.step and draft.ask != PartialAsk():
        raise Refused(Refusal.MOVED_ON)
    ctx.draft = draft
    await ctx.show_panel(table)


async def tap_ask(ctx: Context, tap: Tap) -> None:
    draft, user_id = Draft.read(tap.detail), ctx.caller.id
    if not (move := draft.ask.ask):
        raise Refused(Refusal.OLD_BUTTON)
    ctx.table_of(tap)
    table = await ctx.change(lambda table: turns.ask(table, user_id, tap.step, move, draft.plan))
    await ctx.show_panel(table, moved_by_tap=True)


async def tap_lay(ctx: Context, tap: Tap) -> None:
    ctx.table_of(tap)
    user_id, rank = ctx.caller.id, ctx.choice or None
    table = await ctx.change(lambda table: turns.lay(table, user_id, tap.step, rank))
    await ctx.show_panel(table, moved_by_tap=True)


async def tap_keep(ctx: Context, tap: Tap) -> None:
    ctx.table_of(tap)
    table = await ctx.change(lambda table: turns.keep(table, ctx.caller.id, tap.step))
    await ctx.show_panel(table, ctx.words.say("🤫 Kept."), moved_by_tap=True)


def _read(ctx: Context, table: Table, request: str) -> PartialAsk:
    seats, asker = table_view(table).seat_names, table.seat_of(ctx.caller.id)
    return read_ask(request, seats, asker, ctx.vocabulary)


async def _typed(ctx: Context, table: Table) -> None:
    ctx.draft = Draft()
    await ctx.services.calls.answer_with_the_call(table, ctx.reply)
    await ctx.show_panel(table, moved_by_tap=False)
