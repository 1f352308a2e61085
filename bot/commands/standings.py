"""Looking back: the leaderboard, statistics and the last game's record."""

import json

import discord

from bot.commands.visit import Visit
from bot.display import refusals
from bot.display import standings as display
from bot.display.controls import Tap
from bot.display.message import Message
from bot.storage import history, standings
from bot.storage.results import PERIODS, Period
from bot.tables.players import clean_name
from bot.tables.refusals import Refused, Why


async def leaderboard(visit: Visit, period: str) -> None:
    await visit.reply.public(await _page(visit, period, 0))


async def turn_page(visit: Visit, tap: Tap) -> None:
    """Each reader pages through a private copy, with their own row on it."""
    await visit.reply.show(await _page(visit, tap.detail.partition("/")[0], tap.step))


async def stats(visit: Visit, player: discord.User | discord.Member) -> None:
    figures = await standings.stats(visit.database, visit.guild_id, player.id)
    message = display.stats(clean_name(player.display_name), figures)
    await (visit.reply.public(message) if figures else visit.reply.private(message))


async def record(visit: Visit) -> None:
    if not (game := await history.last_record(visit.database, visit.guild_id, visit.channel_id)):
        raise Refused(Why.NO_RECORD)
    if not visit.interaction.app_permissions.attach_files:
        await visit.reply.private(Message(refusals.missing_permissions(["Attach Files"])))
        return
    await visit.reply.private(display.record(json.dumps(game, ensure_ascii=False) + "\n"))


async def _page(visit: Visit, name: str, page: int) -> Message:
    period: Period = next((each for each in PERIODS if each == name), "all")
    board = await standings.leaderboard(
        visit.database, visit.guild_id, visit.caller.id, period, page, visit.room.now()
    )
    return display.leaderboard(board)
