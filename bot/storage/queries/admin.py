"""What a server's admins do. Each action commits with its entry in the log, and happens once."""

import logging
from typing import NamedTuple

from sqlalchemy import Delete, Insert, and_, select

from bot.storage.database import Database, insert_if_new
from bot.storage.queries.bans import not_banned
from bot.storage.queries.preferences import note_server
from bot.storage.queries.standings import load_season
from bot.storage.schema import admin_actions, bans, players, seasons

log = logging.getLogger(__name__)


class Order(NamedTuple):
    id: int
    guild_id: int
    admin_id: int
    at: float


async def ban(database: Database, order: Order, user_id: int) -> bool:
    """Like the other actions, returns False if there was nothing to do."""
    banning = insert_if_new(database, bans).values(guild_id=order.guild_id, user_id=user_id)
    return await _carry_out(database, order, "ban", banning, f"banned user {user_id}", user_id)


async def unban(database: Database, order: Order, user_id: int) -> bool:
    lifting = bans.delete().filter_by(guild_id=order.guild_id, user_id=user_id)
    return await _carry_out(database, order, "unban", lifting, f"unbanned user {user_id}", user_id)


async def begin_season(database: Database, order: Order, number: int) -> bool:
    if (await load_season(database, order.guild_id)).number + 1 != number:
        return False
    row = {"guild_id": order.guild_id, "number": number, "began_at": order.at}
    beginning = insert_if_new(database, seasons).values(row)
    return await _carry_out(database, order, "season", beginning, f"began season {number}")


async def name_of(database: Database, guild_id: int, user_id: int) -> str | None:
    query = select(players.c.name).filter_by(guild_id=guild_id, user_id=user_id)
    name: str | None = await database.scalar(query)
    return name


async def people_like(
    database: Database, guild_id: int, typed: str, most: int, *, banned: bool
) -> dict[int, str]:
    """Returns names by id. The name is empty for someone who was banned without playing."""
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
    database: Database,
    order: Order,
    action: str,
    statement: Insert | Delete,
    description: str,
    user_id: int | None = None,
) -> bool:
    async with database.writing() as connection:
        if await connection.scalar(statement.returning(statement.table.c.guild_id)) is None:
            return False
        await note_server(connection, order.guild_id)
        entry = order._asdict() | {"action": action, "user_id": user_id}
        await connection.execute(admin_actions.insert(), entry)
    log.info("server %d: user %d %s", order.guild_id, order.admin_id, description)
    return True
