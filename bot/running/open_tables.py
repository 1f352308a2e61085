"""Every open table, and the one way to change any of them: lock, decide, save.

Telling the channel comes afterwards and outside the lock, since Discord can hold a send for
minutes. Memory changes only once the disk has, so the two always agree on the moves.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable

from cachetools import TTLCache

from bot.config.limits import Limits
from bot.config.timings import TableTimings
from bot.running.index import Index
from bot.running.open_items import OpenItems
from bot.running.runtime import Runtime
from bot.standings.results import result_of
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.loading import load_private_tables, load_public_tables
from bot.storage.queries.saves import Save, Saves
from bot.tables import deadlines, seating, solo
from bot.tables.events import TableEventKind
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table

log = logging.getLogger(__name__)

Change = Callable[[Table], Table]

_REMEMBERED = 10_000


class OpenTables(OpenItems[Table]):
    def __init__(
        self,
        database: Database,
        saves: Saves,
        runtime: Runtime,
        timings: TableTimings,
        limits: Limits,
    ) -> None:
        super().__init__("table", runtime)
        self._database, self._saves, self.timings = database, saves, timings
        self._index = Index(limits)
        self._loaded: set[int] = set()
        """The people whose private tables are in memory."""
        self._got_up = TTLCache[tuple[int, int], float](
            _REMEMBERED, self._running.got_up, self._clock.steady
        )
        """By channel and person, the Unix time at which they left a game there, or it ended."""

    async def load(self) -> None:
        """Loads the public tables. Private ones are loaded when their player next wants them."""
        self._take_in(await load_public_tables(self._database, self.timings))
        log.info("%d open tables loaded", len(self))

    def at(self, channel_id: int) -> Table | None:
        """The channel's lobby or game."""
        return self.get(self._index.by_channel.get(channel_id, 0))

    def involving(self, user_id: int) -> list[Table]:
        """The tables in memory that hold this person's id, as of their last change."""
        return [self._items[each] for each in self._index.by_person.get(user_id, ())]

    async def load_private(self, user_id: int) -> None:
        """Brings a person's private games into memory, where they stay until they are idle."""
        self._background.later((self._unload, user_id), self.timings.unload, self._unload, user_id)
        if user_id not in self._loaded:
            await self._load(user_id)

    async def private_games(self, user_id: int) -> list[Table]:
        """A person's unfinished private games. The one that they looked at last comes first."""
        await self.load_private(user_id)
        playing = (each for each in self._private(user_id) if each.stage is not Stage.CLOSED)
        return sorted(playing, key=lambda table: -table.looked_at)

    async def to_play_at(self, channel_id: int, user_id: int) -> Table | None:
        """The game that a typed move is meant for: their seat here, or else their own game.

        Someone who has got up from a game here must look at their own before a move reaches it.
        """
        here = self.at(channel_id)
        if here and here.dealt and here.person(user_id):
            return here
        games = await self.private_games(user_id)
        if (got_up := self._got_up.get((channel_id, user_id))) is not None:
            games = [each for each in games if each.looked_at > got_up]
        elif here and here.departure(user_id):
            games = []  # A restart has lost the time at which they left.
        return games[0] if games else here

    def has_room_for(self, user_id: int) -> bool:
        return self._index.has_room_for(user_id)

    async def open(self, table: Table) -> Table:
        """Puts a new table, dealt or not, in its channel. A private one is given to its host."""
        if table.mode.private:
            await self.load_private(table.host)
        async with self._locks[table.host if table.mode.private else table.channel_id]:
            if self._is_in_the_way(table) or table.id in self._items:
                raise Refused(Refusal.CHANNEL_TAKEN)
            table = solo.looked_at(self.up_to_now(table))
            await self._commit(None, table)
            log.info("table %d: opened in channel %d", table.id, table.channel_id)
            self._start_clock(table)
            return self._hold(table)

    async def change(self, table: Table, change: Change) -> Table:
        """Applies a change to the table as it now is. If this raises, nothing has changed."""
        async with self._lock(table):
            held = self.peek(table.id)
            if not held or held.stage is Stage.CLOSED:
                raise Refused(Refusal.NO_TABLE)
            before = self.up_to_now(held)
            after = change(before)
            if after is before:
                return before
            if after.turn_began and after.moves > before.moves and not after.mode.private:
                # Not even the saved clock shows that a move was made in an unfinished turn.
                after = after._replace(now=held.now, played=held.played, unix_time=held.unix_time)
            else:
                after = after.newer()
            try:
                with self._saving(held):
                    await self._commit(before, after)
            except StorageError as error:
                log.warning("table %d: a change was not saved: %s", table.id, error)
                raise
            return self._hold(after)

    async def amend(self, table: Table, change: Change) -> None:
        """Changes what a table remembers, even if it is closed."""
        async with self._lock(table):
            if current := self.get(table.id):
                amended = change(current).newer()
                with self._saving(current):
                    await self._saves.commit(Save.of(amended))
                self._hold(amended)

    async def delivered(self, table: Table) -> None:
        """Starts the clock of the turn that was shown. If that is lost, the turn is told again."""
        async with self._lock(table):
            if (held := self.peek(table.id)) and held.ping_pending:
                # A rate limit can hold a ping for minutes without any request failing.
                if self.now_at(held) - held.now > self._running.overdue:
                    self.stall(table.id)
                self._hold(deadlines.delivered(self.up_to_now(held), table.ping_number))
                self._save_later(table.id, self._running.save_delivery)

    async def hand_shown(self, table: Table, user_id: int) -> None:
        """Notes the first time that someone is sent their cards. No screen changes for it."""
        if seating.hand_shown(table, user_id) is table:
            return
        async with self._lock(table):
            held = self.peek(table.id)
            if held and (noted := seating.hand_shown(held, user_id)) is not held:
                self._saves.submit(Save.of(self._hold(noted)))

    async def discard(
        self, tables: Iterable[Table], why: TableEventKind = TableEventKind.UNREACHABLE
    ) -> None:
        """Deletes tables. Any that is still open is closed first, with nothing more to tell."""
        for table in tables:
            async with self._lock(table):
                if not (current := self.get(table.id)):
                    continue
                result = None
                if current.stage is not Stage.CLOSED:
                    log.info("table %d: dropped as %s", table.id, why)
                    result = result_of(current.closed(why))
                await self._saves.commit(Save(table.id, result=result))
                self._drop(table.id)

    async def close(self) -> None:
        """Stores how long each clock has run, so that a restart takes up from there."""
        for table in self.where(lambda table: not table.mode.private):
            self._saves.submit(Save.of(table))
        await self._saves.flush()

    async def _retry(self, item_id: int) -> None:
        await self.amend(self._items[item_id], lambda table: table)

    def _save_later(self, table_id: int, delay: float, saves: int = 1) -> None:
        """A change saves the table, so this is for what happens between changes."""

        def start() -> None:
            self._background.start(f"saving table {table_id}", self._save(table_id, saves))

        self._background.later((self._save, table_id), delay, start)

    async def _save(self, table_id: int, saves: int) -> None:
        async with self._locks[table_id]:
            if (table := self.get(table_id)) and table.stage is not Stage.CLOSED:
                self._saves.submit(Save.of(table))
                if self.is_running(table_id):
                    self._save_later(table_id, self._running.save_clock.after(saves + 1), saves + 1)

    def _lock(self, table: Table) -> asyncio.Lock:
        """This is not the channel's lock, because a game by post moves to a thread."""
        return self._locks[table.host if table.mode.private else table.id]

    def _private(self, user_id: int) -> list[Table]:
        return [each for each in self.involving(user_id) if each.mode.private]

    async def _load(self, user_id: int) -> None:
        async with self._locks[user_id]:
            if user_id in self._loaded:
                return
            now = self._clock.unix()
            for table in await load_private_tables(self._database, self.timings, user_id, now):
                self._start_clock(table)
                self._hold(table)
            self._loaded.add(user_id)

    def _unload(self, user_id: int) -> None:
        self._loaded.discard(user_id)
        for table in self._private(user_id):
            self._drop(table.id)

    def _is_in_the_way(self, table: Table) -> bool:
        if not table.mode.private:
            return table.channel_id in self._index.by_channel
        playing = (each for each in self._private(table.host) if each.stage is not Stage.CLOSED)
        return any(solo.fills(each, table.mode, table.guild_id) for each in playing)

    async def _commit(self, before: Table | None, after: Table) -> None:
        """A result goes in the same transaction as the change that ended its game."""
        result = result_of(after)
        with self._index.reserving(before, after):
            await self._saves.commit(Save.of(after, result))
        for person in before.people if before and before.dealt and not after.mode.private else ():
            if after.stage is Stage.CLOSED or not after.person(person.id):
                self._got_up[after.channel_id, person.id] = after.unix_time
        if after.stage is Stage.CLOSED:
            log.info("table %d: %s", after.id, "ended" if result else "closed")

    def _hold(self, item: Table) -> Table:
        self._index.update(item.id, self.peek(item.id), item)
        if not item.mode.private:
            self._save_later(item.id, self._running.save_clock.first)
        return super()._hold(item)

    def _drop(self, item_id: int) -> None:
        self._index.update(item_id, self.peek(item_id), None)
        self._background.cancel((self._save, item_id))
        super()._drop(item_id)
