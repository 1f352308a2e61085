"""Tasks and timers that are remembered, so that none fails unseen or outlives a clean stop."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any
from weakref import WeakValueDictionary

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, None]

_PASSES_TO_SEND = 3
"""Of the event loop, for a request that is ready to reach its socket."""


class Background:
    def __init__(self) -> None:
        self.stopping = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def start(self, name: str, work: Work) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def start_behind(self, name: str, work: Callable[[], Work]) -> None:
        """For what a move sets off, so that the move's own answer is on its way first."""

        async def behind() -> None:
            for _ in range(_PASSES_TO_SEND):
                await asyncio.sleep(0)
            await work()

        self.start(name, behind())

    def later(self, name: str, delay: float, work: Callable[[], Work]) -> None:
        """Starts the work after a delay, in place of any waiting under the same name."""

        def fire() -> None:
            del self._timers[name]
            self.start(name, work())

        self.cancel(name)
        if not self.stopping:
            self._timers[name] = asyncio.get_running_loop().call_later(max(0, delay), fire)

    def cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()

    async def finish(self, patience: float) -> None:
        """Drops the timers, and gives the work in flight some seconds to end."""
        self.stopping = True
        for name in list(self._timers):
            self.cancel(name)
        try:
            async with asyncio.timeout(patience):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)


class Locks:
    """A lock for each id, kept only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())
