"""A consistent copy of a SQLite database, taken while the bot runs."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from bot.config.addresses import is_sqlite
from bot.storage.engine.files import checked_copy, existing_file
from bot.storage.errors import StorageError, plain_errors


def back_up(url: URL, target: Path) -> None:
    """Raises `StorageError`. The copy appears whole or not at all, and replaces nothing."""
    if not is_sqlite(url):
        raise StorageError("this command copies SQLite only, so use pg_dump")
    source = existing_file(url)
    with plain_errors(), closing(sqlite3.connect(source)) as live:
        write_backup(live, target)


def write_backup(live: sqlite3.Connection, target: Path) -> None:
    if target.exists():
        raise StorageError(f"{target} already exists, so choose another name")
    if not target.parent.is_dir():
        raise StorageError(f"the folder {target.parent} does not exist")
    with TemporaryDirectory(".draft", f"{target.name}.", target.parent) as folder:
        draft = Path(folder, "draft.db")
        with checked_copy(live, draft) as copy:
            if not copy.execute("SELECT 1 FROM sqlite_master").fetchall():
                raise StorageError("it is empty")
        publish(draft, target)


def publish(draft: Path, target: Path) -> None:
    """Gives a file its name only once it is private and wholly on disk."""
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    draft.chmod(0o600)
    draft.rename(target)
