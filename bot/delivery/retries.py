"""When to try a table's channel again after a failure, and when to give it up."""

import logging
from collections.abc import Callable
from typing import NamedTuple

import discord

from bot.delivery.transport.errors import UNDELIVERED, UNKNOWN_CHANNEL, code_of, describe
from bot.running.background import Background
from bot.running.open_tables import OpenTables
from bot.storage.errors import StorageError
from bot.tables.events import TableEventKind
from bot.tables.table import Table

log = logging.getLogger(__name__)


class _Trouble(NamedTuple):
    failures: int
    began: float
    quiet_until: float


class Retries:
    def __init__(
        self,
        job: str,
        tables: OpenTables,
        background: Background,
        now: Callable[[], float],
        again: Callable[[int], object],
    ) -> None:
        self._job, self._tables, self._background = job, tables, background
        self._now, self._again = now, again
        self._troubles: dict[int, _Trouble] = {}

    def is_waiting(self, table_id: int) -> bool:
        """The shortest wait always holds. After that, a change at the table is worth a try."""
        trouble = self._troubles.get(table_id)
        return trouble is not None and self._now() < trouble.quiet_until

    def forget(self, table_id: int) -> None:
        if self._troubles.pop(table_id, None):
            self._background.cancel(self._timer(table_id))

    async def failed(self, table: Table, error: Exception) -> None:
        if not self._tables.get(table.id):
            return
        now, timings = self._now(), table.timings
        failures, began, _ = self._troubles.get(table.id, _Trouble(0, now, now))
        outage = isinstance(error, (StorageError, *UNDELIVERED))
        if not outage:
            log.error("table %d: its %s failed", table.id, self._job, exc_info=error)
        refused = isinstance(error, discord.HTTPException) and 400 <= error.status < 429
        hopeless = (refused or not outage) and now - began > timings.unreachable
        if hopeless or code_of(error) == UNKNOWN_CHANNEL:
            await self._tables.discard([table], TableEventKind.UNREACHABLE)
            return
        backoff = timings.retry_refusal if refused else timings.retry_outage
        delay = backoff.after(failures + 1)
        log.warning(
            "table %d: no %s (%s); next try in %d s", table.id, self._job, describe(error), delay
        )
        self._troubles[table.id] = trouble = _Trouble(failures + 1, began, now + backoff.first)

        async def again() -> None:
            self._troubles[table.id] = trouble._replace(quiet_until=began)
            self._again(table.id)

        self._background.later(self._timer(table.id), delay, again)

    def _timer(self, table_id: int) -> str:
        return f"table {table_id}: retrying its {self._job}"
