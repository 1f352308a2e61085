"""Spaces out requests, with the urgent ones first. The others give way to a busy event loop too."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

_BURST = 3
_CEILING = 1.25
"""Discord's limit, as a multiple of the pace."""
_LONGEST_JOURNEY = 2
_GIVING_WAY = 5
"""After a timer that fired late, the queue rests for so many times as long."""
_SHORTEST_REST, _LONGEST_REST = 0.02, 0.25


@dataclass(slots=True)
class _Request:
    counts_until: float


class Pacer:
    def __init__(self, a_second: float, now: Callable[[], float]) -> None:
        self._gap, self._now = 1 / a_second, now
        self._ceiling = max(a_second * _CEILING, _BURST + 1)
        self._next = float("-inf")
        self._queue: deque[Callable[[], object]] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._recent: list[_Request] = []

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

    @asynccontextmanager
    async def counting(self) -> AsyncIterator[None]:
        """Goes round the request itself, because a stall bunches up those whose slots were apart.

        Discord may see it at any moment until it is answered, so it counts for a second after that.
        """
        while not self._has_room_for(1):  # noqa: ASYNC110  It is time that makes room.
            await asyncio.sleep(self._gap)
        request = _Request(self._now() + _LONGEST_JOURNEY + 1)
        self._recent.append(request)
        try:
            yield
        finally:
            request.counts_until = min(request.counts_until, self._now() + 1)

    def _drain(self) -> None:
        self._timer = None
        while self._start_one():
            pass
        if self._queue and not self._timer:
            self._wake_after(self._wait() if self._wait() > 0 else self._gap)

    def _wake_after(self, delay: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(delay, self._wake, self._now() + delay)

    def _wake(self, expected: float) -> None:
        """A late timer shows that the loop is behind with answers, which matter more than these."""
        rest = min(_LONGEST_REST, _GIVING_WAY * (self._now() - expected))
        if rest > max(self._gap, _SHORTEST_REST):
            self._wake_after(rest)
            self._start_one()
        else:
            self._drain()

    def _start_one(self) -> bool:
        if not self._queue or self._wait() > 0 or not self._has_room_for(_BURST):
            return False
        self._take()
        self._queue.popleft()()
        return True

    def _has_room_for(self, requests: int) -> bool:
        now = self._now()
        self._recent = [each for each in self._recent if each.counts_until > now]
        return len(self._recent) + requests <= self._ceiling

    def _wait(self) -> float:
        return self._next - self._now()

    def _take(self) -> None:
        self._next = max(self._next, self._now() - _BURST * self._gap) + self._gap
