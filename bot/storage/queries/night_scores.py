"""What a night's game earned. It is written with the result, and the night reads it from there."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.nights.night import NightScore
from bot.nights.points import scores_of
from bot.standings.results import Result
from bot.storage.database import Database, insert_new
from bot.storage.schema import night_scores


async def store_night_scores(connection: AsyncConnection, result: Result) -> None:
    rows = [
        {"game_id": result.game_id, "guild_id": result.guild_id, "user_id": user_id}
        | {"points": score.points, "sets": score.sets, "share": score.share}
        for user_id, score in scores_of(result).items()
    ]
    await insert_new(connection, night_scores, rows)


async def load_night_scores(database: Database, game_id: int) -> dict[int, NightScore]:
    query = select(*night_scores.c["user_id", "points", "sets", "share"])
    rows = await database.execute(query.where(night_scores.c.game_id == game_id))
    return {user_id: NightScore(*score) for user_id, *score in rows}
