"""The one door to Discord. Every request that the running bot makes goes through it.

Nothing may cancel a request. discord.py sleeps through a global rate limit inside one, and if it
is cancelled there, every later request waits for ever. So the time limit is set on the exchange
itself, and a caller that gives up leaves its request running.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import aiohttp
import discord
from cachetools.func import ttl_cache
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.delivery.transport.errors import as_undelivered
from bot.running.errors import Undelivered
from bot.running.runtime import Runtime

T = TypeVar("T")
Json = dict[str, Any]

_HEADROOM = 1.25
"""Discord's limit, as a multiple of the rate at which messages are paced."""
_LOGIN = 3
"""Room is left for the requests that discord.py makes by itself as it connects."""
_LONGEST_JOURNEY = 2
"""A request that takes longer is taken to be waiting for its own route's limit."""


class Body(NamedTuple):
    payload: Json
    files: Sequence[discord.File] = ()

    @property
    def form(self) -> list[Json]:
        uploads = (
            {"name": f"files[{at}]", "value": file.fp, "filename": file.filename}
            for at, file in enumerate(self.files)
        )
        return [{"name": "payload_json", "value": json.dumps(self.payload)}, *uploads]


class Door:
    def __init__(self, client: discord.Client, a_second: float, runtime: Runtime) -> None:
        self.client, self._clock, self._timings = client, runtime.clock, runtime.all.delivery
        # discord.py looks through every channel's limit whenever it meets a new one.
        http: Any = client.http
        http._try_clear_expired_ratelimits = ttl_cache(ttl=10)(http._try_clear_expired_ratelimits)
        self._most = max(4, a_second * _HEADROOM - _LOGIN)
        self._recent: dict[object, float] = {}
        """The requests that count against the limit, each with the time at which it stops."""
        self._queue = asyncio.Lock()
        self._closed_until = float("-inf")
        self.answered_at = float("-inf")
        """When Discord last dealt with a request that had the bot's token, in steady time."""

    def limit_exchanges(self) -> None:
        """Call it once the client has logged in. A simulator has no real session."""
        if isinstance(session := self._session, aiohttp.ClientSession):
            session._timeout = aiohttp.ClientTimeout(total=self._timings.request_timeout)

    async def request(self, send: Callable[[], Awaitable[T]]) -> T:
        """Makes a request with the bot's token, within the global limit. Raises `Undelivered`."""
        request = asyncio.create_task(self._request(send))
        # If the caller has given up, asyncio would log a failure that nobody has looked at.
        request.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(request)

    async def with_body(self, route: Route, body: Body) -> Any:
        """The same, for a message that we have written out ourselves."""
        parts: Json = (
            {"files": body.files, "form": body.form} if body.files else {"json": body.payload}
        )
        return await self.request(lambda: self.client.http.request(route, **parts))

    async def by_token(self, route: Route, body: Body | None = None, **params: int) -> Any:
        """Makes a request with an interaction's token, which the global limit does not count."""
        http, parts = self.client.http, Json()
        if body:
            parts = (
                {"files": body.files, "multipart": body.form}
                if body.files
                else {"payload": body.payload}
            )
        with as_undelivered():
            return await async_context.get().request(
                route,
                self._session,
                proxy=http.proxy,
                proxy_auth=http.proxy_auth,
                params=params,
                **parts,
            )

    @property
    def _session(self) -> Any:
        return vars(self.client.http)["_HTTPClient__session"]

    async def _request(self, send: Callable[[], Awaitable[T]]) -> T:
        now, request = self._clock.steady, object()
        async with self._queue:
            await self._wait_for_room()
            self._recent[request] = now() + _LONGEST_JOURNEY + 1
        try:
            with as_undelivered():
                answer = await send()
        except Undelivered as error:
            if error.status == 429:
                self._closed_until = max(self._closed_until, now() + error.retry_after)
            if error.is_refusal:
                self.answered_at = now()
            raise
        finally:
            # Discord may have seen it at any moment until now, so it counts for a second more.
            if request in self._recent:
                self._recent[request] = min(self._recent[request], now() + 1)
        self.answered_at = now()
        return answer

    async def _wait_for_room(self) -> None:
        while True:
            # Waiting out a global limit here, and not in discord.py, keeps a burst from following.
            if gate := self.client.http._global_over:
                await gate.wait()
            now = self._clock.steady()
            self._recent = {key: until for key, until in self._recent.items() if until > now}
            if now >= self._closed_until and len(self._recent) < self._most:
                return
            await asyncio.sleep(max(self._closed_until - now, 1 / self._most))
