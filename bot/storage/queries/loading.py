"""Reads the open tables. A damaged row is set aside, so that it troubles no other."""

import logging
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select

from bot.config.tuning import Timings
from bot.storage.database import Database, upsert
from bot.storage.documents import Damaged, read_document
from bot.storage.schema import damaged, tables
from bot.tables.choices import Setup
from bot.tables.events import TableEventKind
from bot.tables.outbox import OpenTable
from bot.tables.table import Table

log = logging.getLogger(__name__)

_CHANNEL = re.compile(rb'"channel_id": ?([0-9]{1,19})\b')


class Row(NamedTuple):
    id: int
    guild_id: int
    people: bytes
    document: bytes


async def load_tables(database: Database, timings: Timings) -> list[OpenTable]:
    """This process's tables. In place of a damaged one comes a closed one that says so."""
    loaded = []
    for row in await table_rows(database):
        if not database.shards.serve(row.guild_id):
            continue
        try:
            loaded.append(read_row(row, timings))
        except Damaged as fault:
            log.error("table %d is damaged, and is set aside in `damaged`: %s", row.id, fault)
            await _set_aside(database, row)
            if channel := _CHANNEL.search(row.document):
                notice = Table(row.id, row.guild_id, int(channel[1]), 0, Setup(), (), timings)
                loaded.append(OpenTable(notice.closed(TableEventKind.BROKEN)))
    return loaded


async def table_rows(database: Database, *conditions: ColumnElement[bool]) -> list[Row]:
    texts = map(database.as_bytes, tables.c["people", "document"])
    query = select(tables.c.id, tables.c.guild_id, *texts).where(*conditions)
    async with database.reading() as connection:
        rows: Sequence[Any] = (await connection.execute(query)).all()
    # SQLite lets a column hold a value of any kind.
    return [Row(key, guild if type(guild) is int else 0, *rest) for key, guild, *rest in rows]


def read_row(row: Row, timings: Timings) -> OpenTable:
    """Raises `Damaged`."""
    open_table = read_document(row.document, timings)
    if (open_table.table.id, open_table.table.guild_id) != (row.id, row.guild_id):
        raise Damaged("it does not belong in its row")
    return open_table


async def _set_aside(database: Database, row: Row) -> None:
    kept = row._asdict() | {"people": " ".join(["", *re.findall("[0-9]+", str(row.people)), ""])}
    async with database.writing() as connection:
        await connection.execute(upsert(connection, damaged, "people", "document"), kept)
        await connection.execute(tables.delete().where(tables.c.id == row.id))
