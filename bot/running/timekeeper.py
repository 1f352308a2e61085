"""Acts on each table's deadline, and makes the moves of computers and stand-ins."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.config.limits import Limits
from bot.running.open_tables import OpenTables
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime
from bot.running.thinker import Thinker
from bot.storage.errors import StorageError
from bot.tables import deadlines, turns
from bot.tables.events import TableEventKind

UntilHeard = Callable[[int], Awaitable[None]]
"""Given a server's id, it returns once the gateway is known to be alive, or to be dead."""


class Timekeeper:
    def __init__(
        self,
        tables: OpenTables,
        thinker: Thinker,
        until_heard: UntilHeard,
        runtime: Runtime,
        limits: Limits,
    ) -> None:
        self._tables, self._thinker, self._limits = tables, thinker, limits
        self._until_heard = until_heard
        self._reconciler = Reconciler(
            "the clock of table {}",
            runtime,
            due_in=self._due_in,
            step=self._step,
            after_failure=self._after_failure,
        )

    def table_changed(self, table_id: int) -> None:
        self._reconciler.wake(table_id)

    def _due_in(self, table_id: int) -> float | None:
        table = self._tables.peek(table_id)
        if not table or not self._tables.is_running(table_id):
            return None
        due = deadlines.deadline(table)
        return None if due is None else due - self._tables.now_at(table)

    async def _step(self, table_id: int) -> None:
        table = self._tables.peek(table_id)
        assert table
        if not table.computer_to_move:
            # Nobody is late if their taps cannot arrive. A dead gateway sets the clock back.
            await self._until_heard(table.guild_id)
            if not self._tables.is_running(table_id):
                return
        table = await self._tables.change(table, deadlines.expire)
        if table.computer_to_move:
            moves = await self._thinker.run(table)
            # This is refused if someone took the seat, or paused, while the computers thought.
            run = partial(turns.computer_moves, move_number=table.moves, moves=moves)
            await self._tables.change(table, run)

    async def _after_failure(self, table_id: int, error: Exception, trouble: Trouble) -> None:
        """A table that keeps failing is closed with an apology, which frees its channel."""
        hopeless = trouble.failures >= self._limits.faults_before_closing
        table = self._tables.peek(table_id)
        if table and hopeless and not isinstance(error, StorageError):
            await self._tables.change(table, lambda now: now.closed(TableEventKind.BROKEN))
