"""Puts a backup in the place of the SQLite database."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from bot.config.addresses import is_sqlite
from bot.storage.backups.backup import back_up
from bot.storage.errors import StorageError, plain_errors
from bot.storage.engine.examine import examine
from bot.storage.engine.files import claimed
from bot.storage.engine.files import existing_file
from bot.storage.engine.files import file_of
from bot.storage.backups.rotation import STAMP


def restore_backup(url: URL, backup: Path) -> Path | None:
    """Returns where the replaced database now is, if there was one. Raises `StorageError`."""
    if not is_sqlite(url):
        raise StorageError("this command restores SQLite only, so use pg_restore")
    live, source = file_of(url), url.set(database=str(backup))
    if existing_file(source).resolve() == live.resolve():
        raise StorageError(f"{backup} is the database itself")
    with plain_errors(), claimed(live), TemporaryDirectory(dir=live.parent) as folder:
        try:
            if not asyncio.run(examine(source)).revision:
                raise StorageError("it is not a backstab-fish database")
        except StorageError as error:
            raise StorageError(f"{backup} cannot be used: {error}") from None
        back_up(source, draft := Path(folder, "draft.db"))
        kept = _set_aside(live)
        draft.rename(live)
    return kept


def _set_aside(live: Path) -> Path | None:
    """Moved, not copied, since a damaged database could not be copied."""
    kept = live.with_stem(f"{live.stem}-replaced-{datetime.now(UTC):{STAMP}}")
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}-2")
    if live.exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(live)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    # A log that stayed behind would be played into the restored file.
    for ending in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{live}{ending}").rename(f"{kept}{ending}")
    return kept if kept.exists() else None
