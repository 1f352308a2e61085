"""Brings a database up to this release, in one transaction."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, func, select

from bot.storage.engines import is_sqlite, make_engine
from bot.storage.errors import StorageError

_MIGRATION_LOCK = 0xF154


async def migrate(url: URL) -> None:
    # No pragmas: foreign keys would cascade when Alembic rebuilds a table, and a database
    # that is about to be refused must not be switched to WAL.
    engine = make_engine(url, writes=True)
    try:
        async with engine.begin() as connection:
            if not is_sqlite(url):
                await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise StorageError("it was written by a newer release, so upgrade the bot")
    command.upgrade(config, "head")
