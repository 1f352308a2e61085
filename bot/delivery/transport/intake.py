"""Queues interactions as they arrive, and drops those that could no longer be answered in time.

Otherwise, past the bot's capacity, every interaction would wait behind ones that are already dead.
"""

import asyncio
import logging
from collections import deque
from typing import Any

import discord

from bot.running.runtime import Runtime

log = logging.getLogger(__name__)

_AN_ITERATION = 8
"""Starting only so many in each loop iteration lets those under way finish promptly."""


class Intake:
    def __init__(self, client: discord.Client, runtime: Runtime) -> None:
        self._now, self._stale = runtime.clock.steady, runtime.timings.stale
        self._queue: deque[tuple[float, Any]] = deque()
        self._dropped = 0
        # This comes before discord.py builds its objects, so that dropping one costs little.
        parsers = client._connection.parsers
        self._start, parsers["INTERACTION_CREATE"] = parsers["INTERACTION_CREATE"], self._arrive

    def _arrive(self, data: Any) -> None:
        if not self._queue:
            asyncio.get_running_loop().call_soon(self._serve)
        # Nothing reads a tapped message's components, and discord.py would build them all.
        (data.get("message") or {}).pop("components", None)
        self._queue.append((self._now(), data))

    def _serve(self) -> None:
        while self._queue and self._queue[0][0] < self._now() - self._stale:
            self._queue.popleft()
            self._dropped += 1
        batch = [self._queue.popleft() for _ in range(min(_AN_ITERATION, len(self._queue)))]
        if self._queue:
            asyncio.get_running_loop().call_soon(self._serve)
        elif self._dropped:
            log.warning("the bot was overloaded, and dropped %d interactions", self._dropped)
            self._dropped = 0
        for _, data in batch:
            self._start(data)
