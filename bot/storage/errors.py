"""Database failures, in words that are safe to log."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError


class StorageError(Exception):
    """Nothing was stored."""


class Rejected(StorageError):
    """The database is well, but would not take what it was given."""


@contextmanager
def plain_errors() -> Iterator[None]:
    """Keeps only the first line of the driver's complaint: the rest can quote a live deck."""
    try:
        yield
    except Exception as error:
        # While connecting, asyncpg's own errors arrive unwrapped.
        from_driver = type(error).__module__.startswith(("asyncpg", "sqlite3"))
        if not from_driver and not isinstance(error, SQLAlchemyError | OSError):
            raise
        cause = getattr(error, "orig", None) or error
        kind = Rejected if type(error).__name__ in ("IntegrityError", "DataError") else StorageError
        raise kind(str(cause).partition("\n")[0] or type(cause).__name__) from None
