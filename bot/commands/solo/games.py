"""Solo games, the lesson and the daily deal, which are all played in the panel."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import (
    check_can_post,
    check_invited,
    check_not_banned,
    permission_to_send,
)
from bot.commands.table.finding import at_table, welcome
from bot.commands.table.lobby import newcomer, offer_a_lesson
from bot.delivery.wanted import Wanted
from bot.display.names import unmarked
from bot.display.solo import games as display
from bot.display.solo.reasons import hint_text
from bot.display.taps import Action, Draft
from bot.standings.daily import Attempt, DailyDeal, day_at
from bot.storage.queries import erasure
from bot.storage.queries import solo as stored
from bot.storage.queries.preferences import load_zone
from bot.tables import solo as tables
from bot.tables import turns
from bot.tables.events import TableEventKind
from bot.tables.modes import DAILY, LESSON, SOLO, Mode
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from bot.tables.views import table_view
from game.computer import LEVELS, Level
from game.phrases import PartialAsk


async def solo(ctx: Context, named: str | None) -> None:
    level, going = _level(named), await _own(ctx, SOLO)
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
    if (going := await _own(ctx, SOLO)) and going.id == ctx.tap.table_id:
        await _give_up(ctx, going)
    await solo(ctx, ctx.tap.detail)


@button(Action.LEARN)
async def learn(ctx: Context) -> None:
    await _play(ctx, await _own(ctx, LESSON), tables.taught)


@button(Action.DAILY)
async def daily(ctx: Context) -> None:
    check_invited(ctx)
    await check_not_banned(ctx)
    guild_id, caller, now = ctx.guild_id, ctx.caller, ctx.now
    day, ends_at = day_at(now, await load_zone(ctx.database, guild_id))
    going = await _own(ctx, DAILY)
    if going and going.day != day:
        await _give_up(ctx, going)
        going = None
    if not going and (result := await stored.daily_result(ctx.database, guild_id, day, caller.id)):
        await ctx.reply.private(display.daily_result(ctx.words, result, guild_id, now))
        return
    deal = await _deal_of(ctx, day, ends_at)
    table = going or await _open(ctx, lambda blank: tables.daily(blank, day, deal.seed))
    # Before any card is shown, so that giving up cannot earn a second attempt.
    attempt = Attempt(caller.id, caller.name, table.id, None, None)
    await stored.begin_attempt(ctx.database, guild_id, day, attempt)
    await _show(ctx, table)


@button(Action.SHARE)
async def share(ctx: Context) -> None:
    guild_id, user_id, services = ctx.guild_id, ctx.caller.id, ctx.services
    if guild_id != ctx.tap.guild_id:
        raise Refused(Refusal.ANOTHER_SERVER)
    if not (result := await stored.daily_result(ctx.database, guild_id, ctx.tap.detail, user_id)):
        raise Refused(Refusal.OLD_BUTTON)
    if not getattr(ctx.interaction.permissions, permission_to_send(ctx)):
        raise Refused(Refusal.NOT_POSTED)
    game_id, words = result.own.game_id, await ctx.public_words()
    if not result.shared:
        await check_can_post(ctx)
    if not result.shared and not services.shares.is_repeat(game_id):
        # An answer would be a reply to a message that nobody else can see, so this is a post.
        line = Wanted(ctx.channel_id, partial(display.shared, words, result), stays=True)
        done = partial(stored.mark_shared, ctx.database, game_id, user_id)
        services.messages.want(f"share {game_id}", guild_id, {"line": line}, then=done)
    shared = replace(result, shared=True)
    await ctx.reply.show(display.daily_result(ctx.words, shared, guild_id, ctx.now))


@button(Action.HINT)
@at_table()
async def hint(ctx: Context, table: Table) -> None:
    turns.check_turn(table, ctx.caller.id, ctx.tap.move_number)
    if not table.mode.hints or not (view := table.view_for(ctx.caller.id)).may_ask:
        raise Refused(Refusal.OLD_BUTTON)
    found = await ctx.services.thinker.hint(view)
    draft = Draft(PartialAsk(found.ask.target, found.ask.count, found.ask.rank))
    await ctx.show_panel(
        table, hint_text(ctx.words, unmarked(table_view(table)).story, found), draft
    )


async def games(ctx: Context) -> None:
    views = list(map(table_view, await open_games_of(ctx)))
    await ctx.reply.private(display.open_games(ctx.words, views, ctx.caller.id))


async def open_games_of(ctx: Context) -> list[Table]:
    """Wherever the caller is seated, in any process."""
    user_id = ctx.caller.id
    await ctx.tables.private(user_id)
    elsewhere = await erasure.tables_elsewhere(ctx.database, user_id, ctx.timings)
    known = [*map(ctx.tables.up_to_now, ctx.tables.involving(user_id)), *elsewhere]
    return [each for each in known if each.person(user_id) and each.stage is not Stage.CLOSED]


async def _own(ctx: Context, mode: Mode) -> Table | None:
    own, guild_id = await ctx.tables.private(ctx.caller.id), ctx.joined_guild_id or 0
    return next((each for each in own if tables.fills(each, mode, guild_id)), None)


def _level(name: str | None) -> Level | None:
    return next((level for level in LEVELS if level == name), None)


async def _first_unbeaten(ctx: Context) -> Level:
    record = await stored.practice_record(ctx.database, ctx.caller.id)
    beaten = [at for at, level in enumerate(LEVELS) if level in record and record[level].wins]
    return LEVELS[min(max(beaten, default=-1) + 1, len(LEVELS) - 1)]


async def _play(ctx: Context, going: Table | None, make: Callable[[Table], Table]) -> None:
    await _show(ctx, going or await _open(ctx, make))


async def _open(ctx: Context, make: Callable[[Table], Table]) -> Table:
    table = make(await _blank(ctx))
    try:
        return await ctx.tables.open(table)
    except Refused:
        # A double tap has opened it already.
        if twin := await _own(ctx, table.mode):
            return twin
        raise


async def _blank(ctx: Context) -> Table:
    guild_id = ctx.joined_guild_id or ctx.database.shards.no_server
    return tables.blank(ctx.interaction.id, guild_id, await newcomer(ctx), ctx.timings)


async def _show(ctx: Context, table: Table) -> None:
    table = await welcome(ctx, table)
    await ctx.show_panel(await ctx.tables.change(table, tables.looked_at))


async def _give_up(ctx: Context, table: Table) -> None:
    with suppress(Refused):
        await ctx.tables.change(table, lambda now: now.closed(TableEventKind.REPLACED))


async def _deal_of(ctx: Context, day: str, ends_at: float) -> DailyDeal:
    database, guild_id, services = ctx.database, ctx.guild_id, ctx.services
    while not (deal := await stored.daily_deal(database, guild_id, day)):
        seed = services.shuffler.randbytes(16).hex()
        par = await services.reviewer.par(tables.daily(await _blank(ctx), day, seed))
        await stored.offer_daily_deal(database, guild_id, DailyDeal(day, seed, par, ends_at))
    return deal
