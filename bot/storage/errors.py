"""Database failures, told apart by their codes, and in words that are safe to log."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SQLITE_OUTAGES = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
)
# From https://www.postgresql.org/docs/current/errcodes-appendix.html.
_POSTGRES_UNUSABLE = ("28", "3D", "3F", "42501", "XX001", "XX002")
"""A refused login, a missing database or schema, a missing privilege, and damage."""
_POSTGRES_OUTAGES = ("08", "25006", "25P03", "40", "53", "55", "57", "58", "XX000")
"""The connection, a read-only server, timeouts, deadlocks, resources, shutdowns and the disk."""


class StorageError(Exception):
    """The database failed. If this comes from a transaction, nothing in it was stored."""


class ReadOnly(StorageError):
    """SQLite may not write its file."""


class Unusable(StorageError):
    """Trying again will not help until somebody has mended it."""


class FileLost(Unusable):
    def __init__(self) -> None:
        super().__init__("its file was deleted, emptied or replaced while the bot was running")


class NewerRelease(Unusable):
    def __init__(self) -> None:
        super().__init__("it was written by a newer release, so upgrade the bot")


class WouldLoseData(Unusable):
    """Using it as it is would lose data. The message ends with what to do instead."""


class Superseded(StorageError):
    """Another process has had our tables since we loaded them, so we may never write again."""


class BadQuery(Exception):
    """The database works, but would not run a statement. This is a bug and not an outage."""


@contextmanager
def plain_errors() -> Iterator[None]:
    """Raises `StorageError` or `BadQuery` in place of a driver's error, with its traceback."""
    try:
        yield
    except (exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
        raise _plain(error).with_traceback(error.__traceback__) from None


def first_line(error: BaseException) -> str:
    """Keeps only the first line of a driver's message, since the rest can quote a live deck."""
    return " ".join(str(error).partition("\n")[0].split()) or type(error).__name__


def _plain(error: Exception) -> Exception:
    cause = error.orig or error if isinstance(error, exc.StatementError) else error
    if isinstance(cause, sqlite3.Error):
        code = getattr(cause, "sqlite_errorcode", sqlite3.SQLITE_MISUSE)
        if code == sqlite3.SQLITE_READONLY_DBMOVED:
            return FileLost()
        kind = _of_sqlite(code)
    elif state := getattr(cause, "sqlstate", None):
        kind = _of_postgres(state)
    elif isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError | OSError):
        kind = StorageError
    else:
        kind = BadQuery
    return kind(first_line(cause))


def _of_sqlite(extended_code: int) -> type[Exception]:
    code = extended_code & 0xFF
    if code == sqlite3.SQLITE_READONLY:
        return ReadOnly
    if code in _SQLITE_DAMAGE:
        return Unusable
    return StorageError if code in _SQLITE_OUTAGES else BadQuery


def _of_postgres(state: str) -> type[Exception]:
    if state.startswith(_POSTGRES_UNUSABLE):
        return Unusable
    return StorageError if state.startswith(_POSTGRES_OUTAGES) else BadQuery
