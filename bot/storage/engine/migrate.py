"""Brings a database up to this release, in one transaction."""

import logging
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, func, inspect, select, text

from bot.config.addresses import place
from bot.storage.engine.engines import brief_engine
from bot.storage.engine.files import file_of
from bot.storage.errors import Unusable
from bot.storage.schema import REVISION

# Alembic is imported only when there is work for it: it would be a tenth of the bot's memory.
if TYPE_CHECKING:
    from alembic.config import Config

log = logging.getLogger(__name__)

_MIGRATION_LOCK = 0xF154


async def migrate(url: URL, safeguard: AbstractContextManager[None] | None = None) -> None:
    """`safeguard` surrounds the upgrade of a database that has anything to lose."""
    # No pragmas: foreign keys would cascade when Alembic rebuilds a table, and a database
    # that is about to be refused must not be switched to WAL.
    async with brief_engine(url, writes=True) as engine, engine.begin() as connection:
        await connection.run_sync(hold_off_migrations)
        revision = await connection.run_sync(revision_of)
        if revision != REVISION:
            with safeguard if safeguard and revision else nullcontext():
                await connection.run_sync(upgrade)
    if not revision:
        log.info("the database %s is new, so it has no games or standings yet", place(url))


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
    """None for a database that the bot has never used. Raises `Unusable` for a newer one."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision not in (None, REVISION) and revision not in _known_revisions():
        raise Unusable("it was written by a newer release, so upgrade the bot")
    return revision


def upgrade(connection: Connection, revision: str = REVISION) -> None:
    from alembic import command

    command.upgrade(_config(connection), revision)


def _known_revisions() -> set[str]:
    from alembic.script import ScriptDirectory

    return {each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()}


def _config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    return config
