"""Connections, set up so that a commit is durable and writers queue rather than fail."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from sqlalchemy import URL, ColumnElement, Dialect, LargeBinary, Text, cast, event, func
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.config.addresses import is_sqlite
from bot.storage.errors import plain_errors

LOCK_TIMEOUT = 3

SMALL_CACHE = "cache_size=-256"
"""In KiB. The operating system caches the file as well."""
DURABLE = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_READ_ONLY = ("query_only=ON", SMALL_CACHE)


def make_engine(
    url: URL, *, writes: bool, pragmas: tuple[str, ...] = (), silence: float | None = None
) -> AsyncEngine:
    """`pragmas` are for writing to SQLite. `silence` is how long PostgreSQL may take to answer."""
    options = {"hide_parameters": True, "pool_size": 1 if writes else 3, "max_overflow": 0}
    if is_sqlite(url):
        return _sqlite_engine(url, writes, pragmas if writes else _READ_ONLY, options)
    # Imported here, because psycopg is an optional extra.
    from bot.storage.engine.postgres_connection import connect

    creator = {"async_creator_fn": partial(connect, silence=silence)}
    return create_async_engine(
        url, pool_pre_ping=True, connect_args=creator, use_native_hstore=False, **options
    )


@asynccontextmanager
async def brief_engine(
    url: URL, *, writes: bool, silence: float | None = None
) -> AsyncIterator[AsyncEngine]:
    """An engine for one job, whose failures are `StorageError`."""
    with plain_errors():
        engine = make_engine(url, writes=writes, silence=silence)
        try:
            yield engine
        finally:
            await engine.dispose()


def as_bytes(dialect: Dialect, column: ColumnElement[Any]) -> ColumnElement[bytes]:
    """Text or JSON left undecoded, so that one damaged value cannot fail a whole query."""
    if dialect.name == "sqlite":
        return cast(column, LargeBinary)
    return func.convert_to(cast(column, Text), "UTF8", type_=LargeBinary)


def _sqlite_engine(
    url: URL, writes: bool, pragmas: tuple[str, ...], options: dict[str, Any]
) -> AsyncEngine:
    # The driver begins no transaction of its own, so a lone statement commits itself.
    settings = {"timeout": LOCK_TIMEOUT, "isolation_level": None}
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
