"""Puts a backup in the place of the SQLite database."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.config.addresses import is_sqlite
from bot.storage.backups.backup import back_up, publish
from bot.storage.backups.rotation import STAMP
from bot.storage.engine.examine import condition_of
from bot.storage.engine.files import beside, claimed, existing_file, file_of
from bot.storage.errors import StorageError, plain_errors

_LOGS = ("-journal", "-wal")
"""The files that a crash can leave beside a database. Only earlier releases made a `-wal`."""


def restore_backup(url: URL, backup: Path) -> Path | None:
    """Returns where the replaced database now is, if there was one. Raises `StorageError`.

    One rename swaps the files, so a kill leaves the old database or the restored one.
    """
    if not is_sqlite(url):
        raise StorageError("this command restores SQLite only, so use pg_restore")
    live, source = file_of(url), url.set(database=str(backup))
    if existing_file(source).resolve() == live.resolve():
        raise StorageError(f"{backup} is the database itself")
    with plain_errors(), claimed(live):
        (folder := beside(live, "-restoring")).mkdir(0o700)
        try:
            _check_into(source, draft := folder / "draft.db")
            kept = _keep_a_copy(live, folder / "old.db")
            for ending in (*_LOGS, "-shm"):
                beside(live, ending).unlink(missing_ok=True)
            draft.replace(live)
        finally:
            shutil.rmtree(folder)
    return kept


def _check_into(source: URL, draft: Path) -> None:
    try:
        back_up(source, draft)
        if not asyncio.run(condition_of(source.set(database=str(draft)))).revision:
            raise StorageError("it is not a backstab-fish database")
    except StorageError as error:
        raise StorageError(f"{file_of(source)} cannot be used: {error}") from None


def _keep_a_copy(live: Path, draft: Path) -> Path | None:
    """The copy is byte for byte, since SQLite could not copy a damaged database."""
    kept = live.with_stem(f"{live.stem}-replaced-{datetime.now(UTC):{STAMP}}")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}-2")
    if live.exists():
        # This makes one whole file of whatever a crash has left.
        with suppress(sqlite3.Error), closing(sqlite3.connect(live)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
    for ending in (*_LOGS, ""):
        if beside(live, ending).exists():
            publish(shutil.copyfile(beside(live, ending), draft), beside(kept, ending))
    return kept if kept.exists() else None
