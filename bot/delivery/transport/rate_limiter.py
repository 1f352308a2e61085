"""Keeps the requests that use the bot's token under Discord's global rate limit.

discord.py looks after each route's own limit, but learns of the global one only by being refused.

Nothing may cancel a request. discord.py sleeps through a global rate limit inside one, and if it
is cancelled there, every later request waits for ever. So a caller that gives up leaves its
request running.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp

from bot.delivery.transport.errors import as_undelivered, retry_after
from bot.running.errors import Undelivered
from bot.running.runtime import Clock

T = TypeVar("T")

_HEADROOM = 1.25
"""Discord's limit, as a multiple of the rate at which messages are paced."""
_LOGIN = 3
"""Room is left for the requests that discord.py makes by itself as it connects."""
_LONGEST_JOURNEY = 2
"""A request that takes longer is assumed to be waiting for its own route's limit."""


class RateLimiter:
    def __init__(self, a_second: float, clock: Clock) -> None:
        self._now = clock.steady
        self._most = max(4, a_second * _HEADROOM - _LOGIN)
        self._recent: dict[object, float] = {}
        """The requests that count against the limit, each with the time until which it counts."""
        self._queue = asyncio.Lock()
        self._closed_until = 0.0
        self.answered_at: float | None = None
        """When Discord last dealt with one of these requests, in steady time."""

    async def request(self, send: Callable[[], Awaitable[T]]) -> T:
        """Makes the request once there is room for it. Raises `Undelivered`."""
        request = asyncio.create_task(self._request(send))
        # If the caller has given up, asyncio would log a failure that nobody has looked at.
        request.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(request)

    async def note_response(
        self, _: object, __: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        """Holds every request back during a limit on the whole bot. This is an aiohttp trace.

        They wait here, and not inside discord.py, so that they do not all leave at once afterwards.
        """
        response = end.response
        # A 429 with no Via header comes from Cloudflare, which has banned the bot's address.
        is_for_all = "X-RateLimit-Global" in response.headers or "Via" not in response.headers
        if response.status == 429 and is_for_all:
            until = self._now() + retry_after(response.headers)
            self._closed_until = max(self._closed_until, until)

    async def _request(self, send: Callable[[], Awaitable[T]]) -> T:
        request = object()
        async with self._queue:
            await self._wait_for_room()
            self._recent[request] = self._now() + _LONGEST_JOURNEY + 1
        try:
            with as_undelivered():
                answer = await send()
        except Undelivered as error:
            if error.is_refusal:
                self.answered_at = self._now()
            raise
        finally:
            # Discord may have seen it at any moment until now, so it counts for a second more.
            if request in self._recent:
                self._recent[request] = min(self._recent[request], self._now() + 1)
        self.answered_at = self._now()
        return answer

    async def _wait_for_room(self) -> None:
        while True:
            now = self._now()
            self._recent = {key: until for key, until in self._recent.items() if until > now}
            if now >= self._closed_until and len(self._recent) < self._most:
                return
            await asyncio.sleep(max(self._closed_until - now, 1 / self._most))
