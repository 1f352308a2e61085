"""An open database: one writer, and readers that never wait for it."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

import filelock
from sqlalchemy import URL, ColumnElement, LargeBinary, Table, Text, cast, func, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.settings import Shards
from bot.storage.engines import DURABLE, LOCK_PATIENCE, is_sqlite, make_engine
from bot.storage.errors import StorageError, plain_errors
from bot.storage.migrate import migrate

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

Insert: TypeAlias = "sqlite.Insert | postgresql.Insert"

_SHARD_LOCKS = 0xF155
_ROWS_A_STATEMENT = 16


class Database:
    def __init__(self, url: URL, shards: Shards) -> None:
        self.url, self.shards = url, shards
        self._writer = make_engine(url, writes=True, pragmas=DURABLE)
        self._readers = make_engine(url, writes=False, pragmas=("query_only=ON",))
        self._turn_to_write = asyncio.Lock()
        self._claims = AsyncExitStack()

    async def __aenter__(self) -> Self:
        """Claims this process's tables and migrates. Raises `StorageError`."""
        try:
            with plain_errors():
                await (self._claim_file() if is_sqlite(self.url) else self._claim_shards())
                await migrate(self.url)
            async with self.writing():
                pass
        except StorageError:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._readers.dispose()
        await self._writer.dispose()
        await self._claims.aclose()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with plain_errors():
            async with self._readers.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, committed on the way out."""
        async with self._sole_writer(), self._writer.begin() as connection:
            yield connection

    async def upsert_quickly(
        self, table: Table, rows: list[dict[str, Any]], *replaced: str
    ) -> None:
        """A transaction of one upsert, as nearly every move is."""
        if is_sqlite(self.url) and len(rows) <= _ROWS_A_STATEMENT:
            values = [row[column.name] for row in rows for column in table.columns]
            await self._run_alone(_sqlite_upsert(table, replaced, len(rows)), values)
        else:
            async with self.writing() as connection:
                await connection.execute(upsert(connection, table, *replaced), rows)

    def as_bytes(self, column: ColumnElement[Any]) -> ColumnElement[bytes]:
        """Text or JSON left undecoded, so that one damaged value cannot fail a whole query."""
        if is_sqlite(self.url):
            return cast(column, LargeBinary)
        return func.convert_to(cast(column, Text), "UTF8", type_=LargeBinary)

    async def empty_log(self) -> bool:
        """Erased rows otherwise linger in SQLite's write-ahead log until it is next reused.

        Returns False at once if a reader, such as a backup, is in the way: waiting holds up moves.
        """
        if not is_sqlite(self.url):
            return True
        await self._run_alone("PRAGMA wal_checkpoint(PASSIVE)", [])
        async with self._driver() as driver:
            await driver.execute_fetchall("PRAGMA busy_timeout=0")
            ((busy, *_),) = await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            await driver.execute_fetchall(f"PRAGMA busy_timeout={LOCK_PATIENCE * 1000}")
        return not busy

    async def _run_alone(self, sql: str, values: list[Any]) -> None:
        """Straight to aiosqlite, a statement and its commit take one trip to its thread."""
        async with self._driver() as driver:
            # This returns no cursor. One freed on our thread would reset the statement
            # while the driver's thread was running it again.
            await driver.execute_fetchall(sql, values)

    @asynccontextmanager
    async def _driver(self) -> AsyncIterator[Any]:
        async with self._sole_writer():
            pooled = await self._writer.raw_connection()
            try:
                yield pooled.driver_connection
            finally:
                pooled.close()

    @asynccontextmanager
    async def _sole_writer(self) -> AsyncIterator[None]:
        async with self._turn_to_write:
            try:
                with plain_errors():
                    yield
            except StorageError:
                # Closing rolls back. And a connection that has once found its file read-only
                # stays so after the file is mended.
                await self._writer.dispose()
                raise

    async def _claim_file(self) -> None:
        _check_file(Path(str(self.url.database)))
        try:
            self._claims.enter_context(filelock.FileLock(f"{self.url.database}.lock", timeout=0))
        except filelock.Timeout:
            raise StorageError("another backstab-fish is running on it") from None

    async def _claim_shards(self) -> None:
        engine = make_engine(self.url, writes=True)
        self._claims.push_async_callback(engine.dispose)
        async with engine.connect() as connection:
            for shard in self.shards.ids:
                if not await connection.scalar(
                    select(func.pg_try_advisory_lock(_SHARD_LOCKS, shard))
                ):
                    raise StorageError(f"another backstab-fish is running shard {shard} on it")


def _check_file(file: Path) -> None:
    """SQLite's own word for all of these is "unable to open"."""
    if not file.parent.is_dir():
        raise StorageError("its folder does not exist")
    if file.is_dir():
        raise StorageError("that is a folder, not a file")
    if not os.access(file if file.exists() else file.parent, os.R_OK | os.W_OK):
        raise StorageError("this user may not write there")


def insert(connection: AsyncConnection, table: Table) -> Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return _insert(connection.dialect.name, table)


def upsert(connection: AsyncConnection, table: Table, *replaced: str, adding: str = "") -> Insert:
    """An INSERT that, where the row exists, replaces some columns and adds to others."""
    return _upsert(connection.dialect.name, table, replaced, adding)


def _insert(dialect: str, table: Table) -> Insert:
    # Only the dialect in use is ever loaded.
    statement: Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    return statement


@cache
def _upsert(dialect: str, table: Table, replaced: tuple[str, ...], adding: str) -> Insert:
    statement = _insert(dialect, table)
    new = statement.excluded
    changes = {name: new[name] for name in replaced}
    sums = {name: table.c[name] + new[name] for name in adding.split()}
    return statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes | sums)


@cache
def _sqlite_upsert(table: Table, replaced: tuple[str, ...], rows: int) -> str:
    blanks = [dict.fromkeys(table.columns.keys())] * rows
    return str(
        _upsert("sqlite", table, replaced, "").values(blanks).compile(dialect=sqlite.dialect())
    )
