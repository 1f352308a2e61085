"""Work that follows from how each night stands, done a step at a time and retried if it fails."""

import logging
from abc import ABC, abstractmethod
from functools import partial
from typing import NamedTuple

from bot.nights.night import Night
from bot.nights.refusals import NightRefused
from bot.running.background import Background
from bot.running.open_nights import OpenNights
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)


class Trouble(NamedTuple):
    """Its times are on the night's clock."""

    failures: int
    began: float
    quiet_until: float


class NightJob(ABC):
    def __init__(self, name: str, nights: OpenNights, background: Background) -> None:
        self._name, self._nights, self._background = name, nights, background
        self._working: set[int] = set()
        self._troubles: dict[int, Trouble] = {}

    @abstractmethod
    def _wait(self, night: Night) -> float | None:
        """The seconds until the next step, or None if there is nothing to do."""

    @abstractmethod
    async def _step(self, night: Night) -> None: ...

    def _retry_after(self, night: Night, error: Exception, failures: int) -> float:
        if isinstance(error, StorageError):
            log.warning("night %d: %s was not saved: %s", night.id, self._name, error)
            return night.timings.retry_save
        log.error("night %d: %s failed", night.id, self._name, exc_info=error)
        return night.timings.retry_fault.after(failures)

    def poke(self, night_id: int) -> None:
        if night_id in self._working:
            return
        night, timer = self._nights.get(night_id), f"night {night_id}: {self._name}"
        wait = self._wait(night) if night and self._nights.is_online(night_id) else None
        if not night or wait is None:
            self._troubles.pop(night_id, None)
            self._background.cancel(timer)
            return
        if trouble := self._troubles.get(night_id):
            wait = max(wait, trouble.quiet_until - night.now)
        self._background.later(timer, wait, partial(self._work, night_id))

    async def _work(self, night_id: int) -> None:
        night = self._nights.get(night_id)
        if not night or night_id in self._working:
            return
        self._working.add(night_id)
        try:
            await self._step(night)
            self._troubles.pop(night_id, None)
        except NightRefused:
            log.debug("night %d: it ended during %s", night_id, self._name)
        except Exception as error:
            night = self._nights.get(night_id) or night
            failures, began, _ = self._troubles.get(night_id, Trouble(0, night.now, 0))
            wait = self._retry_after(night, error, failures + 1)
            self._troubles[night_id] = Trouble(failures + 1, began, night.now + wait)
        finally:
            self._working.remove(night_id)
        self.poke(night_id)
