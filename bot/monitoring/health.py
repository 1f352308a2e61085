"""Whether the gateway, the database, the event loop and delivery are doing their jobs."""

import asyncio
import logging
import time
from collections import deque

from bot.client import FishBot
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

_SAMPLES_A_CHECK, _CHECKS_REMEMBERED = 8, 15


class Health:
    def __init__(self, bot: FishBot) -> None:
        self._bot, self._database = bot, bot.services.database
        self._timeouts = self._database.timeouts
        self._lags = deque([0.0], _SAMPLES_A_CHECK * _CHECKS_REMEMBERED)
        self._stuck = False
        self._probing: asyncio.Task[bool] | None = None

    @property
    def lag(self) -> float:
        """The longest that the event loop has lately kept a timer waiting."""
        return max(self._lags)

    async def watch_the_loop(self) -> None:
        gap = self._timeouts.self_check / _SAMPLES_A_CHECK
        while True:
            due = time.monotonic() + gap
            await asyncio.sleep(gap)
            self._lags.append(max(0, time.monotonic() - due))

    async def parts(self) -> dict[str, bool]:
        return {
            "gateway": self._bot.gateway.connected.issuperset(self._database.shards.ids),
            "database": await self._database_answers(),
            "event_loop": self.lag < self._timeouts.loop_lag,
            "delivery": self._is_delivering(),
        }

    def _is_delivering(self) -> bool:
        waited = self._bot.services.messages.stuck_for
        was_stuck, self._stuck = self._stuck, waited is not None
        if waited is not None and not was_stuck:
            log.warning("messages are waiting, and nothing has reached Discord for %d s", waited)
        return not self._stuck

    async def _database_answers(self) -> bool:
        # Requests share one probe, so that they never pile up ahead of the moves.
        if not self._probing or self._probing.done():
            self._probing = asyncio.create_task(self._probe())
        done, _ = await asyncio.wait([self._probing], timeout=self._timeouts.database_reply)
        return any(probe.result() for probe in done)

    async def _probe(self) -> bool:
        try:
            await self._database.probe()
        except StorageError:
            return False
        return True
