"""Saves open tables. Those that are waiting at the same moment share one commit."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import select

from bot.storage.database import Database, upsert
from bot.storage.errors import Rejected
from bot.storage.results import Result, store_result
from bot.storage.schema import tables

WAIT_FOR_COMPANY = 0.05


@dataclass(frozen=True, slots=True)
class Save:
    table_id: int
    guild_id: int
    people: tuple[int, ...]
    document: str | None = field(repr=False)
    """None removes the table."""
    result: Result | None = None


_Waiting = tuple[Save, asyncio.Future[Exception | None]]


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self._soon: asyncio.TimerHandle | None = None

    async def load(self) -> dict[int, str]:
        """The documents of this process's tables, by id."""
        async with self._database.reading() as connection:
            rows = await connection.execute(select(tables))
        return {row.id: row.document for row in rows if self._database.shards.serve(row.guild_id)}

    async def commit(self, save: Save) -> None:
        """Returns once the save is on disk. Raises `StorageError` if it is not."""
        done = self.submit(save)
        self._start_writing()
        # The write goes ahead even if the caller is cancelled, so the caller must hear how it went.
        with suppress(asyncio.CancelledError):
            await asyncio.shield(done)
        if error := await done:
            raise error

    def submit(self, save: Save) -> asyncio.Future[Exception | None]:
        """Queues a save that can afford to be lost. It goes with the next commit, or very soon."""
        loop = asyncio.get_running_loop()
        done: asyncio.Future[Exception | None] = loop.create_future()
        self._waiting.append((save, done))
        self._soon = self._soon or loop.call_later(WAIT_FOR_COMPANY, self._start_writing)
        return done

    async def flush(self) -> None:
        await self._start_writing()

    def _start_writing(self) -> asyncio.Task[None]:
        if self._soon:
            self._soon.cancel()
        self._soon, self._writer = None, self._writer or asyncio.create_task(self._write_all())
        return self._writer

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)
        self._writer = None

    async def _settle(self, batch: list[_Waiting]) -> None:
        failure = None
        try:
            await self._write([save for save, _ in batch])
        except Exception as error:
            if len(batch) > 1 and isinstance(error, Rejected):
                # One bad save must not fail its neighbours.
                for each in batch:
                    await self._settle([each])
                return
            failure = error
        for _, done in batch:
            done.set_result(failure)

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
            if gone:
                await connection.execute(tables.delete().where(tables.c.id.in_(gone)))
            for result in results:
                await store_result(connection, result)
