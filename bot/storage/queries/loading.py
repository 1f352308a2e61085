"""Reads the open tables. A damaged row is set aside, so that it troubles no other."""

import logging
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select

from bot.config.timings import TableTimings
from bot.storage.database import Database, upsert
from bot.storage.documents.receipts import Receipt, read_receipts
from bot.storage.documents.tables import read_table
from bot.storage.documents.versions import Damaged
from bot.storage.schema import damaged, receipts, tables
from bot.tables.choices import Setup
from bot.tables.events import TableEventKind
from bot.tables.table import Table

log = logging.getLogger(__name__)

_ROWS_A_QUERY = 100
"""This is small, so that a slow link to PostgreSQL answers each query in the time allowed."""
_CHANNEL = re.compile(rb'"channel_id": ?([1-9][0-9]{0,18})\b')


class TableRow(NamedTuple):
    id: int
    guild_id: int
    people: bytes
    document: bytes


async def load_public_tables(database: Database, timings: TableTimings) -> list[Table]:
    """A damaged table is replaced by a closed one, which tells its channel what happened."""
    return await _load(database, timings, tables.c.owner_id.is_(None))


async def load_private_tables(
    database: Database, timings: TableTimings, user_id: int, now: float
) -> list[Table]:
    return await _load(database, timings, tables.c.owner_id == user_id, tables.c.expires_at > now)


async def _load(
    database: Database, timings: TableTimings, *conditions: ColumnElement[bool]
) -> list[Table]:
    """Only this process's tables are loaded."""
    loaded = []
    for row in await table_rows(database, *conditions):
        if not database.shards.serve(row.guild_id):
            continue
        try:
            loaded.append(read_row(row, timings))
        except Damaged as fault:
            log.error("table %d is damaged, and is set aside in `damaged`: %s", row.id, fault)
            await _set_aside(database, row)
            if channel := _CHANNEL.search(row.document):
                notice = Table(row.id, row.guild_id, int(channel[1]), 0, Setup(), (), timings)
                loaded.append(notice.closed(TableEventKind.BROKEN))
    return loaded


async def load_receipts(database: Database) -> list[tuple[str, int, dict[str, Receipt]]]:
    """Each owner that this process serves, with its server and its receipts by name."""
    query = select(receipts.c.owner, receipts.c.guild_id, database.as_bytes(receipts.c.document))
    rows: Sequence[Any] = (await database.execute(query)).all()
    return [
        (owner, guild_id, read_receipts(document))
        for owner, guild_id, document in rows
        if type(guild_id) is int and database.shards.serve(guild_id)
    ]


async def table_rows(database: Database, *conditions: ColumnElement[bool]) -> list[TableRow]:
    texts = map(database.as_bytes, tables.c["people", "document"])
    query = select(tables.c.id, tables.c.guild_id, *texts).where(*conditions)
    query = query.order_by(tables.c.id).limit(_ROWS_A_QUERY)
    rows: list[Any] = []
    page = (await database.execute(query)).all()
    while len(page) == _ROWS_A_QUERY:
        rows += page
        page = (await database.execute(query.where(tables.c.id > page[-1].id))).all()
    rows += page
    # SQLite lets a column hold a value of any kind.
    return [TableRow(key, guild if type(guild) is int else 0, *rest) for key, guild, *rest in rows]


def read_row(row: TableRow, timings: TableTimings) -> Table:
    """Raises `Damaged`."""
    table = read_table(row.document, timings)
    if (table.id, table.guild_id) != (row.id, row.guild_id):
        raise Damaged("it does not belong in its row")
    return table


async def _set_aside(database: Database, row: TableRow) -> None:
    kept = row._asdict() | {"people": " ".join(["", *re.findall("[0-9]+", str(row.people)), ""])}
    async with database.writing() as connection:
        await upsert(connection, damaged, [kept])
        await connection.execute(tables.delete().where(tables.c.id == row.id))
