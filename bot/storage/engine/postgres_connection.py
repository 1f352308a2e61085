"""A connection to PostgreSQL that gives up on a server which has gone silent."""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")

_DEFAULTS: dict[str, Any] = {
    "connect_timeout": 10,
    "fallback_application_name": "backstab-fish",
    "client_encoding": "utf8",
}


class Connection(psycopg.AsyncConnection[Any]):
    silence: float | None = None

    async def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        """Every exchange with the server comes through here."""
        return await super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, exchange: PQGen[T]) -> PQGen[T]:
        """Limits the silence, not the whole, so that a long transfer on a slow link can finish."""
        heard = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                # Several times a second, psycopg reports that the socket is not ready.
                if ready := (yield wanted):
                    heard = time.monotonic()
                elif self.silence and time.monotonic() - heard > self.silence:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"no answer in {self.silence:g} seconds")
                wanted = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result


async def connect(*args: Any, silence: float | None, **options: Any) -> Connection:
    # Nothing is prepared, so that a pooler is met with our words and not with a clash of names.
    connection = await Connection.connect(*args, prepare_threshold=None, **_DEFAULTS | options)
    connection.silence = silence
    return connection
