"""Brings a database up to this release, in one transaction."""

from sqlalchemy import URL, Connection, func, inspect, select, text

from bot.storage.engines import is_sqlite, make_engine
from bot.storage.errors import StorageError
from bot.storage.schema import REVISION

_MIGRATION_LOCK = 0xF154


async def migrate(url: URL) -> None:
    # No pragmas: foreign keys would cascade when Alembic rebuilds a table, and a database
    # that is about to be refused must not be switched to WAL.
    engine = make_engine(url, writes=True)
    try:
        async with engine.begin() as connection:
            if not is_sqlite(url):
                await connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            revisions = await connection.run_sync(_revisions)
            if revisions != {REVISION}:
                await connection.run_sync(_upgrade, revisions)
    finally:
        await engine.dispose()


def _revisions(connection: Connection) -> set[str]:
    if not inspect(connection).has_table("alembic_version"):
        return set()
    return set(connection.scalars(text("SELECT version_num FROM alembic_version")))


def _upgrade(connection: Connection, revisions: set[str]) -> None:
    # Imported only when there is work for it: it would be a tenth of the bot's memory.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not revisions <= known:
        raise StorageError("it was written by a newer release, so upgrade the bot")
    command.upgrade(config, "head")
