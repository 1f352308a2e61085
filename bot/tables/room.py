"""Every open table, and the one door for changing any of them: lock, decide, save.

Telling the channel comes afterwards and outside the lock, since Discord can hold a send for
minutes. Memory changes only once the disk has, so the two always agree on the moves.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from bot.background import Background, Locks
from bot.storage.errors import StorageError
from bot.storage.saves import Save, Saves
from bot.tables import clock, limits
from bot.tables.news import Told
from bot.tables.refusals import Refused, Why
from bot.tables.scoring import result_of
from bot.tables.table import DOCUMENT, Stage, Table

log = logging.getLogger(__name__)

Change = Callable[[Table], Table]
Which = Callable[[Table], bool]

_RETRY_SAVE_AFTER = 6
_THINKER = ThreadPoolExecutor(1, "computers")


class Room:
    def __init__(
        self,
        saves: Saves,
        background: Background,
        now: Callable[[], float],
        on_news: Callable[[int], object],
    ) -> None:
        """`on_news` gets the id of a table that has something to tell and no caller to tell it."""
        self.now = now
        self._saves, self._background, self._on_news = saves, background, on_news
        self._tables: dict[int, Table] = {}
        self._open_in: dict[int, int] = {}
        self._offline: set[int] = set()
        self._channels = Locks()

    def get(self, table_id: int) -> Table | None:
        return self._tables.get(table_id)

    def at(self, channel_id: int) -> Table | None:
        """The channel's lobby or game, as of its latest saved change."""
        return self._tables.get(self._open_in.get(channel_id, 0))

    def where(self, which: Which) -> list[Table]:
        return list(filter(which, self._tables.values()))

    async def open(self, table: Table, change: Change) -> Table:
        """Puts a new table in its channel, with a first change made to it."""
        async with self._channels[table.channel_id]:
            if self.at(table.channel_id):
                raise Refused(Why.CHANNEL_TAKEN)
            neighbours = self.where(lambda other: other.guild_id == table.guild_id)
            if len(neighbours) >= limits.TABLES_A_SERVER:
                raise Refused(Why.SERVER_FULL)
            return await self._commit(change(replace(table, now=self.now(), since=self.now())))

    async def change(self, table: Table, change: Change, *, slow: bool = False) -> Table:
        """Applies a change to the table as it now is. If this raises, nothing has changed."""
        async with self._channels[table.channel_id]:
            current = self._tables.get(table.id)
            if not current or current.stage is Stage.CLOSED:
                raise Refused(Why.NO_TABLE)
            before = self._up_to_now(current)
            loop = asyncio.get_running_loop()
            after = await loop.run_in_executor(_THINKER, change, before) if slow else change(before)
            if after is before:
                return self._hold(before)
            try:
                return await self._commit(after)
            except StorageError as error:
                log.warning("table %d: a change was not saved: %s", table.id, error)
                # The player could not have moved, so their clock starts again.
                self._hold(replace(before, since=self.now() + _RETRY_SAVE_AFTER))
                raise

    def check_room_for(self, user_id: int) -> None:
        if len(self.where(lambda table: bool(table.person(user_id)))) >= limits.TABLES_A_PERSON:
            raise Refused(Why.TOO_MANY_TABLES)

    async def mark_told(self, table: Table, told: Told) -> None:
        async with self._channels[table.channel_id]:
            if current := self._tables.get(table.id):
                table = clock.after_telling(self._up_to_now(current), told)
                if table.stage is Stage.CLOSED and not table.has_news:
                    self._drop(table)
                else:
                    # Not awaited: losing this only means that something is told twice.
                    self._saves.submit(save_of(self._hold(table)))

    async def discard(self, which: Which) -> None:
        """Removes tables that have nowhere left to speak."""
        for table in self.where(which):
            async with self._channels[table.channel_id]:
                log.info("table %d: its channel is out of reach, so it is dropped", table.id)
                self._drop(table)

    async def load(self) -> None:
        """Reads the stored tables. Their clocks stand still until `come_online`."""
        for table_id, document in (await self._saves.load()).items():
            try:
                table = DOCUMENT.validate_json(document)
            except ValidationError:
                log.error("table %d: its stored form is damaged, so it is left out", table_id)
                continue
            self._offline.add(table.id)
            self._hold(table)
        log.info("%d open tables loaded", len(self._tables))

    def go_offline(self, which: Which) -> None:
        for table in self.where(which):
            table = self._up_to_now(table)
            self._offline.add(table.id)
            self._hold(table)

    def come_online(self, which: Which) -> None:
        for table in self.where(lambda table: table.id in self._offline and which(table)):
            table = self._up_to_now(table)
            self._offline.remove(table.id)
            if self._hold(table).has_news:
                self._on_news(table.id)

    async def close(self) -> None:
        """Stores how long each clock has run, so that a restart takes up from there."""
        for table in self._tables.values():
            self._saves.submit(save_of(self._up_to_now(table)))
        await self._saves.flush()

    def _up_to_now(self, table: Table) -> Table:
        if table.id in self._offline:
            return clock.after_downtime(table, self.now())
        return replace(table, now=self.now())

    async def _commit(self, table: Table) -> Table:
        result = result_of(table)
        await self._saves.commit(replace(save_of(table), result=result))
        if table.stage is Stage.CLOSED:
            log.info("table %d: %s", table.id, "finished" if result else "closed")
        elif table.id not in self._tables:
            log.info("table %d: opened in channel %d", table.id, table.channel_id)
        return self._hold(table)

    def _hold(self, table: Table) -> Table:
        self._tables[table.id] = table
        if table.stage is Stage.CLOSED:
            self._free_channel(table)
        else:
            self._open_in[table.channel_id] = table.id
        deadline = None if table.id in self._offline else clock.due(table)
        if deadline is None:
            self._background.cancel(_timer(table))
        else:
            self._background.later(
                _timer(table), deadline - self.now(), lambda: self._expire(table)
            )
        return table

    def _drop(self, table: Table) -> None:
        self._tables.pop(table.id, None)
        self._offline.discard(table.id)
        self._free_channel(table)
        self._background.cancel(_timer(table))
        self._saves.submit(Save(table.id, table.guild_id, (), None))

    def _free_channel(self, table: Table) -> None:
        if self._open_in.get(table.channel_id) == table.id:
            del self._open_in[table.channel_id]

    async def _expire(self, table: Table) -> None:
        with suppress(Refused, StorageError):
            if (await self.change(table, clock.expire, slow=True)).has_news:
                self._on_news(table.id)


def _timer(table: Table) -> str:
    return f"table {table.id}: clock"


def save_of(table: Table) -> Save:
    people = [*table.people, *(gone.person for gone in table.departed)]
    ids = (*(person.id for person in people), *table.awaited)
    return Save(table.id, table.guild_id, ids, DOCUMENT.dump_json(table).decode())
