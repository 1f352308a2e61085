"""The one way to wait, act and try again."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from bot.config.tuning import ROUNDING, Backoff
from bot.running.errors import Undelivered
from bot.running.runtime import Runtime
from bot.storage.errors import StorageError
from bot.tables.refusals import Refused

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)


class Trouble(NamedTuple):
    """A run of failed steps."""

    failures: int
    began: float
    quiet_until: float
    retry_in: float = 0


class Reconciler(ABC, Generic[Key]):
    """Takes one step at a time for each key, whenever `due_in` says so, and retries any that fails.

    Both methods work from how things stand now, so a step that is cut short is simply taken again.
    """

    awaited_at_stop = True

    def __init__(self, subject: str, runtime: Runtime) -> None:
        """`subject` names a key in the log, as in "the clock of table {}"."""
        self._subject, self._background = subject, runtime.background
        self._clock, self._timings, self._limits = runtime.clock, runtime.timings, runtime.limits
        self._working: set[Key] = set()
        self._troubles: dict[Key, Trouble] = {}

    @abstractmethod
    def due_in(self, key: Key) -> float | None:
        """The seconds until the next step, or None if there is nothing to do."""

    @abstractmethod
    async def step(self, key: Key) -> None: ...

    async def after_failure(self, key: Key, error: Exception, trouble: Trouble) -> None:
        """A subclass can give up here, by making the step no longer due."""

    def admit(self, key: Key, start: Callable[[], None]) -> None:
        """A subclass can make a step that is due wait for its turn."""
        start()

    def is_due(self, key: Key) -> bool:
        return (wait := self.due_in(key)) is not None and wait <= ROUNDING

    def wake(self, key: Key) -> None:
        """Looks at the key again, because something that it depends on has changed."""
        self._schedule(key, at_least=0)

    def _schedule(self, key: Key, at_least: float) -> None:
        if key in self._working:
            return
        if (wait := self.due_in(key)) is None:
            self._troubles.pop(key, None)
            self._background.cancel((self, key))
            return
        # A change cuts a long back-off short, but not the shortest one.
        if trouble := self._troubles.get(key):
            wait = max(wait, at_least, trouble.quiet_until - self._clock.steady())
        self._background.later((self, key), wait if wait > ROUNDING else 0, self._come_due, key)

    def _come_due(self, key: Key) -> None:
        self._working.add(key)
        self.admit(key, partial(self._start, key))

    def _start(self, key: Key) -> None:
        name = self._subject.format(key)
        self._background.start(name, self._work(key), awaited_at_stop=self.awaited_at_stop)

    async def _work(self, key: Key) -> None:
        back_off = 0.0
        try:
            await self._background.make_way()
            if self.is_due(key):
                # A refusal only means that things moved on while the step waited for a lock.
                with suppress(Refused):
                    await self.step(key)
                self._troubles.pop(key, None)
        except Exception as error:
            back_off = await self._failed(key, error)
        finally:
            self._working.remove(key)
        self._schedule(key, back_off)

    async def _failed(self, key: Key, error: Exception) -> float:
        """Returns how long to wait before the next try."""
        now, subject = self._clock.steady(), self._subject.format(key)
        failures, began, *_ = self._troubles.get(key, Trouble(0, now, now))
        backoff = self._backoff(error)
        asked = error.retry_after if isinstance(error, Undelivered) else 0
        wait = max(asked, backoff.after(failures + 1))
        self._troubles[key] = Trouble(failures + 1, began, now + max(asked, backoff.first), wait)
        if isinstance(error, Undelivered | StorageError):
            log.warning("%s failed (%s); next try in %d s", subject, error, wait)
        else:
            log.error("%s failed", subject, exc_info=error)
        with suppress(Refused, StorageError):
            await self.after_failure(key, error, self._troubles[key])
        return wait

    def _backoff(self, error: Exception) -> Backoff:
        timings = self._timings
        if isinstance(error, Undelivered):
            return timings.retry_refusal if error.is_refusal else timings.retry_outage
        if isinstance(error, StorageError):
            return timings.retry_database
        return timings.retry_fault


class Chore(Reconciler[None]):
    """Work that is tried until it succeeds, and then repeated if it has an interval."""

    awaited_at_stop = False

    def __init__(
        self,
        name: str,
        work: Callable[[], Awaitable[None]],
        runtime: Runtime,
        every: float | None = None,
    ) -> None:
        super().__init__(name, runtime)
        self._do, self._every = work, every
        self._due_at: float | None = None

    def start(self, after: float = 0) -> None:
        self._due_at = self._clock.steady() + after
        self.wake(None)

    def due_in(self, key: None) -> float | None:
        return None if self._due_at is None else self._due_at - self._clock.steady()

    async def step(self, key: None) -> None:
        asked_at = self._due_at
        await self._do()
        if self._due_at == asked_at:
            self._due_at = self._every and self._clock.steady() + self._every
