"""Looking back: the leaderboard, statistics and the last game's record."""

import json

import discord

from bot.commands.context import Context
from bot.display import refusals
from bot.display import standings as display
from bot.display.layout import Public
from bot.display.taps import Tap
from bot.standings.boards import PERIODS, Period
from bot.storage import history, standings
from bot.tables.players import clean_name
from bot.tables.refusals import Refused, Why


async def leaderboard(ctx: Context, period: str) -> None:
    await _for_all(ctx, await _page(ctx, period, 0))


async def turn_page(ctx: Context, tap: Tap) -> None:
    """Each reader pages through a private copy, with their own row on it."""
    await ctx.reply.show(await _page(ctx, tap.detail.partition("/")[0], tap.page))


async def stats(ctx: Context, player: discord.User | discord.Member) -> None:
    figures = await standings.stats(ctx.database, ctx.guild_id, player.id)
    message = display.stats(ctx.words, clean_name(player.display_name), figures)
    await (_for_all(ctx, message) if figures else ctx.reply.private(message))


async def record(ctx: Context) -> None:
    if not (game := await history.last_record(ctx.database, ctx.guild_id, ctx.channel_id)):
        raise Refused(Why.NO_RECORD)
    if not ctx.interaction.app_permissions.attach_files:
        await ctx.reply.private(refusals.missing_permissions(ctx.words, ["attach_files"]))
        return
    await ctx.reply.private(display.record(ctx.words, json.dumps(game, ensure_ascii=False) + "\n"))


async def _for_all(ctx: Context, message: Public) -> None:
    """An answer that comes too late to be public is given privately."""
    if not await ctx.reply.public(message):
        await ctx.reply.private(message)


async def _page(ctx: Context, name: str, page: int) -> Public:
    period: Period = next((each for each in PERIODS if each == name), "all")
    board = await standings.leaderboard(
        ctx.database, ctx.guild_id, ctx.caller.id, period, page, ctx.services.clock.unix()
    )
    return display.leaderboard(ctx.words, board)
