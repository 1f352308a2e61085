"""Database failures, in words that are safe to log."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError

# libpq gives no code for a failure to connect, only words.
_LASTING = re.compile(
    "not a database|malformed|authentication failed|no password supplied|pg_hba.conf"
    '|(role|database) ".*" does not exist|permission denied for|invalid .*value'
    "|certificate|does not support SSL|channel binding"
)


class StorageError(Exception):
    """Nothing was stored."""


class Rejected(StorageError):
    """The database is well, but would not take what it was given."""


class Unusable(StorageError):
    """Trying again will not help until somebody has mended it."""


class NewerRelease(Unusable):
    def __init__(self) -> None:
        super().__init__("it was written by a newer release, so upgrade the bot")


class WouldLoseData(Unusable):
    """Using it as it is would lose data. The message ends with what to do instead."""


class Superseded(StorageError):
    """Another process has had our tables since we loaded them, so we may never write again."""


@contextmanager
def plain_errors() -> Iterator[None]:
    """Keeps only the first line of the driver's message, since the rest can quote a live deck."""
    try:
        yield
    except Exception as error:
        from_driver = type(error).__module__.startswith(("psycopg", "sqlite3"))
        if not from_driver and not isinstance(error, SQLAlchemyError | OSError):
            raise
        cause = getattr(error, "orig", None) or error
        words = " ".join(str(cause).partition("\n")[0].split()) or type(cause).__name__
        if type(error).__name__ in ("IntegrityError", "DataError"):
            raise Rejected(words) from None
        raise (Unusable if _LASTING.search(words) else StorageError)(words) from None
