import asyncio
import sqlite3
from dataclasses import replace
from pathlib import Path

import aiosqlite
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from bot.config.addresses import is_sqlite
from bot.config.settings import Shards
from bot.config.tuning import SaveTimings
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.errors import Rejected, StorageError
from bot.storage.queries.loading import table_rows
from bot.storage.queries.preferences import (
    load_preferences,
    load_setup,
    save_preferences,
    save_setup,
)
from bot.storage.queries.saves import Save, Saves
from bot.tables.choices import Preferences, Setup
from game.house import HouseRules
from tests.storage.results import GUILD, result, save
from tests.support.server import sqlite_url


async def documents(database):
    return {row.id: row.document.decode() for row in await table_rows(database)}


async def test_the_migrations_build_the_schema(database):
    def differences(connection):
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        return compare_metadata(context, schema.metadata)

    async with database.reading() as connection:
        assert await connection.run_sync(differences) == []


async def test_a_database_from_a_newer_release_is_refused_untouched(url):
    async with Database(url, Shards()) as database, database.writing() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    file = Path(url.database)
    before = is_sqlite(url) and await asyncio.to_thread(file.read_bytes)

    for _ in range(2):
        with pytest.raises(StorageError, match="newer release"):
            await Database(url, Shards()).__aenter__()

    assert before == (is_sqlite(url) and await asyncio.to_thread(file.read_bytes))


async def test_a_second_process_for_the_same_tables_is_refused(database, url):
    with pytest.raises(StorageError, match="another backstab-fish"):
        await Database(url, Shards()).__aenter__()


async def test_sqlite_commits_are_durable(tmp_path):
    async with Database(sqlite_url(tmp_path / "a.db"), Shards()) as db, db.writing() as connection:
        pragmas = [
            await connection.scalar(text(f"PRAGMA {name}"))
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]

    assert pragmas == ["wal", 2, 1]


async def test_saves_land_in_order_and_can_be_removed(database):
    saves = Saves(database, SaveTimings())
    saves.submit(save(1, "old"))
    await asyncio.gather(*(saves.commit(save(n, f"'); -- {n}")) for n in (1, 2, 3)))
    await saves.commit(Save(2))

    assert await documents(database) == {1: "'); -- 1", 3: "'); -- 3"}


@pytest.mark.parametrize("count", [1, 16, 17, 500])
async def test_any_number_of_saves_can_share_a_commit(database, count):
    saves = Saves(database, SaveTimings())
    for word in ("old", "new"):
        await asyncio.gather(*(saves.commit(save(n, f"{word} {n}")) for n in range(count)))

    assert await documents(database) == {n: f"new {n}" for n in range(count)}


async def test_a_save_leaves_no_cursor_open_for_another_thread_to_free(tmp_path, monkeypatch):
    """Freeing one resets its statement, which fails the save that is using it at that moment."""
    cursors, wrap = [], aiosqlite.Cursor.__init__

    def remember(self, connection, cursor):
        cursors.append(cursor)
        wrap(self, connection, cursor)

    async with Database(sqlite_url(tmp_path / "a.db"), Shards()) as database:
        monkeypatch.setattr(aiosqlite.Cursor, "__init__", remember)
        saves = Saves(database, SaveTimings())
        await saves.commit(save(1, "a move"))
        await saves.commit(Save(1))

        assert cursors
        for cursor in cursors:
            with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
                cursor.fetchall()


async def test_a_bad_save_fails_alone_and_whole_and_does_not_quote_its_contents(database):
    saves = Saves(database, SaveTimings())
    bad = save(2, "AS 7H", replace(result({1: 1}), channel_id=None))

    outcomes = await asyncio.gather(
        saves.commit(save(1, "good")), saves.commit(bad), return_exceptions=True
    )

    assert [type(each) for each in outcomes] == [type(None), Rejected]
    assert "P1" not in str(outcomes[1])
    assert await documents(database) == {1: "good"}


async def test_choices_are_stored(database):
    chosen, setup = (
        Preferences("keep", 1 << 62),
        Setup(HouseRules(1, True, "clockwise"), None, "hard"),
    )
    assert await load_preferences(database, 1) == Preferences()

    for each in (Preferences("lay"), chosen):
        await save_preferences(database, 1, each)
    await save_setup(database, GUILD, setup)

    assert (await load_preferences(database, 1), await load_setup(database, GUILD)) == (
        chosen,
        setup,
    )
