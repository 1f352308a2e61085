"""Connections, set up so that a commit is durable and writers queue rather than fail."""

from typing import Any

from sqlalchemy import URL, event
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
    # The driver begins no transaction of its own, so a lone statement commits itself.
    settings = {"timeout": LOCK_PATIENCE, "isolation_level": None}
    # Every transaction ends in its own commit or rollback, so the pool need not add another.
    engine = create_async_engine(url, connect_args=settings, pool_reset_on_return=None, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if writes:
        # IMMEDIATE queues for the lock. A plain BEGIN would fail if it read before it wrote.
        event.listen(engine.sync_engine, "begin", lambda c: c.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine
