"""Solo games, the lesson and the daily deal, which are all played in the panel."""

from collections.abc import Callable
from contextlib import suppress

from discord import Thread

from bot.commands.bans import refuse_if_banned
from bot.commands.context import Context
from bot.commands.table.lobby import check_invited, newcomer, offer_a_lesson
from bot.delivery.transport.errors import UNDELIVERED
from bot.display.names import unmarked
from bot.display.solo import games as display
from bot.display.solo.reasons import hint_text
from bot.display.taps import Draft, Tap
from bot.standings.daily import Attempt, DailyDeal, day_at
from bot.storage.queries import erasure
from bot.storage.queries import solo as stored
from bot.storage.queries.preferences import load_zone
from bot.tables import solo as private
from bot.tables import turns
from bot.tables.events import TableEventKind
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Kind, Stage, Table
from bot.tables.views import table_view
from game.computer import LEVELS, Level
from game.phrases import PartialAsk


async def solo(ctx: Context, named: str | None) -> None:
    level, going = _level(named), _own(ctx, Kind.SOLO)
    if going and level not in (None, going.setup.level):
        assert level
        await ctx.reply.show(display.switching(ctx.words, table_view(going), level))
        return
    chosen = level or await _first_unbeaten(ctx)
    await _play(ctx, going, lambda blank: private.solo(blank, chosen, ctx.services.shuffler))
    if not going:
        await offer_a_lesson(ctx)


async def tap_solo(ctx: Context, tap: Tap) -> None:
    """A button that names a game gives that one up for the new one."""
    if (going := _own(ctx, Kind.SOLO)) and going.id == tap.table_id:
        await _give_up(ctx, going)
    await solo(ctx, tap.detail)


async def learn(ctx: Context) -> None:
    await _play(ctx, _own(ctx, Kind.LESSON), private.taught)


async def daily(ctx: Context) -> None:
    check_invited(ctx)
    await refuse_if_banned(ctx)
    guild_id, caller, now = ctx.guild_id, ctx.caller, ctx.services.clock.unix()
    day, ends_at = day_at(now, await load_zone(ctx.database, guild_id))
    going = _own(ctx, Kind.DAILY)
    if going and going.occasion != day:
        await _give_up(ctx, going)
        going = None
    if not going and (result := await stored.daily_result(ctx.database, guild_id, day, caller.id)):
        await ctx.reply.private(display.daily_result(ctx.words, result, guild_id, now))
        return
    deal = await _deal_of(ctx, day, ends_at)
    table = going or await _open(ctx, lambda blank: private.daily(blank, day, deal.seed))
    # Before any card is shown, so that giving up cannot earn a second attempt.
    attempt = Attempt(caller.id, caller.name, table.id, None, None)
    await stored.begin_attempt(ctx.database, guild_id, day, attempt)
    await _show(ctx, table)


async def share(ctx: Context, tap: Tap) -> None:
    if ctx.guild_id != tap.table_id:
        raise Refused(Refusal.ANOTHER_SERVER)
    if not (
        result := await stored.daily_result(ctx.database, tap.table_id, tap.detail, ctx.caller.id)
    ):
        raise Refused(Refusal.OLD_BUTTON)
    in_thread, rights = isinstance(ctx.interaction.channel, Thread), ctx.interaction.permissions
    if not (rights.send_messages_in_threads if in_thread else rights.send_messages):
        raise Refused(Refusal.NOT_POSTED)
    # By the channel, since an answer would be a reply to a message that nobody else can see.
    line, services = display.shared(await ctx.public_words(), result), ctx.services
    await services.pacer.urgently()
    try:
        await services.channels.post(ctx.channel_id, line, nonce=str(result.own.game_id))
    except UNDELIVERED:
        raise Refused(Refusal.NOT_POSTED) from None
    now = services.clock.unix()
    await ctx.reply.show(display.daily_result(ctx.words, result, tap.table_id, now, shared=True))


async def hint(ctx: Context, tap: Tap) -> None:
    table, user_id = ctx.table_of(tap), ctx.caller.id
    turns.check_turn(table, user_id, tap.step)
    if table.kind is not Kind.SOLO or not (view := table.view_for(user_id)).may_ask:
        raise Refused(Refusal.OLD_BUTTON)
    found = await ctx.services.thinker.hint(view)
    ctx.draft = Draft(PartialAsk(found.ask.target, found.ask.count, found.ask.rank))
    await ctx.show_panel(table, hint_text(ctx.words, unmarked(table_view(table)).story, found))


async def games(ctx: Context) -> None:
    user_id, tables = ctx.caller.id, ctx.tables
    elsewhere = await erasure.tables_elsewhere(ctx.database, user_id, ctx.services.timings)
    known = [*map(tables.up_to_now, tables.involving(user_id)), *elsewhere]
    seated = (each for each in known if each.person(user_id) and each.stage is not Stage.CLOSED)
    await ctx.reply.private(display.open_games(ctx.words, list(map(table_view, seated)), user_id))


def _own(ctx: Context, kind: Kind) -> Table | None:
    own = (each for each in ctx.tables.private(ctx.caller.id) if each.kind is kind)
    return next(
        (each for each in own if kind is not Kind.DAILY or each.guild_id == ctx.guild_id), None
    )


def _level(name: str | None) -> Level | None:
    return next((level for level in LEVELS if level == name), None)


async def _first_unbeaten(ctx: Context) -> Level:
    record = await stored.practice_record(ctx.database, ctx.caller.id)
    beaten = [at for at, level in enumerate(LEVELS) if level in record and record[level].wins]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


async def _play(ctx: Context, going: Table | None, make: Callable[[Table], Table]) -> None:
    await _show(ctx, going or await _open(ctx, make))


async def _open(ctx: Context, make: Callable[[Table], Table]) -> Table:
    if ctx.interaction.guild_id:
        check_invited(ctx)
    table = make(await _blank(ctx))
    try:
        return await ctx.tables.open(table)
    except Refused:
        # A double tap has opened it already.
        if twin := _own(ctx, table.kind):
            return twin
        raise


async def _blank(ctx: Context) -> Table:
    guild_id = ctx.interaction.guild_id or 0
    return private.blank(ctx.interaction.id, guild_id, await newcomer(ctx), ctx.services.timings)


async def _show(ctx: Context, table: Table) -> None:
    ctx.aimed_at = table.id
    await ctx.show_panel(await ctx.tables.change(table, private.looked_at))


async def _give_up(ctx: Context, table: Table) -> None:
    with suppress(Refused):
        await ctx.tables.change(table, lambda now: now.closed(TableEventKind.REPLACED))


async def _deal_of(ctx: Context, day: str, ends_at: float) -> DailyDeal:
    database, guild_id, services = ctx.database, ctx.guild_id, ctx.services
    while not (deal := await stored.daily_deal(database, guild_id, day)):
        seed = services.shuffler.randbytes(16).hex()
        par = await services.reviewer.par(private.daily(await _blank(ctx), day, seed))
        await stored.offer_daily_deal(database, guild_id, DailyDeal(day, seed, par, ends_at))
    return deal
