"""A SQLite database as a file: whether it can be used, and by whom."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape
from pathlib import Path

import filelock
from sqlalchemy import URL

from bot.storage.errors import StorageError, Unusable

log = logging.getLogger(__name__)


def file_of(url: URL) -> Path:
    return Path(str(url.database))


def beside(file: Path, ending: str) -> Path:
    """One of the files that go with a database, such as its "-wal"."""
    return Path(f"{file}{ending}")


def existing_file(url: URL) -> Path:
    """Raises `StorageError` if it is missing, since connecting to it would create it."""
    if not (file := file_of(url)).is_file():
        raise StorageError(f"there is no database at {file}")
    return file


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
    for each in (file, beside(file, "-wal"), beside(file, "-shm"), *replaced):
        try:
            if each.exists() and (mode := each.stat().st_mode) & 0o077:
                each.chmod(mode & 0o700)
        except OSError as error:
            log.warning("other users may be able to read %s: %s", each, error.strerror)


@contextmanager
def claimed(file: Path) -> Iterator[None]:
    """Keeps every other backstab-fish from writing it."""
    check_file(file)
    try:
        lock = filelock.FileLock(beside(file, ".lock"), timeout=0).acquire()
    except filelock.Timeout:
        raise StorageError("another backstab-fish is running on it") from None
    with lock:
        # A `restore` that was killed leaves a copy of the data here.
        shutil.rmtree(beside(file, "-restoring"), ignore_errors=True)
        yield
