"""Connections, set up so that a commit is durable and writers queue rather than fail."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import URL, ColumnElement, Connection, Dialect, LargeBinary, Text, cast, event, func
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.config.addresses import is_sqlite
from bot.config.upkeep import Timeouts
from bot.storage.errors import BadQuery, Unusable, plain_errors

# A commit deletes the journal, and only EXTRA syncs that. On macOS, only `fullfsync` reaches the
# disk itself.
_DURABLE = ("synchronous=EXTRA", "fullfsync=ON", "secure_delete=ON")
_READ_ONLY = ("query_only=ON",)


def make_engine(
    url: URL, *, writes: bool, pragmas: tuple[str, ...] = (), timeouts: Timeouts | None = None
) -> AsyncEngine:
    """`pragmas` are for writing to SQLite. With no `timeouts`, PostgreSQL may take its time."""
    options = {"hide_parameters": True, "pool_size": 1 if writes else 3, "max_overflow": 0}
    if is_sqlite(url):
        pragmas = (*_DURABLE, *pragmas) if writes else _READ_ONLY
        return _sqlite_engine(url, writes, pragmas, timeouts or Timeouts(), options)
    # Imported here, because psycopg is an optional extra.
    from bot.storage.engine.postgres_connection import connect

    async def creator() -> object:
        arguments, keywords = engine.dialect.create_connect_args(url)
        patience = timeouts.database_reply if timeouts else None
        return await connect(*arguments, patience=patience, **keywords)

    engine = create_async_engine(
        url, async_creator=creator, pool_pre_ping=True, use_native_hstore=False, **options
    )
    return engine


@asynccontextmanager
async def brief_engine(
    url: URL, *, writes: bool, timeouts: Timeouts | None = None
) -> AsyncIterator[AsyncEngine]:
    """An engine for one job on a database that may hold anything. It raises `StorageError`."""
    try:
        with plain_errors():
            engine = make_engine(url, writes=writes, timeouts=timeouts)
            if writes and is_sqlite(url):
                event.listen(engine.sync_engine, "begin", _begin_at_once)
            try:
                yield engine
            finally:
                await engine.dispose()
    except BadQuery as error:
        raise Unusable(str(error)) from None


def _begin_at_once(connection: Connection) -> None:
    """The driver would leave changes of the schema outside the transaction."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def as_bytes(dialect: Dialect, column: ColumnElement[Any]) -> ColumnElement[bytes]:
    """Text or JSON left undecoded, so that one damaged value cannot fail a whole query."""
    if dialect.name == "sqlite":
        return cast(column, LargeBinary)
    return func.convert_to(cast(column, Text), "UTF8", type_=LargeBinary)


def _sqlite_engine(
    url: URL, writes: bool, pragmas: tuple[str, ...], timeouts: Timeouts, options: dict[str, Any]
) -> AsyncEngine:
    if writes:
        # The driver begins at the first write, and IMMEDIATE queues for the lock. What was read
        # before that still holds, since the bot is the only writer and writes in turns.
        settings = {"timeout": timeouts.queue, "isolation_level": "IMMEDIATE"}
    else:
        # A reader holds its lock for only one statement at a time.
        settings = {"timeout": timeouts.queue}
        options = options | {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
    engine = create_async_engine(url, connect_args=settings, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine
