"""Forgets a person on request, and a server some time after the bot has left it."""

import json
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import bindparam, or_, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.timings import DAY, TableTimings
from bot.standings.results import Sitter, anonymised
from bot.storage import schema
from bot.storage.database import Database, insert_new
from bot.storage.documents.versions import Damaged
from bot.storage.queries.daily import drop_old_marks
from bot.storage.queries.invitations import sweep_invitees
from bot.storage.queries.loading import read_row, table_rows
from bot.storage.schema import damaged, forgotten, games, seats, servers, steals, tables
from bot.tables.players import ANONYMOUS
from bot.tables.table import Table

KEPT_AFTER_REMOVAL = 30 * DAY

# These are small, because every table's moves wait while a transaction runs.
_GAMES_A_TRANSACTION = 20
_ROWS_A_TRANSACTION = 200
# A ban stays, or it could be shed by asking. The others have steps of their own.
_NOT_SIMPLY_DELETED = (seats, schema.game_events, schema.admin_actions, schema.bans, forgotten)
_REWRITE = games.update().where(games.c.id == bindparam("game_id"))


async def tables_elsewhere(database: Database, user_id: int, timings: TableTimings) -> list[Table]:
    """The open tables that know this person, and that another process runs."""
    if len(database.shards.ids) == database.shards.count:
        return []
    found = []
    for row in await table_rows(database, tables.c.people.contains(f" {user_id} ")):
        if not database.shards.serve(row.guild_id):
            with suppress(Damaged):
                found.append(read_row(row, timings))
    return found


async def leave_notes(database: Database, user_id: int, table_ids: Collection[int]) -> None:
    """Asks the processes that run these tables to erase the person from them."""
    notes = [{"table_id": table_id, "user_id": user_id} for table_id in table_ids]
    async with database.writing() as connection:
        await insert_new(connection, forgotten, notes)


async def has_notes(database: Database, user_id: int) -> bool:
    return await database.scalar(select(forgotten).filter_by(user_id=user_id)) is not None


async def notes_for_us(database: Database) -> list[tuple[int, int]]:
    """Returns pairs of table id and user id. Any process may take a note whose table is gone."""
    query = select(forgotten, tables.c.guild_id)
    query = query.outerjoin(tables, tables.c.id == forgotten.c.table_id)
    return [
        (table_id, user_id)
        for table_id, user_id, guild_id in await database.execute(query)
        if guild_id is None or database.shards.serve(guild_id)
    ]


async def drop_note(database: Database, table_id: int, user_id: int) -> None:
    await database.write(forgotten.delete().filter_by(table_id=table_id, user_id=user_id))


async def forget(database: Database, user_id: int) -> None:
    """Erases a person from all but open tables. If it is cut short, a second call finishes it."""
    while True:
        async with database.writing() as connection:
            if not await _leave_some_games(database, connection, user_id):
                await _erase_the_rest(connection, user_id)
                return


async def _leave_some_games(database: Database, connection: AsyncConnection, user_id: int) -> bool:
    mine = seats.c.user_id == user_id
    texts = database.as_bytes(seats.c.movers), database.as_bytes(games.c.record)
    query = select(games.c.id, seats.c.seat, *texts).join(seats).where(mine)
    # The games are locked, in case another process is erasing someone else from them.
    rows = await connection.execute(query.limit(_GAMES_A_TRANSACTION).with_for_update(of=games))
    rewritten = [
        {"game_id": key, "record": _without(seat, movers, record)}
        for key, seat, movers, record in rows
    ]
    if rewritten:
        await connection.execute(_REWRITE, rewritten)
        done = seats.c.game_id.in_([each["game_id"] for each in rewritten])
        await connection.execute(seats.delete().where(mine, done))
    return bool(rewritten)


def _without(seat: int | None, movers: bytes | None, record: bytes) -> object:
    try:
        return anonymised(json.loads(record), Sitter(seat, json.loads(movers or "[]")))
    except (ValueError, LookupError, TypeError, AttributeError):
        return {}  # It is damaged, so a name could be anywhere in it.


async def _erase_the_rest(connection: AsyncConnection, user_id: int) -> None:
    for table in schema.metadata.sorted_tables:
        if "user_id" in table.c and table not in _NOT_SIMPLY_DELETED:
            await connection.execute(table.delete().filter_by(user_id=user_id))
    for column in schema.admin_actions.c["admin_id", "user_id"]:
        blanking = schema.admin_actions.update().where(column == user_id)
        await connection.execute(blanking.values({column: None}))
    named = schema.game_events.update().filter_by(user_id=user_id)
    await connection.execute(named.values(user_id=None, who=ANONYMOUS))
    await connection.execute(tables.delete().filter_by(owner_id=user_id))
    either = or_(steals.c.thief_id == user_id, steals.c.victim_id == user_id)
    await connection.execute(steals.delete().where(either))
    await connection.execute(damaged.delete().where(damaged.c.people.contains(f" {user_id} ")))


async def sweep_servers(database: Database, present: Collection[int], now: float) -> None:
    """Notes comings and goings that happened while the bot was down, and erases what is due."""
    async with database.writing() as connection:
        await connection.execute(schema.waiting.delete().where(schema.waiting.c.until < now))
        await connection.execute(tables.delete().where(tables.c.expires_at < now))
        await sweep_invitees(connection)
        await drop_old_marks(connection, now)
    known = await database.execute(select(*servers.c["guild_id", "removed_at"]))
    for guild_id, removed_at in known:
        # Nobody can remove the bot from `Shards.no_server`.
        if guild_id <= 0 or not database.shards.serve(guild_id):
            continue
        if (guild_id in present) != (removed_at is None):
            row = {"guild_id": guild_id, "removed_at": None if guild_id in present else now}
            await database.upsert(servers, [row])
        elif removed_at is not None and now >= removed_at + KEPT_AFTER_REMOVAL:
            await _erase_server(database, guild_id)


async def _erase_server(database: Database, guild_id: int) -> None:
    for table in (games, schema.tallies, steals, schema.daily_attempts):
        key = table.primary_key.columns
        some = select(*key).where(table.c.guild_id == guild_id).limit(_ROWS_A_TRANSACTION)
        erasing, erased = table.delete().where(tuple_(*key).in_(some)), True
        while erased:
            async with database.writing() as connection:
                erased = bool((await connection.execute(erasing)).rowcount)
    async with database.writing() as connection:
        for table in schema.metadata.sorted_tables:
            if "guild_id" in table.c and table is not tables:
                await connection.execute(table.delete().filter_by(guild_id=guild_id))
        # A private table is its player's, and expires by itself.
        await connection.execute(tables.delete().filter_by(guild_id=guild_id, owner_id=None))
