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
from bot.storage.engine.examine import examine
from bot.storage.engine.files import beside, claimed, existing_file, file_of
from bot.storage.engine.guard import refuse_foreign_log
from bot.storage.errors import StorageError, plain_errors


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
        try:
            if not asyncio.run(examine(source)).revision:
                raise StorageError("it is not a backstab-fish database")
        except StorageError as error:
            raise StorageError(f"{backup} cannot be used: {error}") from None
        (folder := beside(live, "-restoring")).mkdir(0o700)
        try:
            back_up(source, draft := folder / "draft.db")
            kept = _keep_a_copy(live, folder / "old.db")
            beside(live, "-journal").unlink(missing_ok=True)
            draft.replace(live)
            # Should a kill leave the old log, the next start refuses to use it.
            for ending in ("-wal", "-shm", "-stamp"):
                beside(live, ending).unlink(missing_ok=True)
        finally:
            shutil.rmtree(folder)
    return kept


def _keep_a_copy(live: Path, draft: Path) -> Path | None:
    """The copy is byte for byte, since SQLite could not copy a damaged database."""
    kept = live.with_stem(f"{live.stem}-replaced-{datetime.now(UTC):{STAMP}}")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}-2")
    if live.exists():
        with suppress(sqlite3.Error, StorageError):
            refuse_foreign_log(live)
            with closing(sqlite3.connect(live)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for ending in ("-wal", "-journal", ""):
        if beside(live, ending).exists():
            publish(shutil.copyfile(beside(live, ending), draft), beside(kept, ending))
    return kept if kept.exists() else None
