"""Copies a whole database of any release into an empty one, of either kind.

The target is built at the source's own revision, filled, compared, and only then upgraded, all in
one transaction. So nothing here knows any table, and the source is only read.
"""

import hashlib
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Any

from sqlalchemy import JSON, URL, MetaData, Table, Text, cast, column, select, table
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.addresses import is_sqlite, place
from bot.storage import schema
from bot.storage.engine.claims import refuse_if_claimed
from bot.storage.engine.engines import brief_engine
from bot.storage.engine.files import claimed, existing_file, file_of, make_private
from bot.storage.engine.migrate import hold_off_migrations, revision_of, upgrade
from bot.storage.errors import BadQuery, StorageError, plain_errors

# These describe the database that they are in.
_BOOKKEEPING = {"alembic_version", schema.claims.name}
_ROWS_AT_ONCE = 500


async def copy_database(source_url: URL, target_url: URL) -> dict[str, int]:
    """Returns the number of rows in each table. Raises `StorageError`, having copied nothing."""
    if source_url == target_url:
        raise StorageError("that is the configured database itself")
    if is_sqlite(source_url):
        existing_file(source_url)
    async with _alone_in(source_url, writes=False) as source:
        with _blaming(place(source_url)):
            if not (revision := await source.run_sync(revision_of)):
                raise StorageError("the bot has never used it")
        async with _alone_in(target_url, writes=True) as target:
            with _blaming(place(target_url)):
                await _clear(target)
            await target.run_sync(upgrade, revision)
            tables = (await _reflect(target)).sorted_tables
            counts = {
                each.name: await _copy_table(each, source, target)
                for each in tables
                if each.name not in _BOOKKEEPING
            }
            await target.run_sync(upgrade)
            await target.commit()
    return counts


@asynccontextmanager
async def _alone_in(url: URL, *, writes: bool) -> AsyncIterator[AsyncConnection]:
    """A transaction, during which no bot runs on the database."""
    async with AsyncExitStack() as stack:
        with _blaming(place(url)):
            if is_sqlite(url):
                stack.enter_context(claimed(file := file_of(url)))
                if writes:
                    make_private(file)
            engine = await stack.enter_async_context(brief_engine(url, writes=writes))
            connection = await stack.enter_async_context(engine.connect())
            await connection.begin()
            if not is_sqlite(url):
                if writes:  # If the source is this database by another name, we hold its lock.
                    await connection.exec_driver_sql("SET LOCAL lock_timeout = '10s'")
                await connection.run_sync(hold_off_migrations)
                await refuse_if_claimed(connection)
        yield connection


async def _clear(target: AsyncConnection) -> None:
    """A bot that was started on it once has left tables with nothing in them."""
    found = await _reflect(target)
    for name, each in found.tables.items():
        if name not in _BOOKKEEPING and await target.scalar(select(1).select_from(each).limit(1)):
            raise StorageError(f"it is not empty: `{name}` has rows")
    if await target.run_sync(revision_of):
        ours = _BOOKKEEPING | schema.metadata.tables.keys()
        await target.run_sync(found.drop_all, [t for t in found.sorted_tables if t.name in ours])
    if others := (await _reflect(target)).tables:
        raise StorageError(f"it is not empty: it has a table `{min(others)}`")


async def _copy_table(shape: Table, source: AsyncConnection, target: AsyncConnection) -> int:
    # Without a type, JSON goes in as the text that it came as.
    columns = (column(c.name, None if isinstance(c.type, JSON) else c.type) for c in shape.c)
    insert = table(shape.name, *columns).insert()
    count = sent = stored = 0
    with _blaming(f"the table `{shape.name}`"):
        async for rows in _read(shape, source):
            await target.execute(insert, [row._asdict() for row in rows])
            count, sent = count + len(rows), sent + _checksum(rows)
        async for rows in _read(shape, target):
            stored += _checksum(rows)
        if stored != sent:
            raise StorageError("what arrived differs from what was sent")
    return count


async def _read(shape: Table, connection: AsyncConnection) -> AsyncIterator[Sequence[Any]]:
    columns = (cast(c, Text).label(c.name) if isinstance(c.type, JSON) else c for c in shape.c)
    async with connection.stream(select(*columns)) as result:
        async for rows in result.partitions(_ROWS_AT_ONCE):
            yield rows


def _checksum(rows: Sequence[Any]) -> int:
    """A sum, so that the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)


async def _reflect(connection: AsyncConnection) -> MetaData:
    found = MetaData()
    await connection.run_sync(found.reflect)
    return found


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        with plain_errors():
            yield
    except (StorageError, BadQuery) as error:
        raise StorageError(f"{what}: {error}") from None
