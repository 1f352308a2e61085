"""Solo games and the lesson, and what the daily deal shares with them."""

from collections.abc import Callable
from contextlib import suppress

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.table.finding import at_table, welcome
from bot.commands.table.lobby import newcomer, offer_a_lesson
from bot.display.names import escape, without_mark
from bot.display.solo import games as display
from bot.display.solo.advice import hint_text
from bot.display.taps import Action, Draft, Hint
from bot.storage.queries import erasure
from bot.storage.queries import solo as stored
from bot.tables import solo as tables
from bot.tables import turns
from bot.tables.events import TableEventKind
from bot.tables.modes import LESSON, SOLO, Mode
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from bot.tables.views import table_view
from game.computer import LEVELS, Level


async def solo(ctx: Context, named: str | None) -> None:
    level, going = _level(named), await own_table(ctx, SOLO)
    if going and level not in (None, going.setup.level):
        assert level
        await ctx.reply.show(display.switching(ctx.words, table_view(going), level))
        return
    chosen = level or await _first_unbeaten(ctx)
    await _play(ctx, going, lambda blank: tables.solo(blank, chosen, ctx.services.shuffler))
    if not going:
        await offer_a_lesson(ctx)


@button(Action.SOLO)
async def tap_solo(ctx: Context) -> None:
    """A button that names a game gives that one up for the new one."""
    if (going := await own_table(ctx, SOLO)) and going.id == ctx.tap.table_id:
        await _give_up(ctx, going)
    await solo(ctx, ctx.tap.detail)


@button(Action.LEARN)
async def learn(ctx: Context) -> None:
    await _play(ctx, await own_table(ctx, LESSON), tables.taught)


@button(Action.HINT)
@at_table()
async def hint(ctx: Context, table: Table) -> None:
    turns.check_turn(table, ctx.caller.id, ctx.tap.move_number)
    if not table.mode.hints:
        raise Refused(Refusal.OLD_BUTTON)
    advice = await ctx.services.thinker.hint(table.view_for(ctx.caller.id))
    names = [escape(without_mark(label)) for label in table_view(table).labels]
    text = hint_text(ctx.words, advice, names)
    await ctx.show_panel(table, draft=Draft(hint=Hint(text, advice.move)))


async def games(ctx: Context) -> None:
    views = list(map(table_view, await open_games_of(ctx)))
    await ctx.reply.private(display.open_games(ctx.words, views, ctx.caller.id))


async def open_games_of(ctx: Context) -> list[Table]:
    """Wherever the caller is seated, in any process."""
    user_id = ctx.caller.id
    await ctx.tables.load_private(user_id)
    elsewhere = await erasure.tables_elsewhere(ctx.database, user_id, ctx.tables.timings)
    known = [*map(ctx.tables.up_to_now, ctx.tables.involving(user_id)), *elsewhere]
    return [each for each in known if each.person(user_id) and each.stage is not Stage.CLOSED]


async def own_table(ctx: Context, mode: Mode) -> Table | None:
    own, guild_id = await ctx.tables.private_games(ctx.caller.id), ctx.joined_guild_id or 0
    return next((each for each in own if tables.fills(each, mode, guild_id)), None)


def _level(name: str | None) -> Level | None:
    return next((level for level in LEVELS if level == name), None)


async def _first_unbeaten(ctx: Context) -> Level:
    record = await stored.practice_record(ctx.database, ctx.caller.id)
    beaten = [at for at, level in enumerate(LEVELS) if level in record and record[level].wins]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


async def _play(ctx: Context, going: Table | None, make: Callable[[Table], Table]) -> None:
    await show_game(ctx, going or await open_game(ctx, make))


async def open_game(ctx: Context, make: Callable[[Table], Table]) -> Table:
    table = make(await blank_table(ctx))
    try:
        return await ctx.tables.open(table)
    except Refused:
        # A double tap has opened it already.
        if twin := await own_table(ctx, table.mode):
            return twin
        raise


async def blank_table(ctx: Context) -> Table:
    guild_id = ctx.joined_guild_id or ctx.database.shards.no_server
    return tables.blank(ctx.interaction.id, guild_id, await newcomer(ctx), ctx.tables.timings)


async def show_game(ctx: Context, table: Table, notice: str | None = None) -> None:
    table = await welcome(ctx, table)
    await ctx.show_panel(await ctx.tables.change(table, tables.looked_at), notice)


async def _give_up(ctx: Context, table: Table) -> None:
    with suppress(Refused):
        await ctx.tables.change(table, lambda now: now.closed(TableEventKind.REPLACED))
