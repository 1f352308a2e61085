"""A connection to PostgreSQL that gives up on a server which has gone silent."""

import asyncio
import os
import re
import socket
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self, cast

import psycopg

from bot.storage.errors import Unusable, first_line

# libpq gives no code for a failure to connect, only words. In any other words it is tried again.
_LASTING = re.compile(
    "authentication failed|no password supplied|pg_hba.conf|permission denied for"
    '|(role|database) ".*" does not exist|invalid .*value'
    "|certificate|does not support SSL|channel binding"
)
_DEFAULTS: dict[str, Any] = {
    "connect_timeout": 10,
    "fallback_application_name": "backstab-fish",
    "client_encoding": "utf8",
}


class Connection(psycopg.AsyncConnection[Any]):
    patience: float | None = None
    """The seconds for which it waits for any one reply."""

    async def commit(self) -> None:
        with self.expecting_a_reply():
            await super().commit()

    async def rollback(self) -> None:
        with self.expecting_a_reply():
            await super().rollback()

    @contextmanager
    def expecting_a_reply(self) -> Iterator[None]:
        """It hangs up rather than cancel, since psycopg would then wait for the server to agree."""
        if not self.patience:
            yield
            return
        loop = asyncio.get_running_loop()
        timer = loop.call_later(self.patience, self._hang_up)
        deadline = loop.time() + self.patience
        try:
            yield
        except psycopg.OperationalError:
            if loop.time() < deadline:
                raise
            raise psycopg.OperationalError(f"no answer in {self.patience:g} seconds") from None
        finally:
            timer.cancel()

    def _hang_up(self) -> None:
        with (
            suppress(OSError, psycopg.OperationalError),
            socket.fromfd(self.fileno(), socket.AF_INET, socket.SOCK_STREAM) as duplicate,
        ):
            duplicate.shutdown(socket.SHUT_RDWR)


class Cursor(psycopg.AsyncCursor[Any]):
    async def execute(self, *args: Any, **kwargs: Any) -> Self:
        with cast(Connection, self.connection).expecting_a_reply():
            return await super().execute(*args, **kwargs)

    async def executemany(self, *args: Any, **kwargs: Any) -> None:
        with cast(Connection, self.connection).expecting_a_reply():
            await super().executemany(*args, **kwargs)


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


async def connect(*args: Any, patience: float | None, **options: Any) -> Connection:
    _point_libpq_at_certificates()
    try:
        # Nothing is prepared, so a pooler gets our refusal rather than a clash of statement names.
        connection = await Connection.connect(
            *args, prepare_threshold=None, cursor_factory=Cursor, **_DEFAULTS | options
        )
    except psycopg.Error as error:
        if isinstance(error, psycopg.ProgrammingError) or _LASTING.search(first_line(error)):
            raise Unusable(first_line(error)) from None
        raise
    connection.patience = patience
    return connection
