"""The one connection that writes a SQLite file."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Any

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.upkeep import Backups
from bot.storage.backups.rotation import Rotation
from bot.storage.engine.engines import DURABLE, LOCK_PATIENCE, make_engine
from bot.storage.engine.files import claimed, file_of
from bot.storage.engine.migrate import migrate
from bot.storage.errors import StorageError, plain_errors


class SqliteWriter:
    def __init__(self, url: URL, backups: Backups | None) -> None:
        self._url = url
        self._engine = make_engine(url, writes=True, pragmas=DURABLE)
        self._rotation = backups and Rotation(url, backups)
        self._turn = asyncio.Lock()
        self._claim = ExitStack()

    async def open(self) -> None:
        self._claim.enter_context(claimed(file_of(self._url)))
        if self._rotation:
            await migrate(self._url, self._rotation.before_upgrade)
        else:
            await migrate(self._url)
        async with self.transaction():
            pass

    async def close(self) -> None:
        await self._engine.dispose()
        self._claim.close()

    async def keep(self) -> None:
        if self._rotation:
            await self._rotation.run()
        await asyncio.Future()

    async def probe(self) -> None:
        # Unlike an empty transaction, this writes a page, and so notices a full disk.
        await self.run_alone("PRAGMA user_version=0", [])

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._in_turn(), self._engine.begin() as connection:
            yield connection

    async def run_alone(self, sql: str, values: list[Any]) -> None:
        """Straight to aiosqlite, a statement and its commit take one trip to its thread."""
        async with self._driver() as driver:
            # This returns no cursor. One freed on our thread would reset the statement
            # while the driver's thread was running it again.
            await driver.execute_fetchall(sql, values)

    async def empty_log(self) -> bool:
        await self.run_alone("PRAGMA wal_checkpoint(PASSIVE)", [])
        async with self._driver() as driver:
            await driver.execute_fetchall("PRAGMA busy_timeout=0")
            ((busy, *_),) = await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            await driver.execute_fetchall(f"PRAGMA busy_timeout={LOCK_PATIENCE * 1000}")
        return not busy

    @asynccontextmanager
    async def _driver(self) -> AsyncIterator[Any]:
        async with self._in_turn():
            pooled = await self._engine.raw_connection()
            try:
                yield pooled.driver_connection
            finally:
                pooled.close()

    @asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[None]:
        async with self._turn:
            try:
                with plain_errors():
                    yield
            except StorageError:
                # Closing rolls back. And a connection that has once found its file read-only
                # stays so after the file is mended.
                await self._engine.dispose()
                raise
