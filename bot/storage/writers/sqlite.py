"""The one connection that writes a SQLite file.

The file has a rollback journal, so it is the whole database between commits, and SQLite refuses to
write to one that has been deleted or replaced.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, closing, suppress

from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.upkeep import Backups, Timeouts
from bot.storage.backups.rotation import Rotation
from bot.storage.engine.engines import make_engine
from bot.storage.engine.files import beside, claimed, file_of, make_private
from bot.storage.engine.migrate import is_new, migrate, stored_revision
from bot.storage.errors import FileLost, ReadOnly, StorageError, plain_errors
from bot.storage.schema import REVISION

log = logging.getLogger(__name__)

# Earlier releases kept a write-ahead log. Setting the journal mode merges it into the file.
_PRAGMAS = ("journal_mode=DELETE", "foreign_keys=ON")


class SqliteWriter:
    def __init__(self, url: URL, backups: Backups | None, timeouts: Timeouts) -> None:
        self._url, self._timeouts = url, timeouts
        self._engine = make_engine(url, writes=True, pragmas=_PRAGMAS, timeouts=timeouts)
        self._rotation = backups and Rotation(url, backups)
        self._turn = asyncio.Lock()
        self._held = ExitStack()
        self._spare: sqlite3.Connection | None = None
        """It is open on the file that the bot started with, even once that has been deleted."""
        self._lost = False

    async def open(self) -> None:
        self._held.enter_context(claimed(file := file_of(self._url)))
        if self._rotation and await is_new(self._url):
            self._rotation.refuse_fresh_start()
        make_private(file)
        await migrate(self._url, self._rotation.before_upgrade() if self._rotation else None)
        await self.probe()
        beside(file, "-stamp").unlink(missing_ok=True)  # Release 3 kept it with its log.
        spare = sqlite3.connect(file, check_same_thread=False)
        self._spare = self._held.enter_context(closing(spare))

    async def close(self) -> None:
        if self._spare:
            with suppress(StorageError):
                await self.probe()
        self._spare = None
        await self._engine.dispose()
        self._held.close()

    async def keep(self) -> None:
        backing_up = [self._rotation.run(self.probe)] if self._rotation else []
        await asyncio.gather(self._keep_probing(), *backing_up)

    def check(self) -> None:
        """Raises `FileLost` if a write has found that the file is gone."""
        if self._lost:
            raise FileLost

    async def probe(self) -> None:
        async with self.transaction() as connection:
            if await connection.run_sync(stored_revision) != REVISION:
                raise FileLost  # It was overwritten in place, which SQLite allows.
            # Unlike an empty transaction, this writes a page, and so notices a full disk.
            await connection.execute(text("PRAGMA application_id=0"))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn:
            self.check()
            try:
                with plain_errors():
                    async with self._engine.begin() as connection:
                        yield connection
            except FileLost as error:
                self._lost = True
                log.error("the database takes no more moves: %s. Restart the bot", error)
                if self._rotation and self._spare:
                    await asyncio.to_thread(self._rotation.rescue, self._spare)
                raise
            except ReadOnly:
                # A connection that has once found its file read-only stays so after it is mended.
                await self._engine.dispose()
                raise

    async def _keep_probing(self) -> None:
        """An idle bot would otherwise not notice that its file had gone in time to rescue it."""
        while True:
            await asyncio.sleep(self._timeouts.file_check)
            with suppress(StorageError):
                await self.probe()
