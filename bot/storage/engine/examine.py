"""Looks a database over, and changes nothing in it."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL, Connection, func, inspect, select, text

from bot.config.addresses import is_sqlite
from bot.config.upkeep import Timeouts
from bot.storage.engine.claims import refuse_transaction_pooler
from bot.storage.engine.engines import brief_engine
from bot.storage.engine.files import check_sqlite_version, checked_copy, file_of
from bot.storage.engine.migrate import revision_of
from bot.storage.errors import Unusable, plain_errors
from bot.storage.schema import REVISION, damaged, metadata


class Condition(NamedTuple):
    revision: str | None = None
    """None if the bot has never used it."""
    damaged_tables: int = 0


async def examine(url: URL, timeouts: Timeouts = Timeouts()) -> Condition:
    """Raises `StorageError` if the bot could not run on it."""
    if not is_sqlite(url):
        await refuse_transaction_pooler(url, timeouts)
        return await condition_of(url, timeouts)
    check_sqlite_version()
    if not file_of(url).exists():
        return Condition()
    await asyncio.to_thread(_check_for_damage, file_of(url))
    return await condition_of(url, timeouts)


async def condition_of(url: URL, timeouts: Timeouts = Timeouts()) -> Condition:
    """The part of `examine` that looks at the tables."""
    async with (
        brief_engine(url, writes=False, timeouts=timeouts) as engine,
        engine.connect() as connection,
    ):
        return await connection.run_sync(_examine)


def _check_for_damage(file: Path) -> None:
    with plain_errors(), closing(sqlite3.connect(file)) as live, checked_copy(live, None):
        pass


def _examine(connection: Connection) -> Condition:
    revision = revision_of(connection)
    if connection.dialect.name != "sqlite":
        if connection.scalar(text("SHOW transaction_read_only")) == "on":
            raise Unusable("it is read-only")
        may_create = select(func.has_schema_privilege(func.current_schema(), "CREATE"))
        if revision != REVISION and not connection.scalar(may_create):
            raise Unusable("this user may not create tables in it")
    if revision != REVISION:
        return Condition(revision)
    found = inspect(connection).get_multi_columns()
    for table in metadata.sorted_tables:
        columns = {column["name"] for column in found.get((None, table.name), ())}
        if not columns >= {*table.columns.keys()}:
            raise Unusable(f"its table `{table.name}` is missing or incomplete")
    return Condition(revision, connection.scalar(select(func.count()).select_from(damaged)) or 0)
