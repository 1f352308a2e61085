"""Saves open tables and receipts. Rows that are waiting at the same moment share one commit."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

import sqlalchemy

from bot.config.timings import SaveTimings
from bot.standings.results import Result
from bot.storage.commits import note_commit
from bot.storage.database import Database, upsert
from bot.storage.documents.tables import write_table
from bot.storage.errors import StorageError
from bot.storage.queries.finishing import finish
from bot.storage.schema import tables
from bot.tables.solo import expires_at
from bot.tables.table import Table

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Save:
    key: int | str
    row: dict[str, Any] | None = field(default=None, repr=False)
    """The columns besides the key, or None to delete the row."""
    result: Result | None = None

    @classmethod
    def of(cls, table: Table, result: Result | None = None) -> Self:
        row = {
            "guild_id": table.guild_id,
            "people": f" {' '.join(map(str, table.involved))} ",
            "document": write_table(table),
            "owner_id": table.host if table.mode.private else None,
            "expires_at": expires_at(table) if table.mode.private else None,
        }
        return cls(table.id, row, result)


_Waiting = tuple[Save, asyncio.Future[Exception | None] | None]


class Saves:
    def __init__(
        self, database: Database, timings: SaveTimings, into: sqlalchemy.Table = tables
    ) -> None:
        self._database, self._timings, self._into = database, timings, into
        self._waiting: list[_Waiting] = []
        self._owed: dict[int | str, Save] = {}
        self._writer: asyncio.Task[None] | None = None
        self._soon: asyncio.TimerHandle | None = None

    async def commit(self, save: Save) -> None:
        """Returns once the save is on disk. Raises `StorageError` if it is not."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[Exception | None] = loop.create_future()
        self._waiting.append((save, done))
        if self._writer:  # The write ahead of this one may hang.
            limit = loop.call_later(self._database.timeouts.queue, self._withdraw, save, done)
            done.add_done_callback(lambda _: limit.cancel())
        self._start_writing()
        # The write goes ahead even if the caller is cancelled, so the caller must hear how it went.
        with suppress(asyncio.CancelledError):
            await asyncio.shield(done)
        if error := await done:
            raise error
        note_commit()

    def submit(self, save: Save) -> None:
        """Queues a save that nobody waits for. It is tried until it lands or is overtaken."""
        self._waiting.append((save, None))
        self._write_after(self._timings.group_commit)

    async def flush(self) -> None:
        """Makes one last try at everything."""
        await self._start_writing()
        self._cancel_timer()

    def _withdraw(self, save: Save, done: asyncio.Future[Exception | None]) -> None:
        if (save, done) in self._waiting:
            self._waiting.remove((save, done))
            done.set_result(StorageError("an earlier write has not ended"))

    def _write_after(self, delay: float) -> None:
        self._soon = self._soon or asyncio.get_running_loop().call_later(delay, self._start_writing)

    def _cancel_timer(self) -> None:
        if self._soon:
            self._soon.cancel()
        self._soon = None

    def _start_writing(self) -> asyncio.Task[None]:
        self._cancel_timer()
        self._writer = self._writer or asyncio.create_task(self._write_all())
        return self._writer

    async def _write_all(self) -> None:
        while True:
            # Those owed go first, so that a later save of the same table wins.
            batch: list[_Waiting] = [
                *((save, None) for save in self._owed.values()),
                *self._waiting,
            ]
            self._owed, self._waiting = {}, []
            if batch:
                await self._settle(batch)
            if not self._waiting:
                break
        self._writer = None
        if self._owed:
            self._write_after(self._timings.retry_save)

    async def _settle(self, batch: list[_Waiting]) -> None:
        failure = None
        try:
            await self._write([save for save, _ in batch])
        except Exception as error:
            failure = error
        bad_save = failure and not isinstance(failure, StorageError)
        if bad_save and len(batch) > 1:
            # Each is tried alone, so that the bad one does not fail the others.
            for each in batch:
                await self._settle([each])
            return
        for save, done in batch:
            if done:
                done.set_result(failure)
            elif bad_save:
                log.error("row %s of %s cannot be saved", save.key, self._into, exc_info=failure)
            elif failure:
                log.warning("row %s of %s was not saved: %s", save.key, self._into, failure)
            if not failure:
                self._owed.pop(save.key, None)
            elif not done and not bad_save:
                self._owed[save.key] = save

    async def _write(self, saves: list[Save]) -> None:
        into, key = self._into, self._into.columns[0]
        latest = {save.key: save for save in saves}.values()
        gone = [save.key for save in latest if save.row is None]
        rows = [{key.name: save.key} | save.row for save in latest if save.row]
        results = [save.result for save in saves if save.result]
        async with self._database.writing() as connection:
            await upsert(connection, into, rows)
            for result in results:
                await finish(connection, result, self._database.shards)
            if gone:
                await connection.execute(into.delete().where(key.in_(gone)))
