"""Every open table, and the one door for changing any of them: lock, decide, save.

Telling the channel comes afterwards and outside the lock, since Discord can hold a send for
minutes. Memory changes only once the disk has, so the two always agree on the moves.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol

from bot.config.tuning import Limits
from bot.running.background import Locks
from bot.running.clock import Clock
from bot.running.index import Index
from bot.standings.results import result_of
from bot.storage.errors import StorageError
from bot.storage.queries.saves import Save, Saves
from bot.tables import deadlines
from bot.tables.events import TableEventKind
from bot.tables.outbox import OpenTable, Outbox
from bot.tables.refusals import Refusal, Refused
from bot.tables.solo import is_like
from bot.tables.table import Stage, Table

log = logging.getLogger(__name__)

Change = Callable[[Table], Table]
Which = Callable[[Table], bool]


class Watcher(Protocol):
    def changed(self, open_table: OpenTable) -> None: ...

    def dropped(self, table_id: int) -> None: ...


class OpenTables:
    def __init__(self, saves: Saves, time: Clock, limits: Limits) -> None:
        self.watchers: list[Watcher] = []
        self._saves, self._time = saves, time
        self._tables: dict[int, OpenTable] = {}
        self._index = Index(limits)
        self._zero: dict[int, float] = {}
        """For each table that is online, the steady time at which its own clock read zero."""
        self._locks = Locks()

    def __len__(self) -> int:
        return len(self._tables)

    def get(self, table_id: int) -> OpenTable | None:
        return self._tables.get(table_id)

    def at(self, channel_id: int) -> Table | None:
        """The channel's lobby or game, as of its latest saved change."""
        found = self._tables.get(self._index.by_channel.get(channel_id, 0))
        return found.table if found else None

    def involving(self, user_id: int) -> list[Table]:
        return [self._tables[each].table for each in self._index.by_person.get(user_id, ())]

    def private(self, user_id: int) -> list[Table]:
        """A person's private games, the one that they looked at last first."""
        own = (each for each in self.involving(user_id) if each.kind.is_private)
        playing = (each for each in own if each.stage is not Stage.CLOSED)
        return sorted(playing, key=lambda table: -table.looked_at)

    def where(self, which: Which) -> list[Table]:
        """This looks at every table, so it is for rare events."""
        return [each.table for each in self._tables.values() if which(each.table)]

    def has_room_for(self, user_id: int) -> bool:
        return self._index.has_room_for(user_id)

    def is_online(self, table_id: int) -> bool:
        return table_id in self._zero

    def now_at(self, table: Table) -> float:
        """What the table's own clock reads."""
        zero = self._zero.get(table.id)
        return table.now if zero is None else self._time.steady() - zero

    def up_to_now(self, table: Table) -> Table:
        return table.at(self.now_at(table), self._time.unix())

    async def open(self, table: Table) -> Table:
        """Puts a new table, dealt or not, in its channel."""
        async with self._lock(table):
            if self._in_the_way(table) or table.id in self._tables:
                raise Refused(Refusal.CHANNEL_TAKEN)
            table = self.up_to_now(table)
            opened = await self._commit(None, OpenTable(table))
            log.info("table %d: opened in channel %d", table.id, table.channel_id)
            self._zero[table.id] = self._time.steady() - table.now
            return self._hold(opened)

    async def change(self, table: Table, change: Change) -> Table:
        """Applies a change to the table as it now is. If this raises, nothing has changed."""
        async with self._lock(table):
            current = self._tables.get(table.id)
            if not current or current.table.stage is Stage.CLOSED:
                raise Refused(Refusal.NO_TABLE)
            before = self.up_to_now(current.table)
            after = change(before)
            if after is before:
                return self._hold(current._replace(table=before))
            try:
                return self._hold(await self._commit(before, current.changed_to(after)))
            except StorageError as error:
                log.warning("table %d: a change was not saved: %s", table.id, error)
                # The player could not have moved, so their clock starts again.
                since = self.now_at(before) + before.timings.retry_save
                self._hold(current._replace(table=replace(before, since=since)))
                raise

    async def amend(self, table: Table, change: Change) -> None:
        """A change to what a table remembers, which a closed one can take too."""
        async with self._lock(table):
            if current := self._tables.get(table.id):
                amended = current._replace(table=change(self.up_to_now(current.table)))
                await self._saves.commit(Save.of(amended))
                self._hold(amended)

    async def record(
        self, table: Table, sent: Callable[[Outbox], Outbox], *, heard: int = 0, first: bool = False
    ) -> None:
        """Notes what Discord has been sent, and which call has been `heard`.

        Losing that only means that something is sent again, so it is not waited for unless it must
        be on disk `first`.
        """
        async with self._lock(table):
            if current := self._tables.get(table.id):
                table = deadlines.heard(self.up_to_now(current.table), heard)
                after = OpenTable(table, sent(current.outbox))
                if first:
                    await self._saves.commit(Save.of(after))
                else:
                    self._saves.submit(Save.of(after))
                self._hold(after)

    async def release(self, table: Table) -> None:
        """Lets go of a closed table, if its messages are all as they should be."""
        async with self._lock(table):
            if (current := self._tables.get(table.id)) and current.is_finished_with:
                self._drop(current.table)

    async def discard(self, tables: Iterable[Table], why: TableEventKind) -> None:
        """Closes tables that have nowhere left to speak."""
        for table in tables:
            async with self._lock(table):
                if current := self._tables.get(table.id):
                    log.info("table %d: dropped as %s", table.id, why)
                    table = self.up_to_now(current.table)
                    self._drop(table, None if table.stage is Stage.CLOSED else why)

    def take_in(self, stored: Iterable[OpenTable]) -> None:
        """Their clocks stand still until `come_online`."""
        for each in stored:
            self._hold(each)
        log.info("%d open tables loaded", len(self._tables))

    def go_offline(self, which: Which) -> None:
        for table in map(self.up_to_now, self.where(which)):
            self._zero.pop(table.id, None)
            self._hold(self._tables[table.id]._replace(table=table))

    def come_online(self, which: Which) -> None:
        for table in self.where(lambda table: table.id not in self._zero and which(table)):
            self._zero[table.id] = self._time.steady() - table.now
            self._hold(self._tables[table.id]._replace(table=self.up_to_now(table)))

    async def close(self) -> None:
        """Stores how long each clock has run, so that a restart takes up from there."""
        for each in self._tables.values():
            self._saves.submit(Save.of(each._replace(table=self.up_to_now(each.table))))
        await self._saves.flush()

    def _lock(self, table: Table) -> asyncio.Lock:
        return self._locks[table.host if table.kind.is_private else table.channel_id]

    def _in_the_way(self, table: Table) -> bool:
        if not table.kind.is_private:
            return self.at(table.channel_id) is not None
        return any(is_like(table, other) for other in self.private(table.host))

    async def _commit(self, before: Table | None, after: OpenTable) -> OpenTable:
        """A result goes in the same transaction as the change that ended its game."""
        result = result_of(after.table)
        with self._index.reserving(before, after.table):
            await self._saves.commit(Save.of(after, result))
        if after.table.stage is Stage.CLOSED:
            log.info("table %d: %s", after.table.id, "finished" if result else "closed")
        return after

    def _hold(self, open_table: OpenTable) -> Table:
        table, held = open_table.table, self._tables.get(open_table.table.id)
        self._index.update(table.id, held.table if held else None, table)
        self._tables[table.id] = open_table
        for watcher in self.watchers:
            watcher.changed(open_table)
        return table

    def _drop(self, table: Table, closing: TableEventKind | None = None) -> None:
        result = result_of(table.closed(closing)) if closing else None
        self._index.update(table.id, self._tables.pop(table.id).table, None)
        self._zero.pop(table.id, None)
        self._saves.submit(Save(table.id, table.guild_id, result=result))
        for watcher in self.watchers:
            watcher.dropped(table.id)
