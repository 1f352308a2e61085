"""The one connection that writes a SQLite file."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.upkeep import Backups, Timeouts
from bot.storage.backups.rotation import Rotation
from bot.storage.engine.engines import DURABLE, LOCK_TIMEOUT, SMALL_CACHE, make_engine
from bot.storage.engine.files import claimed, file_of, make_private
from bot.storage.engine.guard import Guard, drop_unused_stamp, refuse_foreign_log
from bot.storage.engine.migrate import is_new, migrate
from bot.storage.errors import StorageError, Unusable, plain_errors

log = logging.getLogger(__name__)

_LOST = "its file was deleted, emptied or replaced while the bot was running"


class SqliteWriter:
    def __init__(self, url: URL, backups: Backups | None, timeouts: Timeouts) -> None:
        self._url, self._timeouts = url, timeouts
        self._engine = make_engine(url, writes=True, pragmas=(*DURABLE, SMALL_CACHE))
        self._rotation = backups and Rotation(url, backups)
        self._turn = asyncio.Lock()
        self._connection: AsyncConnection | None = None
        self._claim = ExitStack()
        self._guard: Guard | None = None
        self._lost = False

    async def open(self) -> None:
        self._claim.enter_context(claimed(file := file_of(self._url)))
        refuse_foreign_log(file)
        drop_unused_stamp(file)
        if self._rotation and await is_new(self._url):
            self._rotation.refuse_fresh_start()
        make_private(file)
        await migrate(self._url, self._rotation.before_upgrade() if self._rotation else None)
        async with self.transaction():
            pass
        self._guard = Guard(file)
        self._claim.callback(self._guard.close)
        await self._stamp()

    async def close(self) -> None:
        with suppress(StorageError):
            self.check()
        # The last connection to close plays the log into the file, unless it is read-only, as the
        # guard's is. That must not happen to a file that was copied in.
        if self._guard and not self._guard.overwritten():
            self._guard.connection.close()
        self._guard = None
        await self._hang_up()
        self._claim.close()

    async def keep(self) -> None:
        backing_up = [self._rotation.run(self.check)] if self._rotation else []
        await asyncio.gather(self._keep_stamping(), *backing_up)

    def check(self) -> None:
        """Raises `Unusable` from the moment that the files are not the ones that were opened."""
        if (guard := self._guard) and not self._lost:
            with plain_errors():
                self._lost = (overwritten := guard.overwritten()) or guard.gone()
            if self._lost:
                log.error("the database takes no more moves: %s. Restart the bot", _LOST)
                if self._rotation and not overwritten:
                    self._rotation.rescue(guard.connection)
        if self._lost:
            raise Unusable(_LOST)

    async def probe(self) -> None:
        # Unlike an empty transaction, this writes a page, and so notices a full disk.
        await self.run_alone("PRAGMA application_id=0")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._in_turn() as connection, connection.begin():
            yield connection

    async def transact(self, work: Callable[[AsyncConnection], Awaitable[None]]) -> None:
        """Runs a long transaction in an event loop of its own.

        Each statement makes several trips to aiosqlite's thread. In the bot's loop each trip would
        queue behind everything else, while every table's next move waited for the writer.
        """

        async def whole(connection: AsyncConnection) -> None:
            async with connection.begin():
                await work(connection)

        async with self._in_turn() as connection:
            await asyncio.to_thread(asyncio.run, whole(connection))

    async def run_alone(self, sql: str, values: Sequence[Any] = ()) -> None:
        async with self._in_turn() as connection:
            await _run(connection, sql, values)

    async def empty_log(self) -> bool:
        await self.run_alone("PRAGMA wal_checkpoint(PASSIVE)")
        async with self._in_turn() as connection:
            await _run(connection, "PRAGMA busy_timeout=0")
            ((busy, *_),) = await _run(connection, "PRAGMA wal_checkpoint(TRUNCATE)")
            await _run(connection, f"PRAGMA busy_timeout={LOCK_TIMEOUT * 1000}")
        return not busy

    async def _keep_stamping(self) -> None:
        while True:
            await asyncio.sleep(self._timeouts.stamp)
            await self._stamp()

    async def _stamp(self) -> None:
        guard = self._guard
        assert guard
        with suppress(StorageError):  # The last stamp stays good until the next try.
            async with self._in_turn() as connection:
                await _run(connection, f"PRAGMA user_version={guard.next_stamp()}")
                ((busy, pages, copied),) = await _run(connection, "PRAGMA wal_checkpoint")
                if not busy and copied == pages:
                    guard.note_stamp()

    @asynccontextmanager
    async def _in_turn(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn:
            self.check()
            try:
                with plain_errors():
                    # SQLAlchemy gives up a connection if a statement on it is cancelled.
                    if not self._connection or self._connection.invalidated:
                        await self._hang_up()
                        self._connection = await self._engine.connect()
                    yield self._connection
            except StorageError:
                # Closing rolls back. And a connection that has once found its file read-only
                # stays so after the file is mended.
                await self._hang_up()
                raise

    async def _hang_up(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.invalidate()
            await connection.close()


def _run(connection: AsyncConnection, sql: str, values: Sequence[Any] = ()) -> Awaitable[Any]:
    """This goes straight to aiosqlite, so that a statement and its commit take one trip."""
    assert connection.sync_connection
    driver: Any = connection.sync_connection.connection.driver_connection
    # This returns no cursor. One freed on our thread would reset the statement while the
    # driver's thread was running it again.
    rows: Awaitable[Any] = driver.execute_fetchall(sql, values)
    return rows
