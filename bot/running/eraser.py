"""Erases a person from the open tables and from the database."""

import logging
from functools import partial

from bot.config.tuning import Timings
from bot.running.background import Background
from bot.running.open_tables import OpenTables
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries import erasure
from bot.tables import erasing as forgetting
from bot.tables.events import TableEventKind
from bot.tables.table import Stage, Table

log = logging.getLogger(__name__)


class StillSeated(Exception):
    def __init__(self, channel_id: int) -> None:
        self.channel_id = channel_id


class Eraser:
    def __init__(
        self, tables: OpenTables, database: Database, background: Background, timings: Timings
    ) -> None:
        self._tables, self._database = tables, database
        self._background, self._timings = background, timings

    async def check(self, user_id: int) -> list[Table]:
        """Raises `StillSeated`, or returns the tables in other processes that know the person."""
        elsewhere = await erasure.tables_elsewhere(self._database, user_id, self._timings)
        for table in (*self._tables.involving(user_id), *elsewhere):
            if (
                table.person(user_id)
                and table.stage is not Stage.CLOSED
                and not table.kind.is_private
            ):
                raise StillSeated(table.channel_id)
        return elsewhere

    async def forget(self, user_id: int) -> None:
        elsewhere = await self.check(user_id)
        await self._tables.discard(self._tables.private(user_id), TableEventKind.DESERTED)
        for table in self._tables.involving(user_id):
            await self._tables.amend(table, partial(forgetting.forget, user_id=user_id))
        await erasure.forget(self._database, user_id, [table.id for table in elsewhere])
        await self._empty_log()

    async def _empty_log(self, failures: int = 0) -> None:
        try:
            emptied = await self._database.empty_log()
        except StorageError as error:
            log.warning("the database's log was not emptied: %s", error)
            emptied = False
        if not emptied:
            delay = self._timings.retry_outage.after(failures + 1)
            self._background.later(
                "emptying the log", delay, partial(self._empty_log, failures + 1)
            )
