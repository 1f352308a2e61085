"""A connection to PostgreSQL that gives up on a server which has gone silent."""

import os
import ssl
import sys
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
        answered_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                # Several times a second, psycopg reports that the socket is not ready.
                if ready := (yield wanted):
                    answered_at = time.monotonic()
                elif self.silence and time.monotonic() - answered_at > self.silence:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"no answer in {self.silence:g} seconds")
                wanted = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result


def _point_libpq_at_certificates() -> None:
    """These are only defaults, so the address and the host's own variables still win."""
    # psycopg's wheel looks for `sslrootcert=system` in a folder that does not exist.
    system = ssl.get_default_verify_paths()
    for name, path in (("SSL_CERT_FILE", system.cafile), ("SSL_CERT_DIR", system.capath)):
        if path:
            os.environ.setdefault(name, path)
    # libpq gives up on TLS if it may not look for a client certificate in the user's home, as
    # under systemd's ProtectHome. It does not mind a path that cannot exist.
    own = os.path.expanduser("~/.postgresql/postgresql.crt")  # noqa: PTH111
    if sys.platform != "win32" and not os.access(own, os.F_OK):
        os.environ.setdefault("PGSSLCERT", f"{os.devnull}/none")


async def connect(*args: Any, silence: float | None, **options: Any) -> Connection:
    _point_libpq_at_certificates()
    # Nothing is prepared, so a pooler gets our refusal rather than a clash of statement names.
    connection = await Connection.connect(*args, prepare_threshold=None, **_DEFAULTS | options)
    connection.silence = silence
    return connection
