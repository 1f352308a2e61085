"""A SQLite database as a file: whether it can be used, and by whom."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
from sqlalchemy import URL

from bot.storage.errors import StorageError, Unusable


def file_of(url: URL) -> Path:
    return Path(str(url.database))


def existing_file(url: URL) -> Path:
    """Connecting to one that is missing would create it."""
    if not (file := file_of(url)).is_file():
        raise StorageError(f"there is no database at {file}")
    return file


def check_file(file: Path) -> None:
    """SQLite's own word for all of these is "unable to open"."""
    if not file.parent.is_dir():
        raise Unusable("its folder does not exist")
    if file.is_dir():
        raise Unusable("that is a folder, not a file")
    if not os.access(file if file.exists() else file.parent, os.R_OK | os.W_OK):
        raise Unusable("this user may not write there")


@contextmanager
def claimed(file: Path) -> Iterator[None]:
    """Keeps every other backstab-fish from writing it."""
    check_file(file)
    try:
        lock = filelock.FileLock(f"{file}.lock", timeout=0).acquire()
    except filelock.Timeout:
        raise StorageError("another backstab-fish is running on it") from None
    with lock:
        yield
