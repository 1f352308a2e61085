"""Spaces out requests, with the urgent ones first."""

import asyncio
from collections import deque
from collections.abc import Callable

_BURST = 3


class Pacer:
    def __init__(self, a_second: float, now: Callable[[], float]) -> None:
        self._gap, self._now = 1 / a_second, now
        self._next = float("-inf")
        self._queue: deque[Callable[[], object]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_busy(self) -> bool:
        return len(self._queue) > _BURST or self._wait() > _BURST * self._gap

    async def urgently(self) -> None:
        """Takes the next slot, ahead of everything that is queued."""
        wait = self._wait()
        self._take()
        if wait > 0:
            await asyncio.sleep(wait)

    def when_free(self, start: Callable[[], object], *, first: bool = False) -> None:
        """Calls `start` in a slot that nothing urgent wants. Waiting costs no task."""
        (self._queue.appendleft if first else self._queue.append)(start)
        if not self._timer:
            self._drain()

    def _drain(self) -> None:
        self._timer = None
        while self._queue and self._wait() <= 0:
            self._take()
            self._queue.popleft()()
        if self._queue and not self._timer:
            self._timer = asyncio.get_running_loop().call_later(self._wait(), self._drain)

    def _wait(self) -> float:
        return self._next - self._now()

    def _take(self) -> None:
        self._next = max(self._next, self._now() - _BURST * self._gap) + self._gap
