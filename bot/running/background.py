"""Tasks and timers that are remembered, so that none fails unseen or outlives a clean stop."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any, TypeVarTuple
from weakref import WeakValueDictionary

from bot.config.timings import RunningTimings

log = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
Work = Coroutine[Any, Any, object]

_PULSE = "pulse"


class Background:
    def __init__(self, steady: Callable[[], float], timings: RunningTimings) -> None:
        self.stopping = False
        self._freeze_watchers: list[Callable[[float], None]] = []
        self._steady, self._timings = steady, timings
        self._frozen_for = 0.0
        self._last_awake = 0.0
        self._tasks: dict[asyncio.Task[object], bool] = {}
        self._timers: dict[Hashable, asyncio.Handle] = {}

    def on_freeze(self, *watchers: Callable[[float], None]) -> None:
        """Each is given the seconds for which the process did not run, as when a machine sleeps."""
        self._freeze_watchers += watchers

    def start(self, name: str, work: Work, *, awaited_at_stop: bool = True) -> asyncio.Task[object]:
        task = asyncio.create_task(work, name=name)
        self._tasks[task] = awaited_at_stop
        task.add_done_callback(self._done)
        return task

    def later(self, key: Hashable, delay: float, call: Callable[[*Ts], object], *args: *Ts) -> None:
        """Makes the call after a delay, in place of any that is waiting under the same key."""
        self.cancel(key)
        if self.stopping:
            return
        loop, delay = asyncio.get_running_loop(), max(0, delay)
        schedule = partial(loop.call_later, delay) if delay else loop.call_soon
        self._timers[key] = schedule(self._fire, key, self._awake + delay, call, args)
        if _PULSE not in self._timers:
            self._pulse()

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def finish(self, seconds: float) -> None:
        """Drops the timers, and gives the work in flight some seconds to end."""
        self.stopping = True
        for key in list(self._timers):
            self.cancel(key)
        for task in [task for task, awaited in self._tasks.items() if not awaited]:
            task.cancel()
        try:
            async with asyncio.timeout(seconds):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def _awake(self) -> float:
        """The steady time, without the freezes."""
        return self._steady() - self._frozen_for

    def _fire(self, key: Hashable, due: float, call: Callable[..., object], args: Any) -> None:
        del self._timers[key]
        self._check_for_a_freeze(due)
        call(*args)

    def _pulse(self) -> None:
        self._last_awake = self._awake
        self.later(_PULSE, self._timings.pulse, self._pulse)

    def _check_for_a_freeze(self, due: float) -> None:
        """A very late timer means that the process was frozen since the previous timer."""
        if self._awake - due <= self._timings.overdue:
            self._last_awake = self._awake
            return
        seconds = self._awake - self._last_awake
        self._frozen_for += seconds
        log.warning("the process did not run for %d s, which no game's clock counts", seconds)
        for call in self._freeze_watchers:
            call(seconds)

    def _done(self, task: asyncio.Task[object]) -> None:
        del self._tasks[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)


class Locks:
    """A lock for each id, kept only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
