"""Whatever happens to the SQLite file, data is never lost without a word."""

# ruff: noqa: ASYNC240

import asyncio
import logging
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from bot.cli import main
from bot.config.settings import Shards, read_settings
from bot.config.timings import SaveTimings
from bot.config.upkeep import Timeouts
from bot.display.taps import Action
from bot.storage.backups.backup import back_up
from bot.storage.database import Database
from bot.storage.errors import StorageError, Unusable, WouldLoseData
from bot.storage.queries.saves import Saves
from tests.hosting.test_backups import ask, names, start_and_stop
from tests.storage import results
from tests.storage.released import restore
from tests.support.screens import taps
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import ROOT, Bot, until

LIVE, WAL = Path("backstab-fish.db"), Path("backstab-fish.db-wal")
BACKUP = Path("backups/backstab-fish-20200101T000000Z.db")
posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX files")


def opened(**timeouts):
    settings = read_settings()
    return Database(settings.database, Shards(), settings.backups, Timeouts(**timeouts))


async def save(database, table_id):
    await Saves(database, SaveTimings()).commit(results.save(table_id, "a move"))


def saved(file=LIVE):
    return [table_id for (table_id,) in ask(file, "SELECT id FROM tables ORDER BY id")]


async def command(*words):
    return await asyncio.to_thread(main, list(map(str, words)))


def copy_by_hand(source, target):
    """In another process, since closing a file here would drop SQLite's locks on it."""
    script = "import shutil, sys; shutil.copyfile(*sys.argv[1:])"
    subprocess.run([sys.executable, "-S", "-c", script, source, target], check=True)


@pytest.fixture
async def backed_up(url):
    """A database with table 1, and a backup of it."""
    async with opened() as database:
        await save(database, 1)
    BACKUP.parent.mkdir()
    back_up(url, BACKUP)


def drop_every_table():
    for (name,) in ask(LIVE, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        ask(LIVE, f"DROP TABLE {name}")


@pytest.mark.parametrize("mishap", [LIVE.unlink, lambda: LIVE.write_bytes(b""), drop_every_table])
async def test_an_empty_database_with_backups_is_refused_until_restored(backed_up, mishap, capsys):
    mishap()

    for _ in range(2):
        with pytest.raises(WouldLoseData, match=rf"(?s)restore \S*{BACKUP.name}.*start afresh"):
            await start_and_stop()
    assert await command("doctor") == 1
    assert "backstab-fish restore" in capsys.readouterr().out

    assert await command("restore", BACKUP) == 0
    await start_and_stop()
    assert saved() == [1]


async def test_the_refusal_names_the_rescue_rather_than_a_backup_of_the_same_second(backed_up):
    shutil.copyfile(BACKUP, rescued := BACKUP.with_stem(f"{BACKUP.stem}-rescued"))
    LIVE.unlink()

    with pytest.raises(WouldLoseData, match=rescued.name):
        await start_and_stop()


async def test_moving_the_backups_away_starts_afresh_and_the_log_says_so(backed_up, caplog):
    caplog.set_level(logging.INFO)
    await start_and_stop()
    assert "is new" not in caplog.text
    LIVE.unlink()
    BACKUP.parent.rename("old-backups")

    await start_and_stop()

    assert (saved(), "is new" in caplog.text) == ([], True)


async def test_a_new_postgresql_database_is_logged_once(address, caplog):
    caplog.set_level(logging.INFO)
    for _ in range(2):
        async with Database(address.url, Shards()):
            pass

    assert caplog.text.count("is new") == 1


def delete_everything():
    shutil.rmtree("backups")
    for file in Path().iterdir():
        file.unlink()


@pytest.mark.parametrize(
    "mishap",
    [
        LIVE.unlink,
        delete_everything,
        lambda: LIVE.rename("moved.db"),
        lambda: BACKUP.replace(LIVE),
    ],
)
@posix
async def test_a_file_that_goes_takes_no_more_moves_and_is_rescued(backed_up, mishap, caplog):
    async with opened() as database:
        await save(database, 2)
        mishap()

        for attempt in (save(database, 3), database.probe(), database.reading().__aenter__()):
            with pytest.raises(StorageError, match="deleted"):
                await attempt

    (rescued,) = Path("backups").glob("*-rescued.db")
    assert caplog.text.count("takes no more moves") == 1
    assert await command("restore", rescued) == 0
    await start_and_stop()
    assert saved() == [1, 2]


@pytest.mark.parametrize("source", ["release-3.db", os.devnull])
@posix
async def test_a_file_overwritten_with_what_it_cannot_use_takes_no_more_moves(backed_up, source):
    restore("release-3.sql", "release-3.db")
    async with opened() as database:
        copy_by_hand(source, LIVE)

        for attempt in (database.probe(), save(database, 2)):
            with pytest.raises(Unusable, match="replaced"):
                await attempt

    assert LIVE.read_bytes() == Path(source).read_bytes()
    assert all(saved(backup) for backup in Path("backups").iterdir())


@posix
async def test_a_deleted_file_that_was_never_written_again_is_rescued_at_the_stop(backed_up):
    async with opened() as database:
        await save(database, 2)
        LIVE.unlink()

    assert [saved(each) for each in Path("backups").glob("*-rescued.db")] == [[1, 2]]


@posix
async def test_an_idle_bot_notices_too(backed_up, caplog):
    async with opened(file_check=0.01) as database:
        keeping = asyncio.create_task(database.keep())
        LIVE.unlink()

        await until(lambda: "takes no more moves" in caplog.text)

        assert not keeping.done()
        keeping.cancel()


async def test_between_commits_the_one_file_is_the_whole_database(backed_up):
    async with opened() as database:
        await save(database, 2)
        copy_by_hand(LIVE, "elsewhere.db")

    assert saved("elsewhere.db") == [1, 2]


def leave_release_3s_log():
    """Adds table 2, in a write-ahead log only, as a release 3 that was killed would leave it."""
    with closing(sqlite3.connect(LIVE, isolation_level=None)) as older:
        older.execute("PRAGMA journal_mode=WAL").fetchall()
        older.execute("INSERT INTO tables VALUES (2, 1, '', 'a move', NULL, NULL)")
        files = {file: file.read_bytes() for file in (LIVE, WAL)}
    for file, content in files.items():
        file.write_bytes(content)
    Path(f"{LIVE}-stamp").write_text("1")


async def test_a_database_that_release_3_left_with_a_log_opens_whole():
    restore("release-3.sql", LIVE)
    tables = [2, *saved()]
    leave_release_3s_log()
    assert WAL.stat().st_size
    assert saved(shutil.copyfile(LIVE, "without-the-log.db")) == tables[1:]

    await start_and_stop()

    (backup,) = Path("backups").iterdir()
    assert [name for name in names() if name.startswith(f"{LIVE}-")] == []
    for file in (LIVE, backup):
        assert (saved(file), ask(file, "PRAGMA journal_mode")) == (tables, [("delete",)])


async def test_a_recent_plain_copy_that_is_put_back_after_a_kill_is_whole(discord, url, tmp_path):
    async with Bot(discord, tmp_path) as bot, Stored(url) as stored:
        crowd = await Crowd(discord, stored, 1).deal()
        before = await crowd.settled()
        with closing(sqlite3.connect(LIVE, isolation_level=None)) as between_commits:
            between_commits.execute("BEGIN IMMEDIATE")
            copy_by_hand(LIVE, "copy.db")
        await crowd.play(5)
        question = await (await crowd.type(999, "fish forget")).answer()
        (forget,) = taps(question.body, Action.FORGET)
        await (await crowd.tap(999, str(forget), question)).answer()
        await crowd.play(3)
        with closing(sqlite3.connect(LIVE, isolation_level=None)) as between_commits:
            between_commits.execute("BEGIN IMMEDIATE")
            await bot.stop(signal.SIGKILL)
        copy_by_hand("copy.db", LIVE)

        await bot.start()
        await bot.stop()

    assert ask(LIVE, "PRAGMA integrity_check") == [("ok",)]
    async with Stored(url) as stored:
        assert (await stored.table(crowd.id)).state == before.state


async def test_a_copy_put_in_after_a_clean_stop_just_works(backed_up):
    shutil.copyfile(LIVE, "plain.db")
    async with opened() as database:
        await save(database, 2)
    shutil.copyfile("plain.db", LIVE)

    await start_and_stop()

    assert saved() == [1]


# Forks a `restore` for each folder, and kills the nth at its nth change to the disk.
KILLED_RESTORES = """
import itertools, os, shutil, sys
import bot.cli.databases, sqlalchemy.dialects.sqlite.aiosqlite, aiosqlite

for step in itertools.count():
    shutil.copytree("before", f"killed-{step}")
    if not os.fork():
        os.chdir(f"killed-{step}")
        changes = itertools.count()
        def die(event, _):
            if event in ("os.rename", "os.remove", "shutil.copyfile") and next(changes) == step:
                os._exit(9)
        sys.addaudithook(die)
        os._exit(bot.cli.main(["restore", sys.argv[1]]))
    if os.waitstatus_to_exitcode(os.wait()[1]) != 9:
        break
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
async def test_a_kill_at_any_step_of_restore_leaves_one_database_or_the_other(
    backed_up, tmp_path, monkeypatch
):
    leave_release_3s_log()
    shutil.copytree(".", "before", ignore=shutil.ignore_patterns("before"))
    restores = await asyncio.create_subprocess_exec(
        sys.executable, "-c", KILLED_RESTORES, BACKUP, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert await restores.wait() == 0

    found = set()
    for folder in tmp_path.glob("killed-*"):
        monkeypatch.chdir(folder)
        await start_and_stop()
        found.add(tuple(saved()))
        assert not [name for name in names() if "restoring" in name]
    assert found == {(1, 2), (1,)}


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def readable_by_others():
    files = (file for file in Path().rglob("*.db*") if file.suffix != ".lock")
    return [f.name for f in files if f.stat().st_mode & 0o077]


@posix
async def test_every_file_with_decks_in_it_is_private(usual_umask):
    async with opened() as database:
        await save(database, 1)
        async with database.writing() as connection:
            await connection.execute(text("DELETE FROM tables"))
            assert (Path(f"{LIVE}-journal").exists(), readable_by_others()) == (True, [])

    assert await command("copy", "sqlite:///copied.db") == 0
    assert await command("restore", "copied.db") == 0
    assert readable_by_others() == []


@posix
async def test_the_files_of_an_older_release_become_private(usual_umask, release_1):
    shutil.copyfile(LIVE, "backstab-fish-replaced-20200101T000000Z.db")
    assert len(readable_by_others()) == 2

    async with opened() as database:
        assert await database.scalar(text("SELECT count(*) FROM players"))
        assert readable_by_others() == []
