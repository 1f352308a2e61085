"""Erases a person from the open tables and from the database."""

from functools import partial

from bot.running.open_tables import OpenTables
from bot.running.reconciler import Chore
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries import daily, erasure
from bot.tables import erasing
from bot.tables.events import TableEventKind
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table


class Eraser:
    def __init__(self, tables: OpenTables, database: Database, runtime: Runtime) -> None:
        self._tables, self._database, self._timings = tables, database, runtime.timings
        self._clock = runtime.clock
        self._emptying = Chore("emptying the database's log", self._empty_log, runtime)

    async def check(self, user_id: int) -> list[Table]:
        """Refuses someone who is seated. Returns the tables in other processes that know them."""
        elsewhere = await erasure.tables_elsewhere(self._database, user_id, self._timings)
        for table in (*self._tables.involving(user_id), *elsewhere):
            if table.person(user_id) and table.stage is not Stage.CLOSED and not table.mode.private:
                raise Refused(Refusal.STILL_SEATED, channel=f"<#{table.channel_id}>")
        return elsewhere

    async def erase(self, user_id: int) -> None:
        elsewhere = await self.check(user_id)
        await self._tables.discard(await self._tables.private(user_id), TableEventKind.DESERTED)
        for table in self._tables.involving(user_id):
            await self._tables.amend(table, partial(erasing.forget, user_id=user_id))
        await daily.leave_marks(self._database, user_id, self._clock.unix())
        await erasure.forget(self._database, user_id, [table.id for table in elsewhere])
        try:
            await self._empty_log()
        except StorageError:
            self._emptying.start()

    async def _empty_log(self) -> None:
        if not await self._database.empty_log():
            raise StorageError("a reader is in the way")
