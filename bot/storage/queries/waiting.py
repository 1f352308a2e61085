"""Watchers who have asked for a seat at their channel's next game."""

from collections.abc import Collection

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.schema import waiting


async def start_waiting(
    database: Database, channel_id: int, user_id: int, name: str, until: float
) -> None:
    row = {"channel_id": channel_id, "user_id": user_id, "name": name, "until": until}
    await database.upsert(waiting, [row])


async def stop_waiting(database: Database, channel_id: int, user_ids: Collection[int]) -> None:
    those = waiting.c.channel_id == channel_id, waiting.c.user_id.in_(user_ids)
    await database.write(waiting.delete().where(*those))


async def those_waiting(database: Database, channel_id: int, now: float) -> dict[int, str]:
    """Returns their names by id, in the order in which they asked."""
    query = select(waiting).where(waiting.c.channel_id == channel_id, waiting.c.until > now)
    rows = await database.execute(query.order_by(waiting.c.until))
    return {row.user_id: row.name for row in rows}
