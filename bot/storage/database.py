"""An open database: one writer, and a few readers."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import Any, Self, TypeVarTuple

from sqlalchemy import URL, ColumnElement, Executable, Result, Select, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.addresses import is_sqlite
from bot.config.settings import Shards
from bot.config.upkeep import Backups, Timeouts
from bot.storage.commits import note_commit
from bot.storage.engine.engines import as_bytes, make_engine
from bot.storage.errors import plain_errors
from bot.storage.writers.postgres import PostgresWriter
from bot.storage.writers.sqlite import SqliteWriter

Insert = sqlite.Insert | postgresql.Insert
Rows = Sequence[Mapping[str, Any]]
Columns = TypeVarTuple("Columns")


class Database:
    def __init__(
        self,
        url: URL,
        shards: Shards,
        backups: Backups | None = None,
        timeouts: Timeouts = Timeouts(),
    ) -> None:
        self.url, self.shards, self.timeouts = url, shards, timeouts
        self._readers = make_engine(url, writes=False, timeouts=timeouts)
        self.dialect = self._readers.dialect
        self._writer = (
            SqliteWriter(url, backups, timeouts)
            if is_sqlite(url)
            else PostgresWriter(url, shards, timeouts)
        )

    async def __aenter__(self) -> Self:
        """Claims this process's tables and migrates. Raises `StorageError`."""
        try:
            with plain_errors():
                await self._writer.open()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._readers.dispose()
        await self._writer.close()

    async def keep(self) -> None:
        """Runs until it is cancelled: backs SQLite up, or keeps hold of PostgreSQL's shards.

        Raises `Superseded` if they have gone to another process.
        """
        await self._writer.keep()

    async def probe(self) -> None:
        """Raises `StorageError` unless a write can be made now."""
        await self._writer.probe()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        self._writer.check()  # A new connection would open whatever file is there now.
        with plain_errors():
            async with self._readers.connect() as connection:
                yield connection

    async def execute(self, query: Select[*Columns]) -> Result[*Columns]:
        """Runs one query, on a connection of its own."""
        async with self.reading() as connection:
            return await connection.execute(query)

    async def scalar(self, query: Select[*tuple[Any, ...]]) -> Any:
        return (await self.execute(query)).scalar()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed on the way out.

        `StorageError` means that it was not. While that is unknown, the way out waits.
        """
        async with self._writer.transaction() as connection:
            yield connection
        note_commit()

    async def write(self, statement: Executable) -> None:
        """A transaction of one statement."""
        async with self.writing() as connection:
            await connection.execute(statement)

    async def upsert(self, table: Table, rows: Rows) -> None:
        async with self.writing() as connection:
            await upsert(connection, table, rows)

    def as_bytes(self, column: ColumnElement[Any]) -> ColumnElement[bytes]:
        return as_bytes(self.dialect, column)


Reader = Database | AsyncConnection
"""A query that takes this runs by itself, or inside its caller's transaction."""


async def insert_new(connection: AsyncConnection, table: Table, rows: Rows) -> None:
    """Rows that exist already are left as they are."""
    if rows:
        await connection.execute(insert_if_new(connection, table), rows)


def insert_if_new(into: Database | AsyncConnection, table: Table) -> Insert:
    return _insert(into.dialect.name, table).on_conflict_do_nothing()


async def upsert(
    connection: AsyncConnection, table: Table, rows: Rows, *, adding: str = "", keeping: str = ""
) -> None:
    """Where a row exists, the given values replace its own, but for the columns that are named."""
    if rows:
        statement = _upsert(connection.dialect.name, table, tuple(rows[0]), adding, keeping)
        await connection.execute(statement, rows)


def _insert(dialect: str, table: Table) -> Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _upsert(
    dialect: str, table: Table, given: tuple[str, ...], adding: str, keeping: str
) -> Insert:
    statement = _insert(dialect, table)
    new, kept = statement.excluded, [*table.primary_key.columns.keys(), *keeping.split()]
    changes = {name: new[name] for name in given if name not in kept}
    sums = {name: table.c[name] + new[name] for name in adding.split()}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes | sums)
