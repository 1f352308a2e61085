"""Figures for Prometheus, gathered by watching the tables and the requests to Discord."""

import re
from contextlib import suppress

import aiohttp
import discord
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Info,
    ProcessCollector,
)

from bot.config.version import version
from bot.running.open_tables import OpenTables

_FIRST_RESPONSE = re.compile(r"/interactions/(\d+)/[^/]+/callback$")
# Discord allows three seconds.
_BUCKETS = (0.1, 0.25, 0.5, 1, 1.5, 2, 3, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = ours = CollectorRegistry()
        ProcessCollector(registry=ours)
        Info("fish", "The release", registry=ours).info({"version": version()})
        self.lag = Gauge("fish_loop_lag_seconds", "The event loop's worst lately", registry=ours)
        self.open_tables = Gauge("fish_tables", "Open lobbies and games", registry=ours)
        self._moves = Counter("fish_moves", "Moves made, by anyone", registry=ours)
        self._moves_counted: dict[int, int] = {}
        self._responses = Histogram(
            "fish_response_seconds",
            "From the making of an interaction to Discord's reply to our first response",
            buckets=_BUCKETS,
            registry=ours,
        )
        self._refusals = Counter(
            "fish_discord_refusals", "Requests refused", ["status", "code"], registry=ours
        )
        self._unanswered = Counter(
            "fish_discord_unanswered", "Requests that got no reply", registry=ours
        )

        self.trace = aiohttp.TraceConfig()
        """For discord.py's `http_trace`."""
        self.trace.on_request_end.append(self._on_reply)
        self.trace.on_request_exception.append(self._on_no_reply)

    def table_changed(self, tables: OpenTables, table_id: int) -> None:
        if not (table := tables.peek(table_id)):
            self._moves_counted.pop(table_id, None)
            return
        self._moves.inc(table.moves - self._moves_counted.get(table_id, table.moves))
        self._moves_counted[table_id] = table.moves

    async def _on_reply(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if interaction := _FIRST_RESPONSE.search(end.url.path):
            age = discord.utils.utcnow() - discord.utils.snowflake_time(int(interaction[1]))
            self._responses.observe(max(0, age.total_seconds()))
        if end.response.status >= 400:
            code = 0
            with suppress(aiohttp.ClientError, ValueError, LookupError, TypeError):
                code = int((await end.response.json())["code"])
            self._refusals.labels(end.response.status, code).inc()

    async def _on_no_reply(self, *_: object) -> None:
        self._unanswered.inc()
