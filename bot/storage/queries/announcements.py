"""Where each server's champion and daily deal are announced, and how far that has got."""

from typing import Literal, NamedTuple

from sqlalchemy import select

from bot.standings.periods import month_at, month_before
from bot.storage.database import Database
from bot.storage.queries.preferences import load_zone
from bot.storage.schema import announcements

Topic = Literal["champion", "daily"]


class Announcement(NamedTuple):
    guild_id: int
    topic: Topic
    channel_id: int
    announced: str
    """The last month or date that has been dealt with."""


async def load_announcements(database: Database, guild_id: int | None = None) -> list[Announcement]:
    """With no id, this loads those of all the servers that this process serves."""
    query = select(*announcements.c[Announcement._fields])
    rows = await database.execute(query.filter_by(guild_id=guild_id) if guild_id else query)
    return [Announcement._make(row) for row in rows if database.shards.serve(row.guild_id)]


async def last_month(database: Database, guild_id: int, now: float) -> str:
    return month_before(month_at(now, await load_zone(database, guild_id)))


async def stop_announcing(database: Database, guild_id: int, topic: Topic) -> None:
    await database.write(announcements.delete().filter_by(guild_id=guild_id, topic=topic))


async def note_announced(database: Database, guild_id: int, topic: Topic, period: str) -> None:
    statement = announcements.update().filter_by(guild_id=guild_id, topic=topic)
    await database.write(statement.values(announced=period))
