"""The one way to wait, act and try again."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from bot.config.timings import ROUNDING, Backoff
from bot.running.errors import Undelivered
from bot.running.runtime import Runtime
from bot.storage.errors import StorageError
from bot.tables.refusals import Refused

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)


class Trouble(NamedTuple):
    """A run of failed steps."""

    failures: int
    quiet_until: float
    """No step is taken before this steady time, whatever changes."""
    retry_in: float


class Reconciler(Generic[Key]):
    """Takes one step at a time for each key, whenever one is due, and retries any that fails.

    `due_in` gives the seconds until a key's next step, or None if it needs none. Both it and `step`
    must work from how things stand now, so that a step that is cut short is simply taken again.
    `after_failure` can give up, by making the step no longer due. `admit` can make a step that is
    due wait for its turn. `subject` names a key in the log, as in "the clock of table {}".
    """

    def __init__(
        self,
        subject: str,
        runtime: Runtime,
        *,
        due_in: Callable[[Key], float | None],
        step: Callable[[Key], Awaitable[None]],
        after_failure: Callable[[Key, Exception, Trouble], Awaitable[None]] | None = None,
        admit: Callable[[Key, Callable[[], None]], None] = lambda key, start: start(),
        awaited_at_stop: bool = True,
    ) -> None:
        self._subject, self._background = subject, runtime.background
        self._clock, self._timings = runtime.clock, runtime.timings
        self._due_in, self._step, self._after_failure = due_in, step, after_failure
        self._admit, self._awaited_at_stop = admit, awaited_at_stop
        self._working: set[Key] = set()
        self._troubles: dict[Key, Trouble] = {}

    @property
    def busy(self) -> set[Key]:
        """The keys whose step is waiting for its turn, under way, or waiting to be tried again."""
        return self._working | self._troubles.keys()

    def is_failing(self, key: Key) -> bool:
        return key in self._troubles

    def wake(self, key: Key) -> None:
        """Looks at the key again, because something that it depends on has changed."""
        self._schedule(key, at_least=0)

    def _schedule(self, key: Key, at_least: float) -> None:
        if key in self._working:
            return
        if (wait := self._due_in(key)) is None:
            self._troubles.pop(key, None)
            self._background.cancel((self, key))
            return
        # A change cuts a long back-off short, but not the shortest one.
        if trouble := self._troubles.get(key):
            wait = max(wait, at_least, trouble.quiet_until - self._clock.steady())
        self._background.later((self, key), wait if wait > ROUNDING else 0, self._come_due, key)

    def _come_due(self, key: Key) -> None:
        self._working.add(key)
        self._admit(key, partial(self._start, key))

    def _start(self, key: Key) -> None:
        name = self._subject.format(key)
        self._background.start(name, self._work(key), awaited_at_stop=self._awaited_at_stop)

    async def _work(self, key: Key) -> None:
        back_off = 0.0
        try:
            if (wait := self._due_in(key)) is not None and wait <= ROUNDING:
                await self._step(key)
                self._troubles.pop(key, None)
        except Exception as error:
            back_off = await self._failed(key, error)
        finally:
            self._working.remove(key)
        self._schedule(key, back_off)

    async def _failed(self, key: Key, error: Exception) -> float:
        """Returns how long to wait before the next try."""
        now, subject = self._clock.steady(), self._subject.format(key)
        failures = self._troubles[key].failures if key in self._troubles else 0
        backoff = self._backoff(error)
        asked = error.retry_after if isinstance(error, Undelivered) else 0
        wait = max(asked, backoff.after(failures + 1))
        trouble = Trouble(failures + 1, now + max(asked, backoff.first), wait)
        self._troubles[key] = trouble
        if isinstance(error, Refused):
            # One refusal only means that things moved on while the step waited for a lock.
            if failures:
                log.warning("%s was refused (%s); next try in %d s", subject, error.why, wait)
        elif isinstance(error, Undelivered | StorageError):
            log.warning("%s failed (%s); next try in %d s", subject, error, wait)
        else:
            log.error("%s failed", subject, exc_info=error)
        if self._after_failure:
            with suppress(Refused, StorageError):
                await self._after_failure(key, error, trouble)
        return wait

    def _backoff(self, error: Exception) -> Backoff:
        timings = self._timings
        if isinstance(error, Undelivered):
            return timings.retry_refusal if error.is_refusal else timings.retry_outage
        return timings.retry_database if isinstance(error, StorageError) else timings.retry_fault


class Chore:
    """Work that is tried until it succeeds, and then repeated if it has an interval."""

    def __init__(
        self,
        name: str,
        work: Callable[[], Awaitable[None]],
        runtime: Runtime,
        every: float | None = None,
    ) -> None:
        self._work, self._every, self._now = work, every, runtime.clock.steady
        self._due_at: float | None = None
        self._reconciler = Reconciler[None](
            name, runtime, due_in=self._due_in, step=self._step, awaited_at_stop=False
        )

    def start(self, after: float = 0) -> None:
        self._due_at = self._now() + after
        self._reconciler.wake(None)

    def _due_in(self, key: None) -> float | None:
        return None if self._due_at is None else self._due_at - self._now()

    async def _step(self, key: None) -> None:
        asked_at = self._due_at
        await self._work()
        # If it was started again meanwhile, that start stands.
        if self._due_at == asked_at:
            self._due_at = None if self._every is None else self._now() + self._every
