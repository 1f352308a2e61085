"""The daily deal: one attempt each, and a result to share."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import check_can_post, check_invited, check_not_banned
from bot.commands.solo.games import blank_table, open_game, own_table, show_game
from bot.delivery.transport.channels import permission_to_send
from bot.delivery.wanted import Wanted
from bot.display.layout import Private, Public
from bot.display.solo import daily as display
from bot.display.solo.games import outcome
from bot.display.standings.daily import shared
from bot.display.taps import Action
from bot.standings.daily import Attempt, DailyDeal, DailyResult
from bot.standings.summary import summary_of
from bot.storage.queries import daily as stored
from bot.storage.queries.own_games import own_game
from bot.tables import solo as tables
from bot.tables.modes import DAILY
from bot.tables.refusals import Refusal, Refused
from bot.tables.views import table_view
from game.record import BadRecord, replay


@button(Action.DAILY)
async def daily(ctx: Context) -> None:
    check_invited(ctx)
    await check_not_banned(ctx)
    database, guild_id, caller = ctx.database, ctx.guild_id, ctx.caller
    deal = await _todays_deal(ctx)
    day = deal.day.date
    # This is read first, so that a double tap that sees the other's attempt sees its table too.
    has_tried = await stored.has_tried(database, guild_id, deal, caller.id)
    table = await own_table(ctx, DAILY)
    if table and table.day != day:
        await show_game(ctx, table, display.from_an_earlier_day(ctx.words, table.day))
    elif not table and not has_tried and ctx.tap.detail != display.BEGIN:
        await ctx.reply.show(display.introduction(ctx.words, deal))
    elif table or not has_tried:
        table = table or await open_game(ctx, lambda blank: tables.daily(blank, day, deal.seed))
        # Before any card is shown, so that giving up cannot earn a second attempt.
        attempt = Attempt(caller.id, caller.name, table.id)
        await stored.begin_attempt(database, guild_id, day, attempt)
        await show_game(ctx, table)
    elif result := await stored.daily_result(database, guild_id, day, caller.id, ctx.now):
        await ctx.reply.show(await _result_page(ctx, result))
    else:
        await ctx.reply.show(display.already_tried(ctx.words, deal.day, ctx.now))


@button(Action.SHARE)
async def share(ctx: Context) -> None:
    guild_id, day, services = ctx.guild_id, ctx.tap.detail, ctx.services
    if guild_id != ctx.tap.guild_id:
        raise Refused(Refusal.ANOTHER_SERVER)
    await check_not_banned(ctx)
    read = partial(stored.daily_result, ctx.database, guild_id, day, ctx.caller.id, ctx.now)
    if not (result := await read()) or result.own.sets is None:
        raise Refused(Refusal.OLD_BUTTON)
    if not getattr(ctx.interaction.permissions, permission_to_send(ctx.interaction.channel)):
        raise Refused(Refusal.NOT_POSTED)
    own, words = result.own, await ctx.public_words()

    async def line() -> Public:
        return shared(words, day, own.game_id, await read())

    if not own.shared:
        await check_can_post(ctx)
    if not own.shared and not services.shares.is_repeat(own.game_id):
        # An answer would be a reply to a message that nobody else can see, so this is a post.
        wanted = {"line": Wanted(ctx.channel_id, line, stays=True)}
        done = partial(stored.note_shared, ctx.database, own)
        services.messages.want(f"share {own.game_id}", guild_id, wanted, then=done)
    result = replace(result, own=own._replace(shared=True))
    await ctx.reply.show(await _result_page(ctx, result))


async def _result_page(ctx: Context, result: DailyResult) -> Private:
    scores = []
    if game := await own_game(ctx.database, ctx.caller.id, result.own.game_id):
        with suppress(BadRecord):
            blank, day = await blank_table(ctx), result.board.day.date
            table = tables.finished_daily(blank, day, replay(game.record))
            scores = outcome(ctx.words, table_view(table), summary_of(table, {}))
    return display.daily_result(ctx.words, result, ctx.guild_id, ctx.now, scores)


async def _todays_deal(ctx: Context) -> DailyDeal:
    database, guild_id, services = ctx.database, ctx.guild_id, ctx.services
    day = await stored.today(database, guild_id, ctx.now)
    async with services.dealing[guild_id]:
        while not (deal := await stored.daily_deal(database, guild_id, day.date)):
            seed = tables.daily_seed(services.shuffler)
            par = await services.reviewer.par(tables.daily(await blank_table(ctx), day.date, seed))
            await stored.offer_daily_deal(database, guild_id, DailyDeal(day, seed, par))
    return deal
