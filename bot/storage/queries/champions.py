"""Where each server's champion is announced, and how far that has got."""

from datetime import UTC
from typing import NamedTuple

from sqlalchemy import select

from bot.config.tuning import DAY
from bot.standings.periods import month_at, month_before
from bot.storage.database import Database, insert, upsert
from bot.storage.queries.preferences import zone_of
from bot.storage.schema import champion_channels, servers


class Due(NamedTuple):
    guild_id: int
    channel_id: int
    month: str


async def load_channel(database: Database, guild_id: int) -> int | None:
    query = select(champion_channels.c.channel_id).filter_by(guild_id=guild_id)
    async with database.reading() as connection:
        channel_id: int | None = await connection.scalar(query)
    return channel_id


async def choose_channel(database: Database, guild_id: int, channel_id: int, now: float) -> None:
    """A server's first announcement is of the month that is under way."""
    server = {"guild_id": guild_id}
    async with database.writing() as connection:
        await connection.execute(insert(connection, servers).on_conflict_do_nothing(), server)
        last = month_before(month_at(now, await zone_of(connection, guild_id)))
        row = server | {"channel_id": channel_id, "announced": last}
        await connection.execute(upsert(connection, champion_channels, "channel_id"), row)


async def stop_announcing(database: Database, guild_id: int) -> None:
    async with database.writing() as connection:
        await connection.execute(champion_channels.delete().filter_by(guild_id=guild_id))


async def announcements_due(database: Database, now: float) -> list[Due]:
    """In this process's servers. Only the month that ended last is still news."""
    ended_somewhere = month_before(month_at(now + DAY, UTC))
    query = select(champion_channels).where(champion_channels.c.announced < ended_somewhere)
    due = []
    async with database.reading() as connection:
        for row in await connection.execute(query):
            if database.shards.serve(row.guild_id):
                month = month_before(month_at(now, await zone_of(connection, row.guild_id)))
                if row.announced < month:
                    due.append(Due(row.guild_id, row.channel_id, month))
    return due


async def end_announcing(database: Database, due: Due) -> None:
    statement = champion_channels.update().filter_by(guild_id=due.guild_id)
    async with database.writing() as connection:
        await connection.execute(statement.values(announced=due.month))
