"""Brings a database up to this release, in one transaction."""

import logging
import re
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.addresses import place
from bot.storage.documents.nights import VERSION as NIGHT_VERSION
from bot.storage.documents.tables import VERSION as TABLE_VERSION
from bot.storage.engine.engines import as_bytes, brief_engine
from bot.storage.engine.files import file_of
from bot.storage.errors import BadQuery, NewerRelease, plain_errors
from bot.storage.schema import REVISION, nights, tables

# Alembic is imported only when there is work for it: it would be a tenth of the bot's memory.
if TYPE_CHECKING:
    from alembic.config import Config

log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0xF154
_VERSION = re.compile(rb'\{"version":([0-9]+),')


async def migrate(url: URL, safeguard: AbstractContextManager[None] | None = None) -> None:
    """`safeguard` surrounds the upgrade of a database that has anything to lose."""
    # No pragmas: foreign keys would cascade when Alembic rebuilds a table, and a database
    # that is about to be refused must keep its kind of journal.
    async with brief_engine(url, writes=True) as engine, engine.begin() as connection:
        await connection.run_sync(hold_off_migrations)
        revision = await connection.run_sync(revision_of)
        if revision != REVISION:
            with safeguard if safeguard and revision else nullcontext():
                await _upgrade_or_log(connection)
    if not revision:
        log.info("the database %s is new, so it has no games or standings yet", place(url))


async def _upgrade_or_log(connection: AsyncConnection) -> None:
    try:
        with plain_errors():
            await connection.run_sync(upgrade)
    except BadQuery:
        log.exception("the database could not be upgraded, and is as it was")
        raise


async def is_new(url: URL) -> bool:
    """Whether a SQLite database is missing, or the bot has never used it."""
    if not file_of(url).exists():
        return True
    async with brief_engine(url, writes=False) as engine, engine.connect() as connection:
        return not await connection.run_sync(revision_of)


def hold_off_migrations(connection: Connection) -> None:
    """Until this transaction ends, no other process gets past its start on PostgreSQL."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def revision_of(connection: Connection) -> str | None:
    """None for a database that the bot has never used. Raises `NewerRelease`."""
    revision = stored_revision(connection)
    if revision not in (None, REVISION) and revision not in _known_revisions():
        raise NewerRelease
    if revision == REVISION:
        _refuse_newer_documents(connection)
    return revision


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def upgrade(connection: Connection, revision: str = REVISION) -> None:
    from alembic import command

    command.upgrade(_config(connection), revision)


def _refuse_newer_documents(connection: Connection) -> None:
    """Private tables and past nights are read only on demand, which would be too late."""
    for table, latest in ((tables, TABLE_VERSION), (nights, NIGHT_VERSION)):
        openings = select(as_bytes(connection.dialect, func.substr(table.c.document, 1, 16)))
        for opening in connection.scalars(openings.distinct()):
            if (version := _VERSION.match(opening)) and int(version[1]) > latest:
                raise NewerRelease


def _known_revisions() -> set[str]:
    from alembic.script import ScriptDirectory

    return {each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()}


def _config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    return config
