"""A consistent copy of a SQLite database, taken while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from bot.storage.engines import is_sqlite
from bot.storage.errors import StorageError, plain_errors


def back_up(url: URL, target: Path) -> None:
    """Raises `StorageError`. The copy appears whole or not at all, and replaces nothing."""
    if not is_sqlite(url):
        raise StorageError("this command copies SQLite only, so use pg_dump")
    source = Path(str(url.database))
    if not source.is_file():
        raise StorageError(f"there is no database at {source}")
    if target.exists():
        raise StorageError(f"{target} already exists, so choose another name")
    if not target.parent.is_dir():
        raise StorageError(f"the folder {target.parent} does not exist")
    with plain_errors(), TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "draft.db")
        with closing(sqlite3.connect(source)) as live:
            live.execute("VACUUM INTO ?", (str(draft),))
        draft.chmod(0o600)
        draft.rename(target)
