"""`copy`, and the whole road from release 1's SQLite file to a game on PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.config.settings import Shards
from bot.storage import schema
from bot.storage.backups.copying import copy_database
from bot.storage.database import Database
from bot.storage.engine.examine import examine
from bot.storage.errors import StorageError
from tests.hosting.servers import PASSWORD_PARTS
from tests.hosting.test_backups import ask, names, revision
from tests.support.server import sqlite_url
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import Bot


def command(*arguments):
    return asyncio.to_thread(main, [*map(str, arguments)])


def contents(file):
    return {
        name: sorted(map(repr, ask(file, f"SELECT * FROM {name}")))
        for name in schema.metadata.tables
    }


async def test_release_1_is_backed_up_upgraded_copied_to_postgres_and_plays_on(
    discord, release_1, address, tmp_path, capsys
):
    async with Bot(discord, tmp_path) as bot, Stored(release_1) as stored:
        (backup,) = (f"backups/{name}" for name in names("backups"))
        assert (revision(backup), revision(release_1.database)) == ("1", schema.REVISION)
        crowd = await Crowd(discord, stored, 1, people=1).deal(quick=True)
        await crowd.play(2)
        before = await crowd.settled()

        assert [await command("restore", backup), await command("copy", address)] == [1, 1]
        assert capsys.readouterr().err.count("another backstab-fish is running") == 2
        assert await bot.stop() == 0

    assert await command("copy", address) == 0

    neon = f"{address}?sslmode=require&channel_binding=require"
    async with Bot(discord, tmp_path, DATABASE_URL=neon), Stored(address.url) as crowd.stored:
        assert (await crowd.settled()).state == before.state
        await crowd.play()
        assert (await crowd.stored.record(crowd.id)).state.finish
    assert not [part for part in PASSWORD_PARTS if part in "".join(capsys.readouterr())]


def test_an_old_database_goes_there_and_back_whole_and_is_itself_untouched(
    release_1, address, monkeypatch
):
    original = Path(release_1.database).read_bytes()

    assert main(["copy", str(address)]) == 0
    monkeypatch.setenv("DATABASE_URL", str(address))
    assert main(["copy", "sqlite:///back.db"]) == 0

    assert Path(release_1.database).read_bytes() == original

    async def upgrade_in_place():
        async with Database(release_1, Shards()):
            pass

    asyncio.run(upgrade_in_place())
    assert contents("back.db") == contents(release_1.database)
    assert contents("back.db")["games"]


async def test_a_target_must_be_empty_and_idle_but_may_have_been_started_on(release_1, address):
    async with Database(address.url, Shards()):
        with pytest.raises(StorageError, match="another backstab-fish"):
            await copy_database(release_1, address.url)

    assert (await copy_database(release_1, address.url))["games"]

    with pytest.raises(StorageError, match="not empty"):
        await copy_database(release_1, address.url)
    with pytest.raises(StorageError, match="itself"):
        await copy_database(address.url, address.url)


async def test_somebody_elses_tables_are_left_alone(release_1, tmp_path):
    ask("theirs.db", "CREATE TABLE games (title)")

    with pytest.raises(StorageError, match="not empty"):
        await copy_database(release_1, sqlite_url(tmp_path / "theirs.db"))

    assert ask("theirs.db", "SELECT sql FROM sqlite_master") == [("CREATE TABLE games (title)",)]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("UPDATE games SET record = '{oops'", "`games`: invalid input"),
        # PostgreSQL would round it, and say nothing.
        ("UPDATE steals SET cards = 1.5", "`steals`: what arrived differs"),
    ],
)
async def test_a_copy_that_cannot_be_exact_leaves_nothing(release_1, address, damage, words):
    with closing(sqlite3.connect(release_1.database)) as source:
        source.executescript(damage)

    with pytest.raises(StorageError, match=words):
        await copy_database(release_1, address.url)

    assert (await examine(address.url)).revision is None


def test_no_table_numbers_its_own_rows_since_a_copy_would_leave_the_sequence_behind():
    tables = schema.metadata.sorted_tables
    assert [table.name for table in tables if table.autoincrement_column is not None] == []
