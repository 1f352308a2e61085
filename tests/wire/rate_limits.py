"""Discord's rate limits: the documented global one, and the others as they are commonly seen."""

import math
import time
from collections import deque

from aiohttp import web

from tests.wire.payloads import reply

GLOBAL = 50
_A_CHANNEL = 5, 5.0
_A_TOKEN = 5, 2.0


def slow_down(seconds, scope="user"):
    """A 429 from Discord itself. The scope is user, shared or global."""
    body = {"message": "You are being rate limited.", "retry_after": seconds}
    headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
    headers |= {"X-RateLimit-Global": "true"} if scope == "global" else {}
    return reply(body | {"global": scope == "global"}, 429, Via="1.1 loopback", **headers)


def banned(seconds):
    """A 429 from Cloudflare, which has no Via header and is not JSON."""
    headers = {"Retry-After": str(math.ceil(seconds))}
    return web.Response(status=429, text="error code: 1015", headers=headers)


class RateLimits:
    """The three holds work whether or not the everyday limits are enforced."""

    def __init__(self, enforced=True):
        self.enforced = enforced
        self.refused = 0
        self._last_second = deque()
        self._buckets = {}
        self._bot_until = self._address_until = self._threads_until = 0

    def hold_the_bot(self, seconds):
        """Every request with the bot's token gets a global 429. Interactions are exempt."""
        self._bot_until = time.perf_counter() + seconds

    def hold_the_address(self, seconds):
        """Every request gets a 429 with no Via header."""
        self._address_until = time.perf_counter() + seconds

    def hold_threads(self, seconds):
        self._threads_until = time.perf_counter() + seconds

    def check(self, call):
        """The 429 for a request that is over a limit, and the headers for any response."""
        now, headers = time.perf_counter(), {}
        refusal = self._held(call, now)
        if refusal is None and self.enforced and not call.path.endswith("/callback"):
            refusal, headers = self._count(call, now)
        self.refused += refusal is not None
        return refusal, headers

    def _held(self, call, now):
        if now < self._address_until:
            return banned(self._address_until - now)
        if now < self._bot_until and not call.token:
            return slow_down(self._bot_until - now, "global")
        if now < self._threads_until and call.path.endswith("/threads"):
            return slow_down(self._threads_until - now, "shared")
        return None

    def _count(self, call, now):
        if not call.token:
            while self._last_second and self._last_second[0] <= now - 1:
                self._last_second.popleft()
            if len(self._last_second) >= GLOBAL:
                return slow_down(1, "global"), {}
            self._last_second.append(now)
        if not call.channel:
            return None, {}
        # A token has one bucket, whichever of its messages a request is about.
        key = call.token or (call.method, call.channel)
        limit, seconds = _A_TOKEN if call.token else _A_CHANNEL
        used, resets = self._buckets.get(key, (0, 0))
        used, resets = (used + 1, resets) if now < resets else (1, now + seconds)
        self._buckets[key] = used, resets
        headers = {
            "X-RateLimit-Bucket": "webhook" if call.token else call.method,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used)),
            "X-RateLimit-Reset-After": f"{resets - now + 0.001:.3f}",
        }
        return (slow_down(resets - now) if used > limit else None), headers
