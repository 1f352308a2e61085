"""Forgets a person on request, and a server some time after the bot has left it."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import or_, select

from bot.storage.database import Database, upsert
from bot.storage.errors import StorageError
from bot.storage.schema import games, players, preferences, seats, servers, steals, tables, tallies

KEPT_AFTER_REMOVAL = 30 * 24 * 3600
ANONYMOUS = "Anonymous"


async def forget(database: Database, user_id: int) -> bool:
    """Erases a person everywhere. Returns False, and erases nothing, while a table has them."""
    at_a_table = select(tables.c.id).where(tables.c.people.contains(f" {user_id} ")).limit(1)
    played = select(games.c.id, games.c.record, seats.c.seat).join(seats)
    played = played.where(seats.c.user_id == user_id, seats.c.seat.is_not(None))
    async with database.writing() as connection:
        if await connection.scalar(at_a_table):
            return False
        # Locked, in case another process is forgetting someone else from the same games.
        rows = await connection.execute(played.order_by(games.c.id).with_for_update(of=games))
        for game_id, record, seat in rows.all():
            record["players"][seat] = ANONYMOUS
            await connection.execute(
                games.update().where(games.c.id == game_id), {"record": record}
            )
        for table in (seats, players, tallies, preferences):
            await connection.execute(table.delete().where(table.c.user_id == user_id))
        either = or_(steals.c.thief_id == user_id, steals.c.victim_id == user_id)
        await connection.execute(steals.delete().where(either))
    with suppress(StorageError):
        await database.empty_log()
    return True


async def _mark_server(database: Database, guild_id: int, removed_at: float | None) -> None:
    async with database.writing() as connection:
        statement = upsert(connection, servers, "removed_at")
        await connection.execute(statement, {"guild_id": guild_id, "removed_at": removed_at})


async def sweep_servers(database: Database, present: Collection[int], now: float) -> None:
    """Notes comings and goings that happened while the bot was down, and erases what is due."""
    async with database.reading() as connection:
        known = await connection.execute(select(*servers.c["guild_id", "removed_at"]))
    for guild_id, removed_at in known:
        if not database.shards.serve(guild_id):
            continue
        if (guild_id in present) != (removed_at is None):
            await _mark_server(database, guild_id, None if guild_id in present else now)
        elif removed_at is not None and now >= removed_at + KEPT_AFTER_REMOVAL:
            async with database.writing() as connection:
                for table in (tables, games, players, tallies, steals, servers):
                    await connection.execute(table.delete().where(table.c.guild_id == guild_id))
