"""A turn, typed or tapped."""

from dataclasses import replace
from functools import partial

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.preferences import prefer
from bot.commands.table.finding import at_table, show_to_a_watcher
from bot.commands.table.names import look_up_names
from bot.display import refusals
from bot.display.layout import Private
from bot.display.table.choosing import ALWAYS
from bot.display.taps import Action, Draft
from bot.running.open_tables import Change
from bot.storage.queries.preferences import load_preferences
from bot.tables import deadlines, turns
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from bot.tables.views import table_view
from game.cards import RANKS
from game.errors import IllegalMove
from game.moves import Ask, End, Lay
from game.phrases import PartialAsk, means_all, read_ask, read_rank


@button(Action.PLAY)
@at_table(wakes=True, own_game=True)
async def hand(ctx: Context, table: Table) -> None:
    if table.person(ctx.caller.id):
        if table.mode.private:  # Looking at one brings it to the front.
            table = await ctx.change(table, lambda now: now)
        await ctx.show_panel(table)
    else:
        await show_to_a_watcher(ctx, table)


@at_table(wakes=True, own_game=True)
async def ask(ctx: Context, table: Table, request: str) -> None:
    user_id, move_number = ctx.caller.id, turns.moves_known(table, ctx.caller.id)
    turns.check_turn(table, user_id, move_number)
    if (typed := _read(ctx, table, request)).target is None:
        typed = _read(ctx, table := await look_up_names(ctx, table), request)
    if fault := turns.fault_in(typed, table.view_for(user_id)):
        notice = refusals.explain(ctx.words, IllegalMove(fault), table_view(table))
        await ctx.show_panel(table, notice, Draft(typed))
    elif move := typed.ask:
        await _move(ctx, table, lambda now: turns.ask(now, user_id, move_number, move))
    else:
        only_the_count = typed.target is not None and typed.rank
        unclear = None if only_the_count else ctx.words.say(refusals.UNCLEAR_ASK)
        await ctx.show_panel(table, unclear, Draft(typed))


@at_table(wakes=True, own_game=True)
async def lay(ctx: Context, table: Table, typed: str | None) -> None:
    user_id, vocabulary = ctx.caller.id, ctx.vocabulary(table)
    every_set = means_all(typed or "", vocabulary)
    rank = None if every_set else read_rank(typed or "", vocabulary)
    if not rank and not every_set:
        await ctx.reply.private(Private([ctx.words.say(refusals.UNCLEAR_RANK)]))
        return
    move_number = turns.moves_known(table, user_id)
    await _move(ctx, table, lambda now: turns.lay(now, user_id, move_number, rank))


@button(Action.KEEP)
@at_table(wakes=True, own_game=True)
async def keep(ctx: Context, table: Table) -> None:
    user_id = ctx.caller.id
    move_number = ctx.tap.move_number if ctx.reply.tapped else turns.moves_known(table, user_id)
    kept = ctx.words.say("You kept your set, and nobody was told.")
    await _move(ctx, table, lambda now: turns.keep(now, user_id, move_number), End, kept)


@button(Action.SKIP)
@at_table(wakes=True)
async def skip(ctx: Context, table: Table) -> None:
    await ctx.show_table(await ctx.change(table, partial(deadlines.skip, caller=ctx.caller)))


@button(Action.CHOOSE)
@at_table(wakes=True)
async def choose(ctx: Context, table: Table) -> None:
    draft = Draft.read(ctx.tap.detail, ctx.choice)
    if ctx.tap.move_number != turns.moves_known(table, ctx.caller.id):
        raise Refused(Refusal.MOVED_ON)
    await ctx.show_panel(table, draft=draft)


@button(Action.ASK)
@at_table(wakes=True)
async def tap_ask(ctx: Context, table: Table) -> None:
    draft, user_id, move_number = Draft.read(ctx.tap.detail), ctx.caller.id, ctx.tap.move_number
    if not (move := draft.ask.ask):
        raise Refused(Refusal.OLD_BUTTON)
    await _move(ctx, table, lambda now: turns.ask(now, user_id, move_number, move), move)


@button(Action.LAY)
@at_table(wakes=True)
async def tap_lay(ctx: Context, table: Table) -> None:
    user_id, move_number = ctx.caller.id, ctx.tap.move_number
    rank = ctx.choice or next((each for each in RANKS if each == ctx.tap.detail), None)
    always, notice = ctx.tap.detail == ALWAYS, None
    if always:
        notice = ctx.words.say("From now on your sets are laid at once. Settings can undo that.")
    await _move(ctx, table, lambda now: turns.lay(now, user_id, move_number, rank), Lay, notice)
    # This comes last, so that a tap that is refused changes no setting.
    if always:
        await prefer(ctx, replace(await load_preferences(ctx.database, user_id), sets="lay"))


async def _move(
    ctx: Context,
    table: Table,
    change: Change,
    meant: Ask | type[Lay | End] | None = None,
    notice: str | None = None,
) -> None:
    """A second tap on a move that the first one made gets the same answer as the first."""

    def once(now: Table) -> Table:
        made = turns.own_move(now, ctx.caller.id, ctx.tap.move_number) if ctx.reply.tapped else None
        return now if made and meant in (made, type(made)) else change(now)

    table = await ctx.change(table, once)
    # The end of a game lays a kept set, so the notice would no longer be true.
    notice = None if table.stage is Stage.CLOSED else notice
    await ctx.show_panel(table, notice, moved_by_tap=bool(ctx.reply.tapped))


def _read(ctx: Context, table: Table, request: str) -> PartialAsk:
    view, asker = table_view(table), table.seat_of(ctx.caller.id)
    return read_ask(request, view.seat_names, asker, ctx.vocabulary(table), absent=view.absent)
