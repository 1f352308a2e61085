"""Failing chosen requests, before or after they take effect."""

import asyncio
import re
from dataclasses import dataclass
from random import Random

from aiohttp import web

from tests.wire.payloads import error
from tests.wire.rate_limits import banned, slow_down


@dataclass(frozen=True)
class Fault:
    how: int | str | tuple[int, int]
    """A status, a (status, code), "drop", "silence", "global 429" or "429 without Via"."""
    after: bool = False
    """Whether the request takes effect, so that only its response is lost."""
    seconds: float = 0.3
    """How long a 429 says to wait, or a silence lasts before the connection drops."""

    async def respond(self, request):
        match self.how:
            case "drop" | "silence":
                await asyncio.sleep(self.seconds if self.how == "silence" else 0)
                request.transport.abort()
                return web.Response()
            case 429:
                return slow_down(self.seconds)
            case "global 429":
                return slow_down(self.seconds, "global")
            case "429 without Via":
                return banned(self.seconds)
            case (status, code):
                return error(status, code)
            case int(status):
                return error(status, 0)
        raise ValueError(f"{self.how!r} is not a fault")


EVERY_KIND = (
    Fault(429),
    *(
        Fault(how, after, seconds=2)
        for how in ("drop", "silence", 500, 503)
        for after in (False, True)
    ),
)


class Faults:
    """A path is a regular expression, which is searched for in one like /channels/1/messages."""

    def __init__(self):
        self.rules = []
        """Functions from a `Call` to a `Fault` or None. The first fault is used."""
        self.struck = []
        """Each `Call` that was failed."""

    def add(self, method, path, how, after=False, seconds=None, times=1):
        """Fails the next requests that match. `times` may be `math.inf`."""
        fault = Fault(how, after, seconds or (60 if how == "silence" else Fault.seconds))

        def rule(call):
            nonlocal times
            if times and call.method == method and re.search(path, call.path):
                times -= 1
                return fault
            return None

        self.rules.append(rule)

    def at_random(self, seed, one_in=10, path="", kinds=EVERY_KIND):
        rng = Random(seed)

        def rule(call):
            strikes = re.search(path, call.path) and rng.randrange(one_in) == 0
            return rng.choice(kinds) if strikes else None

        self.rules.append(rule)

    def clear(self):
        self.rules.clear()

    def choose(self, call):
        for rule in self.rules:
            if fault := rule(call):
                self.struck.append(call)
                return fault
        return None
