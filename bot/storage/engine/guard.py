"""Notices when a SQLite file has been deleted, emptied or replaced by another.

SQLite does not. It goes on writing to a deleted file, and after a crash it plays its write-ahead
log into whatever file has the database's name. So the bot keeps a rising number, the stamp, in the
database's header, and notes it beside the log. A file with a lower stamp is not the log's own.
"""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from bot.storage.engine.files import beside
from bot.storage.errors import WouldLoseData, plain_errors

# Places in the header, from https://sqlite.org/fileformat.html.
_HEADER_SIZE, _JOURNAL_MODE, _USER_VERSION = 100, slice(19, 20), slice(60, 64)
_WAL_MODE = b"\2"


@plain_errors()
def refuse_foreign_log(file: Path) -> None:
    """Call it before connecting: closing the file drops this process's SQLite locks on it."""
    if not (wal := beside(file, "-wal")).exists() or not wal.stat().st_size:
        return
    noted = _noted_stamp(file)
    with suppress(FileNotFoundError), file.open("rb") as opened:
        if _stamp_in(opened) >= noted:
            return
    raise WouldLoseData(
        f"it was deleted, emptied or replaced, and {wal.name} belongs to the file that was there.\n"
        f"To go back to a backup, run `backstab-fish restore FILE`. "
        f"To use the database as it is now, delete {wal}"
    )


def drop_unused_stamp(file: Path) -> None:
    """With no log left to misapply, any file may safely take the database's place."""
    if not (wal := beside(file, "-wal")).exists() or not wal.stat().st_size:
        beside(file, "-stamp").unlink(missing_ok=True)


class Guard:
    """Watches the files of an open database."""

    def __init__(self, file: Path) -> None:
        self._file, self._opened = file, file.open("rb", buffering=0)
        self.connection = sqlite3.connect(
            f"{file.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False
        )
        """Once it has read, SQLite will not remove the log. It can still read a deleted file."""
        self.connection.execute("PRAGMA user_version").fetchall()
        self._inodes = {each: each.stat().st_ino for each in (file, beside(file, "-wal"))}
        self._stamp = _stamp_in(self._opened)

    def close(self) -> None:
        self.connection.close()
        self._opened.close()
        with suppress(OSError):
            drop_unused_stamp(self._file)

    def overwritten(self) -> bool:
        return _stamp_in(self._opened) < self._stamp

    def gone(self) -> bool:
        try:
            return any(file.stat().st_ino != inode for file, inode in self._inodes.items())
        except (FileNotFoundError, NotADirectoryError):
            return True

    def next_stamp(self) -> int:
        """It follows the clock, so that any copy made earlier has a lower one."""
        return max(self._stamp + 1, int(time.time() / 60))

    def note_stamp(self) -> None:
        """Call it once a checkpoint has put the new stamp on disk."""
        self._stamp = max(self._stamp, _stamp_in(self._opened))
        beside(self._file, "-stamp").write_text(str(self._stamp))


def _stamp_in(file: BinaryIO) -> int:
    """It is -1 for a file that keeps no log, such as an empty one or one of our backups."""
    file.seek(0)
    header = file.read(_HEADER_SIZE)
    return int.from_bytes(header[_USER_VERSION]) if header[_JOURNAL_MODE] == _WAL_MODE else -1


def _noted_stamp(file: Path) -> int:
    try:
        return int(beside(file, "-stamp").read_text())
    except (OSError, ValueError):
        return 0
