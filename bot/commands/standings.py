"""Looking back: the leaderboard, statistics and the last game's record."""

import json
from contextlib import suppress
from functools import partial

import discord

from bot.commands.buttons import button
from bot.commands.context import Context
from bot.commands.guards import (
    check_permissions,
)
from bot.commands.solo.review import recent_accuracy
from bot.delivery.transport.tokens import Sent
from bot.display.layout import Public
from bot.display.standings import boards as display
from bot.display.standings import stats as stats_display
from bot.display.standings.daily import daily_ranking
from bot.display.taps import Action
from bot.running.errors import Undelivered
from bot.standings.boards import Leaderboard
from bot.standings.daily import DailyRecord
from bot.storage.errors import StorageError
from bot.storage.queries import daily, history, standings
from bot.storage.queries.bans import is_banned
from bot.storage.queries.rivalry import head_to_head
from bot.storage.queries.solo import practice_record
from bot.storage.queries.stats import load_stats
from bot.tables.players import clean_name
from bot.tables.refusals import Refusal, Refused


async def leaderboard(ctx: Context, period: str) -> None:
    await _for_all(ctx, display.leaderboard(await ctx.public_words(), await _page(ctx, period)))


@button(Action.LEADERBOARD)
async def turn_page(ctx: Context) -> None:
    """Each reader pages through a private copy, with their own row on it."""
    name, page, reader = ctx.choice or ctx.tap.detail.partition("/")[0], ctx.tap.page, ctx.caller.id
    if name.startswith(display.DAILY):
        board = await daily.daily_board(
            ctx.database, ctx.guild_id, name.removeprefix(display.DAILY)
        )
        await ctx.reply.show(daily_ranking(ctx.words, board, page, reader))
    else:
        await ctx.reply.show(display.leaderboard(ctx.words, await _page(ctx, name, page, reader)))


async def stats(ctx: Context, player: discord.User | discord.Member) -> None:
    database, guild_id = ctx.database, ctx.joined_guild_id
    name, now = clean_name(player.display_name), ctx.now
    figures = await load_stats(database, guild_id, player.id, now) if guild_id else None
    deals = await _daily_record(ctx, player.id) if guild_id else None
    practice = await practice_record(database, player.id)
    if guild_id and not figures and await is_banned(database, guild_id, player.id):
        await ctx.reply.private(stats_display.off_the_boards(ctx.words, name))
    elif not figures and not deals and not stats_display.has_played_solo(practice):
        if not guild_id:
            raise ctx.no_server
        await ctx.reply.private(stats_display.no_stats(ctx.words, name))
    else:
        words = await ctx.public_words() if guild_id else ctx.words
        record = guild_id and await head_to_head(database, guild_id, ctx.caller.id, player.id)
        against = stats_display.rivalry(words, ctx.caller.name, name, record) if record else None
        page = partial(stats_display.stats, words, name, figures, practice, deals, against=against)
        known = await recent_accuracy(ctx, player.id, judging=False)
        sent = await _for_all(ctx, page(known))
        # The answer does not wait for new games to be judged. Their accuracy is edited in.
        with suppress(StorageError, Undelivered):
            if sent and (accuracy := await recent_accuracy(ctx, player.id, judging=True)) != known:
                await sent.edit(page(accuracy))


async def record(ctx: Context) -> None:
    if not (game := await history.last_record(ctx.database, ctx.guild_id, ctx.channel_id)):
        raise Refused(Refusal.NO_RECORD)
    check_permissions(ctx, ["attach_files"])
    await ctx.reply.private(display.record(ctx.words, json.dumps(game, ensure_ascii=False) + "\n"))


async def _for_all(ctx: Context, message: Public) -> Sent | None:
    """An answer that comes too late to be public is given privately."""
    return await ctx.reply.public(message) or await ctx.reply.private(message)


async def _daily_record(ctx: Context, user_id: int) -> DailyRecord | None:
    today = await daily.today(ctx.database, ctx.guild_id, ctx.now)
    return await daily.daily_record(ctx.database, ctx.guild_id, user_id, today, ctx.now)


async def _page(ctx: Context, name: str, page: int = 0, reader: int | None = None) -> Leaderboard:
    now = ctx.now
    return await standings.leaderboard(ctx.database, ctx.guild_id, reader, name, page, now)
