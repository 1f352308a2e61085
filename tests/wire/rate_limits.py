"""Discord's rate limits: the documented global one, and the others as they are commonly seen."""

import time
from collections import deque

GLOBAL = 50
_A_CHANNEL = 5, 5.0
_A_TOKEN = 5, 2.0


class RateLimits:
    def __init__(self, enforced=True):
        self.enforced = enforced
        self.refused = 0
        self._last_second = deque()
        self._buckets = {}

    def check(self, method, token, channel, path):
        """How long a request that is over a limit must wait, and the headers for its response."""
        if not self.enforced or path.endswith("/callback"):
            return 0, {}
        now = time.perf_counter()
        if not token:
            while self._last_second and self._last_second[0] <= now - 1:
                self._last_second.popleft()
            if len(self._last_second) >= GLOBAL:
                self.refused += 1
                return 1, {}
            self._last_second.append(now)
        key, (limit, seconds) = (token, _A_TOKEN) if token else ((method, channel), _A_CHANNEL)
        used, resets = self._buckets.get(key, (0, 0))
        used, resets = (used + 1, resets) if now < resets else (1, now + seconds)
        self._buckets[key] = used, resets
        headers = {
            "X-RateLimit-Bucket": "webhook" if token else method,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used)),
            "X-RateLimit-Reset-After": f"{resets - now + 0.001:.3f}",
        }
        self.refused += used > limit
        return (resets - now if used > limit else 0), headers
