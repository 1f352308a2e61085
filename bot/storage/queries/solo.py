"""What is kept of solo games and lessons."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.settings import Shards
from bot.standings.results import Result
from bot.storage.database import Database, upsert
from bot.storage.queries.daily import finish_attempt
from bot.storage.queries.own_games import NOT_STOPPED
from bot.storage.schema import practice, seats


class Tally(NamedTuple):
    games: int
    wins: int


async def finish_privately(connection: AsyncConnection, result: Result, shards: Shards) -> None:
    """The part of the finishing step for a private table. It changes no standings."""
    for user_id in result.sitters:
        won = any(verdict.won for verdict, _ in result.scores)
        if result.mode.shared_deal:
            await finish_attempt(connection, result, user_id, shards)
        else:
            level = "lesson" if result.mode.coached else result.setup.level
            row = {"user_id": user_id, "level": level, "games": 1, "wins": int(won)}
            await upsert(connection, practice, [row], adding="games wins")


async def practice_record(database: Database, user_id: int) -> dict[str, Tally]:
    rows = await database.execute(select(practice).where(practice.c.user_id == user_id))
    return {row.level: Tally(row.games, row.wins) for row in rows}


async def has_finished_a_game(database: Database, user_id: int) -> bool:
    query = select(seats.c.game_id).where(seats.c.user_id == user_id, seats.c.seat.is_not(None))
    return await database.scalar(query.where(NOT_STOPPED).limit(1)) is not None
