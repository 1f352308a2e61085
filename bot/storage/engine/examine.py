"""Looks a database over, and changes nothing in it."""

from typing import NamedTuple

from sqlalchemy import URL, Connection, func, inspect, select, text

from bot.config.addresses import is_sqlite
from bot.config.upkeep import Timeouts
from bot.storage.engine.claims import refuse_transaction_pooler
from bot.storage.engine.engines import brief_engine
from bot.storage.engine.files import file_of
from bot.storage.engine.guard import refuse_foreign_log
from bot.storage.engine.migrate import revision_of
from bot.storage.errors import Unusable
from bot.storage.schema import REVISION, damaged, metadata


class Condition(NamedTuple):
    revision: str | None = None
    """None if the bot has never used it."""
    damaged_tables: int = 0


async def examine(url: URL, timeouts: Timeouts = Timeouts()) -> Condition:
    """Raises `StorageError` if the bot could not run on it."""
    if not is_sqlite(url):
        await refuse_transaction_pooler(url, timeouts.silence)
    else:
        refuse_foreign_log(file_of(url))
        if not file_of(url).exists():
            return Condition()
    async with (
        brief_engine(url, writes=False, silence=timeouts.silence) as engine,
        engine.connect() as connection,
    ):
        return await connection.run_sync(_examine)


def _examine(connection: Connection) -> Condition:
    revision = revision_of(connection)
    if connection.dialect.name == "sqlite":
        if connection.scalar(text("PRAGMA integrity_check(1)")) != "ok":
            raise Unusable("the file is damaged")
    elif connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise Unusable("it is read-only")
    elif revision != REVISION and not connection.scalar(
        select(func.has_schema_privilege(func.current_schema(), "CREATE"))
    ):
        raise Unusable("this user may not create tables in it")
    if revision != REVISION:
        return Condition(revision)
    found = inspect(connection).get_multi_columns()
    for table in metadata.sorted_tables:
        columns = {column["name"] for column in found.get((None, table.name), ())}
        if not columns >= {*table.columns.keys()}:
            raise Unusable(f"its table `{table.name}` is missing or incomplete")
    return Condition(revision, connection.scalar(select(func.count()).select_from(damaged)) or 0)
