"""A server's seasons. A new one is one row: its totals go under a new key."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.standings.periods import Season
from bot.storage.database import Database
from bot.storage.schema import seasons


async def load_season(database: Database, guild_id: int) -> Season:
    async with database.reading() as connection:
        return await season_of(connection, guild_id)


async def season_of(connection: AsyncConnection, guild_id: int) -> Season:
    query = select(*seasons.c[Season._fields]).filter_by(guild_id=guild_id)
    row = (await connection.execute(query.order_by(seasons.c.number.desc()).limit(1))).first()
    return Season._make(row) if row else Season()
