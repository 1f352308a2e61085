"""A SQLite database as a file: whether it can be used, and by whom."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from glob import escape
from pathlib import Path

import filelock
from sqlalchemy import URL

from bot.storage.errors import StorageError, Unusable

log = logging.getLogger(__name__)

_OLDEST_SQLITE = (3, 35)
"""This is the first version with RETURNING and DROP COLUMN."""


def file_of(url: URL) -> Path:
    return Path(str(url.database))


def beside(file: Path, ending: str) -> Path:
    """One of the files that go with a database, such as its "-journal"."""
    return Path(f"{file}{ending}")


def existing_file(url: URL) -> Path:
    """Raises `StorageError` if it is missing, since connecting to it would create it."""
    if not (file := file_of(url)).is_file():
        raise StorageError(f"there is no database at {file}")
    return file


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise Unusable(
            f"this Python has SQLite {sqlite3.sqlite_version}, and the bot needs {needed} or "
            "newer. Use a Python that brings its own (`.uv/bin/uv run --managed-python --no-dev "
            "backstab-fish run`), or Docker or PostgreSQL"
        )


def check_file(file: Path) -> None:
    """Names the faults that SQLite reports only as "unable to open"."""
    if not file.parent.is_dir():
        raise Unusable("its folder does not exist")
    if file.is_dir():
        raise Unusable("that is a folder, not a file")
    if not os.access(file if file.exists() else file.parent, os.R_OK | os.W_OK):
        raise Unusable("this user may not write there")


def make_private(file: Path) -> None:
    """Creates the database if need be. Only its owner may read it, or what `restore` replaced."""
    if not file.exists():
        file.touch(0o600)
    replaced = file.parent.glob(f"{escape(file.stem)}-replaced-*")
    for each in (file, *replaced):
        try:
            if each.exists() and (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)
        except OSError as error:
            log.warning("other users may be able to read %s: %s", each, error.strerror)


@contextmanager
def checked_copy(live: sqlite3.Connection, target: Path | None) -> Iterator[sqlite3.Connection]:
    """Copies a database, into a temporary one if there is no target. Raises `Unusable`.

    No move can commit while the database is being read. So it is only copied, page by page and
    without syncing, and the slow check for damage is made on the copy.
    """
    live.execute("PRAGMA schema_version").fetchall()  # `backup` would wait for a lock for ever.
    with closing(sqlite3.connect(target or "")) as copy:
        copy.execute("PRAGMA synchronous=OFF")
        live.backup(copy)
        # A copy of an earlier release's file would otherwise be in write-ahead mode.
        copy.execute("PRAGMA journal_mode=DELETE")
        if copy.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Unusable("the file is damaged")
        yield copy


@contextmanager
def claimed(file: Path) -> Iterator[None]:
    """Keeps every other backstab-fish from writing it."""
    check_sqlite_version()
    check_file(file)
    try:
        lock = filelock.FileLock(beside(file, ".lock"), timeout=0).acquire()
    except filelock.Timeout:
        raise StorageError("another backstab-fish is running on it") from None
    with lock:
        # A `restore` that was killed leaves a copy of the data here.
        shutil.rmtree(beside(file, "-restoring"), ignore_errors=True)
        yield
