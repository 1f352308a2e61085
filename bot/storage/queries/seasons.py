"""A server's seasons. A new one is one row: its totals go under a new key."""

from sqlalchemy import select

from bot.standings.periods import Season
from bot.storage.database import Reader
from bot.storage.schema import seasons


async def load_season(reader: Reader, guild_id: int) -> Season:
    query = select(*seasons.c[Season._fields]).filter_by(guild_id=guild_id)
    row = (await reader.execute(query.order_by(seasons.c.number.desc()).limit(1))).first()
    return Season._make(row) if row else Season()
