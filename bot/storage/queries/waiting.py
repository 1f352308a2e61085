"""Watchers who have asked for a seat at their channel's next game."""

from collections.abc import Collection

from sqlalchemy import select

from bot.storage.database import Database, upsert
from bot.storage.schema import waiting


async def start_waiting(
    database: Database, channel_id: int, user_id: int, name: str, until: float
) -> None:
    row = {"channel_id": channel_id, "user_id": user_id, "name": name, "until": until}
    async with database.writing() as connection:
        await connection.execute(upsert(connection, waiting, "name", "until"), row)


async def stop_waiting(database: Database, channel_id: int, user_ids: Collection[int]) -> None:
    those = waiting.c.channel_id == channel_id, waiting.c.user_id.in_(user_ids)
    async with database.writing() as connection:
        await connection.execute(waiting.delete().where(*those))


async def those_waiting(database: Database, channel_id: int, now: float) -> dict[int, str]:
    """Their names by id, first come first."""
    query = select(waiting).where(waiting.c.channel_id == channel_id, waiting.c.until > now)
    async with database.reading() as connection:
        rows = await connection.execute(query.order_by(waiting.c.until))
    return {row.user_id: row.name for row in rows}
