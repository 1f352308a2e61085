"""Erases a person from the open tables and from the database."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from bot.running.open_tables import OpenTables
from bot.running.reconciler import Chore
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.queries import daily, erasure
from bot.tables import erasing
from bot.tables.events import TableEventKind
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table

_POLL = 1
_TIMEOUT = 6
"""The seconds for which other processes are awaited."""


class Eraser:
    """Only its own process may change an open table, so the others are left a note."""

    def __init__(
        self,
        tables: OpenTables,
        forget_pings: Callable[[int], Awaitable[None]],
        database: Database,
        runtime: Runtime,
    ) -> None:
        self._tables, self._database, self._timings = tables, database, tables.timings
        self._forget_pings, self._clock = forget_pings, runtime.clock
        every = None if len(database.shards.ids) == database.shards.count else _POLL
        self._reading = Chore("erasing for another process", self._obey_notes, runtime, every)

    def start(self) -> None:
        """Call this once the open tables are loaded."""
        self._reading.start()

    async def check(self, user_id: int) -> list[Table]:
        """Refuses someone who is seated. Returns the tables in other processes that know them."""
        elsewhere = await erasure.tables_elsewhere(self._database, user_id, self._timings)
        for table in (*self._tables.involving(user_id), *elsewhere):
            if table.person(user_id) and table.stage is not Stage.CLOSED and not table.mode.private:
                raise Refused(Refusal.STILL_SEATED, channel=f"<#{table.channel_id}>")
        return elsewhere

    async def erase(self, user_id: int) -> None:
        """Tables go first, since one that ended later would store the person again."""
        if elsewhere := await self.check(user_id):
            await erasure.leave_notes(self._database, user_id, [table.id for table in elsewhere])
            await self._wait_for_the_others(user_id)
        await self._erase_from_tables(user_id)
        await daily.leave_marks(self._database, user_id, self._clock.unix())
        await erasure.forget(self._database, user_id)

    async def _erase_from_tables(self, user_id: int) -> None:
        await self._tables.load_private(user_id)
        for table in self._tables.involving(user_id):
            if table.mode.private:
                await self._tables.discard([table], TableEventKind.DESERTED)
            else:
                await self._tables.amend(table, partial(erasing.forget, user_id=user_id))
        await self._forget_pings(user_id)

    async def _wait_for_the_others(self, user_id: int) -> None:
        give_up_at = self._clock.steady() + _TIMEOUT
        while await erasure.has_notes(self._database, user_id):
            if self._clock.steady() > give_up_at:
                raise Refused(Refusal.PARTLY_OFFLINE)
            await asyncio.sleep(_POLL / 4)

    async def _obey_notes(self) -> None:
        for table_id, user_id in await erasure.notes_for_us(self._database):
            await self._erase_from_tables(user_id)
            await erasure.drop_note(self._database, table_id, user_id)
