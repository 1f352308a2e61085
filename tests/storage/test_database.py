import asyncio
import os
import sqlite3
import traceback
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from bot.config.addresses import is_sqlite
from bot.config.settings import Shards
from bot.config.timings import SaveTimings
from bot.config.upkeep import Timeouts
from bot.storage import schema
from bot.storage.commits import noting_commits
from bot.storage.database import Database
from bot.storage.engine.examine import examine
from bot.storage.errors import BadQuery, StorageError, Unusable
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
            for name in ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
        ]

    assert pragmas == ["delete", 3, 1, 1]


async def test_saves_land_in_order_and_can_be_removed(database):
    saves = Saves(database, SaveTimings())
    saves.submit(save(1, "old"))
    await asyncio.gather(*(saves.commit(save(n, f"'); -- {n}")) for n in (1, 2, 3)))
    await saves.commit(Save(2))

    assert await documents(database) == {1: "'); -- 1", 3: "'); -- 3"}


@pytest.mark.parametrize("count", [1, 100, 501])
async def test_any_number_of_saves_can_share_a_commit(database, count):
    saves = Saves(database, SaveTimings())
    for word in ("old", "new"):
        await asyncio.gather(*(saves.commit(save(n, f"{word} {n}")) for n in range(count)))

    assert await documents(database) == {n: f"new {n}" for n in range(count)}


async def test_a_bug_in_a_query_is_no_outage_and_its_traceback_quotes_no_row(database):
    async def read():
        await database.execute(text("SELECT missing FROM tables"))

    async def write():
        await database.upsert(schema.tables, [{"id": 1, "document": "AS 7H"[::-1]}])

    async def misuse():
        await database.execute(text("SELECT :never_given"))

    for bug in (read, write, misuse):
        with pytest.raises(BadQuery) as fault:
            await bug()
        logged = "".join(traceback.format_exception(fault.value))
        assert not isinstance(fault.value, StorageError)
        assert (f"in {bug.__name__}" in logged, "H7 SA" in logged) == (True, False)
    await database.probe()


async def test_a_bad_save_that_nobody_awaits_is_logged_as_an_error(database, caplog):
    saves = Saves(database, SaveTimings())
    saves.submit(save(1, None))
    await saves.flush()

    (record,) = caplog.records
    assert (record.levelname, record.exc_info[0]) == ("ERROR", BadQuery)


async def test_a_commit_that_a_reader_holds_up_is_undone_and_is_an_outage(tmp_path):
    url, brief = sqlite_url(tmp_path / "a.db"), Timeouts(queue=0.05)
    async with Database(url, Shards(), timeouts=brief) as database:
        saves = Saves(database, SaveTimings())
        with closing(sqlite3.connect(url.database, isolation_level=None)) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM tables").fetchall()
            with pytest.raises(StorageError) as fault:
                await saves.commit(save(1, "refused"))

        await saves.commit(save(2, "made"))
        assert (fault.type, await documents(database)) == (StorageError, {2: "made"})


async def test_a_caller_learns_whether_anything_of_its_own_was_committed(database):
    saves = Saves(database, SaveTimings())

    async def made_by(work):
        with noting_commits() as commits, suppress(BadQuery):
            await work
        return commits.made

    sharing = [saves.commit(save(1, "a")), saves.commit(save(2, "b")), saves.commit(save(3, None))]
    alone = [load_setup(database, GUILD), save_setup(database, GUILD, Setup())]

    assert await asyncio.gather(*map(made_by, sharing + alone)) == [True, True, False, False, True]


async def test_an_old_sqlite_is_refused_by_name_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    url = sqlite_url(tmp_path / "a.db")

    for attempt in (Database(url, Shards()).__aenter__(), examine(url)):
        with pytest.raises(Unusable, match=r"SQLite 3\.34\.1.*3\.35.*--managed-python"):
            await attempt
    assert not os.listdir(tmp_path)  # noqa: PTH208


async def test_a_bad_save_fails_alone_and_whole_and_does_not_quote_its_contents(database):
    saves = Saves(database, SaveTimings())
    bad = save(2, "AS 7H", replace(result({1: 1}), channel_id=None))

    outcomes = await asyncio.gather(
        saves.commit(save(1, "good")), saves.commit(bad), return_exceptions=True
    )

    assert [type(each) for each in outcomes] == [type(None), BadQuery]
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
