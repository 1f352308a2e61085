"""Whatever happens to the SQLite file, data is never lost without a word."""

# ruff: noqa: ASYNC240

import asyncio
import logging
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from sqlalchemy import text

from bot.cli import main
from bot.config.settings import Shards, read_settings
from bot.config.tuning import SaveTimings
from bot.config.upkeep import Timeouts
from bot.storage.backups.backup import back_up
from bot.storage.database import Database
from bot.storage.errors import StorageError, Unusable, WouldLoseData
from bot.storage.queries.saves import Saves
from tests.hosting.test_backups import ask, names, start_and_stop
from tests.storage import results
from tests.wire.process import ROOT, until

LIVE, WAL = Path("backstab-fish.db"), Path("backstab-fish.db-wal")
BACKUP = Path("backups/backstab-fish-20200101T000000Z.db")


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


@asynccontextmanager
async def killed_afterwards(**timeouts):
    """Leaves the files as they were just before the database was closed."""
    async with opened(**timeouts) as database:
        yield database
        files = {file: file.read_bytes() for file in Path().glob(f"{LIVE}*")}
    for file, content in files.items():
        file.write_bytes(content)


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
        WAL.unlink,
        delete_everything,
        lambda: LIVE.rename("moved.db"),
        lambda: BACKUP.replace(LIVE),
    ],
)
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


@pytest.mark.parametrize("source", [BACKUP, "plain.db", os.devnull])
async def test_a_file_overwritten_under_the_bot_is_left_as_it_was_put(backed_up, source):
    shutil.copyfile(LIVE, "plain.db")
    async with opened() as database:
        await save(database, 2)
        copy_by_hand(source, LIVE)

        with pytest.raises(Unusable, match="replaced"):
            await database.probe()

    assert LIVE.read_bytes() == Path(source).read_bytes()
    with pytest.raises(WouldLoseData):
        await start_and_stop()


async def test_an_idle_bot_notices_too(backed_up, caplog):
    async with opened(stamp=0.01) as database:
        keeping = asyncio.create_task(database.keep())
        LIVE.unlink()

        await until(lambda: "takes no more moves" in caplog.text)

        assert not keeping.done()
        keeping.cancel()


async def test_after_a_kill_the_log_is_used_even_in_another_folder(backed_up, monkeypatch):
    async with killed_afterwards() as database:
        await save(database, 2)
    shutil.copytree(".", "elsewhere", ignore=shutil.ignore_patterns("elsewhere"))
    monkeypatch.chdir("elsewhere")

    await start_and_stop()

    assert saved() == [1, 2]


@pytest.mark.parametrize("source", [BACKUP, "while-stopped.db", "while-running.db"])
@pytest.mark.parametrize("cure", ["delete the log", "restore"])
async def test_a_copy_put_in_after_a_kill_is_not_undone_by_the_old_log(backed_up, source, cure):
    shutil.copyfile(LIVE, "while-stopped.db")
    async with killed_afterwards(stamp=0.01) as database:
        copy_by_hand(LIVE, "while-running.db")
        stamp = Path(f"{LIVE}-stamp")
        before, keeping = stamp.read_text(), asyncio.create_task(database.keep())
        await until(lambda: stamp.read_text() != before)
        keeping.cancel()
        await save(database, 2)
    shutil.copyfile(source, LIVE)

    with pytest.raises(WouldLoseData, match=f"(?s)restore.*{WAL}"):
        await start_and_stop()
    for words in (["doctor"], ["backup", "new.db"], ["copy", "sqlite:///new.db"]):
        assert await command(*words) == 1
    assert LIVE.read_bytes() == Path(source).read_bytes()

    if cure == "restore":
        assert await command("restore", source) == 0
    else:
        WAL.unlink()
    await start_and_stop()
    assert (saved(), ask(LIVE, "PRAGMA integrity_check")) == ([1], [("ok",)])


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
    async with killed_afterwards() as database:
        await save(database, 2)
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
    return [f.name for f in files if f.stat().st_mode & 0o077 and not f.name.endswith("-stamp")]


async def test_every_file_with_decks_in_it_is_private(usual_umask):
    async with opened() as database:
        await save(database, 1)
        assert (WAL.exists(), readable_by_others()) == (True, [])

    assert await command("copy", "sqlite:///copied.db") == 0
    assert await command("restore", "copied.db") == 0
    assert readable_by_others() == []


async def test_the_files_of_an_older_release_become_private(usual_umask, release_1):
    shutil.copyfile(LIVE, "backstab-fish-replaced-20200101T000000Z.db")
    with closing(sqlite3.connect(LIVE, isolation_level=None)) as older:
        older.executescript("PRAGMA journal_mode=WAL; PRAGMA user_version=0")
        assert len(readable_by_others()) == 4

        async with opened() as database, database.reading() as connection:
            assert await connection.scalar(text("SELECT count(*) FROM players"))
            assert readable_by_others() == []
