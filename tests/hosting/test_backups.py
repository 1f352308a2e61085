"""SQLite's automatic backups, and `restore`."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.cli import main
from bot.config.settings import Shards, read_settings
from bot.config.upkeep import Backups
from bot.storage.database import Database
from bot.storage.errors import StorageError, Unusable
from bot.storage.schema import REVISION
from tests.wire.process import until


def ask(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def revision(file):
    return ask(file, "SELECT * FROM alembic_version")[0][0]


def names(folder="."):
    return sorted(file.name for file in Path(folder).iterdir())


async def start_and_stop():
    settings = read_settings()
    async with Database(settings.database, Shards(), settings.backups):
        pass


async def test_only_an_upgrade_is_backed_up_and_only_when_wanted(release_1, monkeypatch):
    shutil.copy(release_1.database, "second.db")
    monkeypatch.setenv("BACKUP_DIR", "far/away")
    await start_and_stop()
    await start_and_stop()
    monkeypatch.setenv("DATABASE_URL", "sqlite:///new.db")
    await start_and_stop()
    monkeypatch.setenv("DATABASE_URL", "sqlite:///second.db")
    monkeypatch.setenv("BACKUP_BEFORE_UPGRADE", "no")
    await start_and_stop()

    (backup,) = names("far/away")
    assert (revision(f"far/away/{backup}"), revision("second.db")) == ("1", REVISION)


async def test_no_backup_means_no_upgrade(release_1, monkeypatch):
    monkeypatch.setenv("BACKUP_DIR", f"{release_1.database}/impossible")

    with pytest.raises(Unusable, match="BACKUP_DIR"):
        await start_and_stop()

    assert revision(release_1.database) == "1"


async def test_an_upgrade_that_fails_is_undone_and_leaves_no_copies(release_1):
    ask(release_1.database, "CREATE TABLE claims (in_the_way)")

    with pytest.raises(StorageError, match="already exists"):
        await start_and_stop()

    assert (revision(release_1.database), names("backups")) == ("1", [])


def test_a_damaged_database_is_not_backed_up(release_1, capsys):
    whole = Path(release_1.database).read_bytes()
    Path(release_1.database).write_bytes(whole[:-4096] + bytes(4096))

    assert main(["backup", "new.db"]) == 1

    assert "No backup was made" in capsys.readouterr().err
    assert not [name for name in names() if name.startswith("new")]


def lay_out(folder, *files):
    folder.mkdir()
    for name in files:
        (Path.mkdir if name.endswith("draft") else Path.touch)(folder / name)


async def test_the_oldest_backups_go_and_nothing_else_does(url, tmp_path):
    kept = ["backstab-fish-20200103T000000Z.db", "mine.db", "other-20200101T000000Z.db"]
    gone = [
        "backstab-fish-20200101T000000Z-before-upgrade.db",
        "backstab-fish-20200102T000000Z.db",
        "backstab-fish-20200104T000000Z.db.x1.draft",
    ]
    lay_out(folder := tmp_path / "backups", *kept, *gone)
    async with Database(url, Shards(), Backups(folder, 3600, 2, True)) as database:
        keeping = asyncio.create_task(database.keep())
        await until(lambda: not {*gone} & {*names(folder)})
        keeping.cancel()

    (made,) = {*names(folder)} - {*kept}
    assert (len(names(folder)), revision(folder / made)) == (4, REVISION)


@pytest.mark.parametrize(("every", "made"), [(3600, 0), (0, 0), (1.1, 2)])
async def test_a_restart_does_not_hurry_the_next_backup(url, tmp_path, every, made):
    lay_out(folder := tmp_path / "backups", f"backstab-fish-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.db")
    async with Database(url, Shards(), Backups(folder, every, 9, True)) as database:
        keeping = asyncio.create_task(database.keep())
        await asyncio.sleep(0.2)
        await until(lambda: sum(name.endswith(".db") for name in names(folder)) > made)
        assert not keeping.done()
        keeping.cancel()

    assert bool(names(folder)[1:]) == bool(made)


async def test_backups_dated_in_the_future_neither_delay_nor_crowd_out_others(url, tmp_path):
    past, *future = (f"backstab-fish-{year}0101T000000Z.db" for year in (2020, 2998, 2999))
    lay_out(folder := tmp_path / "backups", past, *future)
    async with Database(url, Shards(), Backups(folder, 3600, 2, True)) as database:
        keeping = asyncio.create_task(database.keep())
        await until(lambda: not {*future} & {*names(folder)})
        keeping.cancel()

    oldest, made = names(folder)
    assert (oldest, revision(folder / made)) == (past, REVISION)


def test_restore_keeps_what_it_replaces_with_the_moves_in_its_log(release_1, capsys):
    shutil.copy(release_1.database, "backup.db")
    shutil.copy(release_1.database, "live.db")
    with closing(sqlite3.connect("live.db", isolation_level=None)) as live:
        live.executescript("PRAGMA journal_mode=WAL; DELETE FROM players")
        for ending in ("", "-wal"):  # As a crash leaves them.
            shutil.copy(f"live.db{ending}", f"{release_1.database}{ending}")

    assert main(["restore", "backup.db"]) == 0

    (kept,) = Path().glob("*-replaced-*")
    assert kept.name in capsys.readouterr().out
    restored, backup, replaced = (
        ask(file, "SELECT * FROM players") for file in (release_1.database, "backup.db", kept)
    )
    assert (restored, replaced) == (backup, [])
    assert restored


def test_restore_mends_a_database_that_is_past_reading(release_1):
    Path(release_1.database).rename("backup.db")
    Path(release_1.database).write_bytes(b"junk" * 999)

    assert [main(["restore", "backup.db"]) for _ in range(2)] == [0, 0]

    assert revision(release_1.database) == "1"
    assert sorted(file.read_bytes()[:4] for file in Path().glob("*-replaced-*")) == [
        b"SQLi",
        b"junk",
    ]


def test_restore_refuses_what_is_no_good_and_touches_nothing(release_1, capsys):
    whole = Path(release_1.database).read_bytes()
    Path("cut.db").write_bytes(whole[: len(whole) // 2])
    Path("holed.db").write_bytes(whole[:-4096] + bytes(4096))
    Path("words.db").write_text("not a database at all, but long enough to be read as one" * 9)
    ask("other.db", "CREATE TABLE recipes (name)")
    Path("newer.db").write_bytes(whole)
    ask("newer.db", "UPDATE alembic_version SET version_num = '999'")
    refusals = {
        "missing.db": "no database at",
        "cut.db": "cannot be used",
        "holed.db": "cannot be used",
        "words.db": "not a database",
        "other.db": "not a backstab-fish database",
        "newer.db": "newer release",
        release_1.database: "the database itself",
    }

    for file, words in refusals.items():
        assert main(["restore", file]) == 1
        assert words in capsys.readouterr().err

    assert Path(release_1.database).read_bytes() == whole
    assert not [name for name in names() if "replaced" in name or "missing" in name]
