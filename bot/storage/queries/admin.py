"""What a server's admins do. Each action commits with its entry in the log, and happens once."""

import logging
from typing import NamedTuple

from sqlalchemy import Executable, and_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database, insert_if_new
from bot.storage.queries.bans import not_banned
from bot.storage.queries.preferences import note_server
from bot.storage.queries.seasons import load_season
from bot.storage.schema import admin_actions, bans, players, seasons

log = logging.getLogger(__name__)


class Order(NamedTuple):
    id: int
    guild_id: int
    admin_id: int
    at: float


async def ban(database: Database, order: Order, user_id: int) -> bool:
    """Like the other actions, returns False if there was nothing to do."""
    async with database.writing() as connection:
        once = insert_if_new(connection, bans).values(guild_id=order.guild_id, user_id=user_id)
        done = await _carry_out(connection, order, "ban", once.returning(bans.c.user_id), user_id)
    return done and _logged(order, f"banned user {user_id}")


async def unban(database: Database, order: Order, user_id: int) -> bool:
    lifting = bans.delete().filter_by(guild_id=order.guild_id, user_id=user_id)
    async with database.writing() as connection:
        statement = lifting.returning(bans.c.user_id)
        done = await _carry_out(connection, order, "unban", statement, user_id)
    return done and _logged(order, f"unbanned user {user_id}")


async def begin_season(database: Database, order: Order, number: int) -> bool:
    row = {"guild_id": order.guild_id, "number": number, "began_at": order.at}
    async with database.writing() as connection:
        if (await load_season(connection, order.guild_id)).number + 1 != number:
            return False
        statement = seasons.insert().values(row).returning(seasons.c.number)
        await _carry_out(connection, order, "season", statement)
    return _logged(order, f"began season {number}")


async def name_of(database: Database, guild_id: int, user_id: int) -> str | None:
    query = select(players.c.name).filter_by(guild_id=guild_id, user_id=user_id)
    name: str | None = await database.scalar(query)
    return name


async def people_like(
    database: Database, guild_id: int, typed: str, most: int, *, banned: bool
) -> dict[int, str]:
    """Names by id. Someone who is banned may have none."""
    if banned:
        same = and_(players.c.guild_id == bans.c.guild_id, players.c.user_id == bans.c.user_id)
        query = select(bans.c.user_id, players.c.name).outerjoin(players, same)
        query = query.where(bans.c.guild_id == guild_id)
    else:
        query = select(*players.c["user_id", "name"])
        query = query.where(players.c.guild_id == guild_id, not_banned(guild_id, players.c.user_id))
    if typed:
        query = query.where(players.c.name.icontains(typed, autoescape=True))
    rows = await database.execute(query.order_by(players.c.name).limit(most))
    return {user_id: name or "" for user_id, name in rows}


async def _carry_out(
    connection: AsyncConnection,
    order: Order,
    action: str,
    statement: Executable,
    user_id: int | None = None,
) -> bool:
    if await connection.scalar(statement) is None:
        return False
    await note_server(connection, order.guild_id)
    entry = order._asdict() | {"action": action, "user_id": user_id}
    await connection.execute(admin_actions.insert(), entry)
    return True


def _logged(order: Order, what: str) -> bool:
    log.info("server %d: user %d %s", order.guild_id, order.admin_id, what)
    return True
