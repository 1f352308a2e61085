"""Who is banned. A ban changes no totals, and boards leave the person out as they are read."""

from sqlalchemy import ColumnElement, select

from bot.storage.database import Database
from bot.storage.schema import bans


async def is_banned(database: Database, guild_id: int, user_id: int) -> bool:
    query = select(bans.c.user_id).filter_by(guild_id=guild_id, user_id=user_id)
    return await database.scalar(query) is not None


def not_banned(guild_id: int | ColumnElement[int], user: ColumnElement[int]) -> ColumnElement[bool]:
    return user.not_in(select(bans.c.user_id).where(bans.c.guild_id == guild_id))
