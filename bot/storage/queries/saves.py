"""Saves open tables. Those that are waiting at the same moment share one commit."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from bot.config.tuning import Timings
from bot.standings.results import Result
from bot.storage.database import Database, upsert
from bot.storage.documents import write_document
from bot.storage.errors import Rejected, StorageError
from bot.storage.queries.finishing import finish
from bot.storage.schema import forgotten, tables
from bot.tables.outbox import OpenTable

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Save:
    table_id: int
    guild_id: int
    people: tuple[int, ...] = ()
    document: str | None = field(default=None, repr=False)
    """None removes the table."""
    result: Result | None = None

    @classmethod
    def of(cls, open_table: OpenTable, result: Result | None = None) -> Self:
        table = open_table.table
        return cls(table.id, table.guild_id, (*table.involved,), write_document(open_table), result)


_Waiting = tuple[Save, asyncio.Future[Exception | None] | None]


class Saves:
    def __init__(self, database: Database, timings: Timings) -> None:
        self._database, self._timings = database, timings
        self._waiting: list[_Waiting] = []
        self._owed: dict[int, Save] = {}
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
        bad_save = failure and (
            isinstance(failure, Rejected) or not isinstance(failure, StorageError)
        )
        if bad_save and len(batch) > 1:
            # It must not fail its neighbours.
            for each in batch:
                await self._settle([each])
            return
        for save, done in batch:
            if done:
                done.set_result(failure)
            elif failure:
                log.warning("table %d: a save failed: %s", save.table_id, failure)
            if not failure:
                self._owed.pop(save.table_id, None)
            elif not done and not bad_save:
                self._owed[save.table_id] = save

    async def _write(self, saves: list[Save]) -> None:
        latest = {save.table_id: save for save in saves}.values()
        gone = [save.table_id for save in latest if save.document is None]
        rows = [
            {
                "id": save.table_id,
                "guild_id": save.guild_id,
                "people": f" {' '.join(map(str, save.people))} ",
                "document": save.document,
            }
            for save in latest
            if save.document is not None
        ]
        results = [save.result for save in saves if save.result]
        if not gone and not results:
            await self._database.upsert_quickly(tables, rows, "people", "document")
            return
        async with self._database.writing() as connection:
            if rows:
                await connection.execute(upsert(connection, tables, "people", "document"), rows)
            for result in results:
                await finish(connection, result)
            if gone:
                await connection.execute(tables.delete().where(tables.c.id.in_(gone)))
                await connection.execute(forgotten.delete().where(forgotten.c.table_id.in_(gone)))
