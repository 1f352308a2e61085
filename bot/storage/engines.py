"""Connections, set up so that a commit is durable and writers queue rather than fail."""

from typing import Any

from sqlalchemy import URL, Connection, event
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage.errors import StorageError

LOCK_PATIENCE = 3

DURABLE = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def make_engine(url: URL, *, writes: bool, pragmas: tuple[str, ...] = ()) -> AsyncEngine:
    options: dict[str, Any] = {
        "hide_parameters": True,
        "pool_size": 1 if writes else 3,
        "max_overflow": 0,
    }
    if not is_sqlite(url):
        limits = {"timeout": 10, "command_timeout": 60}
        try:
            return create_async_engine(url, pool_pre_ping=True, connect_args=limits, **options)
        except ImportError:
            raise StorageError('PostgreSQL needs the bot\'s "postgres" extra installed') from None
    engine = create_async_engine(url, connect_args={"timeout": LOCK_PATIENCE}, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:

        @event.listens_for(engine.sync_engine, "begin")
        def begin(connection: Connection) -> None:
            # A plain BEGIN that reads first fails at once if anyone commits before it writes.
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
