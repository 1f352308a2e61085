"""Acts on each table's deadline, and makes the moves of computers and stand-ins."""

from functools import partial

from bot.running.open_tables import OpenTables
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime
from bot.running.thinker import Thinker
from bot.storage.errors import StorageError
from bot.tables import deadlines, turns
from bot.tables.events import TableEventKind


class Timekeeper(Reconciler[int]):
    def __init__(self, tables: OpenTables, thinker: Thinker, runtime: Runtime) -> None:
        super().__init__("the clock of table {}", runtime)
        self._tables, self._thinker = tables, thinker
        tables.watchers.append(self.wake)

    def due_in(self, key: int) -> float | None:
        table = self._tables.peek(key)
        if not table or not self._tables.is_running(key):
            return None
        due = deadlines.deadline(table)
        return None if due is None else due - self._tables.now_at(table)

    async def step(self, key: int) -> None:
        table = self._tables.peek(key)
        assert table
        table = await self._tables.change(table, deadlines.expire)
        if table.computer_to_move:
            moves = await self._thinker.run(table)
            # This is refused if someone took the seat, or paused, while the computers thought.
            run = partial(turns.computer_moves, move_number=table.moves, moves=moves)
            await self._tables.change(table, run)

    async def after_failure(self, key: int, error: Exception, trouble: Trouble) -> None:
        """A table that keeps failing is closed with an apology, which frees its channel."""
        hopeless = trouble.failures >= self._limits.faults_before_closing
        if hopeless and not isinstance(error, StorageError) and (table := self._tables.peek(key)):
            await self._tables.change(table, lambda now: now.closed(TableEventKind.BROKEN))
