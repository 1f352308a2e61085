"""Keeps a timer on each table's deadline, and makes the moves of computers and stand-ins."""

import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.config.tuning import Limits
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.open_tables import OpenTables
from bot.running.thinker import Thinker
from bot.storage.errors import StorageError
from bot.tables import deadlines, turns
from bot.tables.events import TableEventKind
from bot.tables.outbox import OpenTable
from bot.tables.refusals import Refused
from bot.tables.table import Table

log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self,
        tables: OpenTables,
        thinker: Thinker,
        background: Background,
        time: Clock,
        limits: Limits,
    ) -> None:
        self._tables, self._thinker, self._background = tables, thinker, background
        self._time, self._limits = time, limits
        self._acting: set[int] = set()
        self._faults: Counter[int] = Counter()

    def changed(self, open_table: OpenTable) -> None:
        table = open_table.table
        due = deadlines.deadline(table)
        if due is None or table.id in self._acting or not self._tables.is_online(table.id):
            self._background.cancel(_timer(table.id))
        else:
            self._wake(table, max(0, due - self._tables.now_at(table)))

    def dropped(self, table_id: int) -> None:
        self._background.cancel(_timer(table_id))
        del self._faults[table_id]

    def _wake(self, table: Table, delay: float) -> None:
        act = partial(self._act, table, expected=self._time.steady() + delay)
        self._background.later(_timer(table.id), delay, act)

    async def _act(self, table: Table, expected: float) -> None:
        if table.id in self._acting:
            return  # A change set this timer while the last had fired but not yet started.
        self._acting.add(table.id)
        try:
            with suppress(Refused, StorageError):
                # Some systems count a machine's sleep as time passing.
                overslept = self._time.steady() - expected > table.timings.overslept
                await self._take_turns(
                    table, deadlines.restarted if overslept else deadlines.expire
                )
            del self._faults[table.id]
        except Exception:
            log.exception("table %d: its timer failed", table.id)
            self._faults[table.id] += 1
        finally:
            self._acting.remove(table.id)
        if faults := self._faults[table.id]:
            await self._recover(table, faults)
        elif current := self._tables.get(table.id):
            self.changed(current)

    async def _take_turns(self, table: Table, first: Callable[[Table], Table]) -> None:
        table = await self._tables.change(table, first)
        while (decision := turns.next_decision(table)) and not self._background.stopping:
            move = await self._thinker.choose(decision)
            # Refused if someone took the seat, or paused, while it thought.
            made = partial(turns.computer_move, step=decision.step, move=move)
            table = await self._tables.change(table, made)

    async def _recover(self, table: Table, faults: int) -> None:
        """Tries again, more and more slowly. In the end it frees the channel, and says why."""
        if faults >= self._limits.faults_before_closing:
            with suppress(Refused, StorageError):
                await self._tables.change(table, lambda now: now.closed(TableEventKind.BROKEN))
                return
        self._wake(table, table.timings.retry_fault.after(faults))


def _timer(table_id: int) -> str:
    return f"table {table_id}: clock"
