"""SQLite's automatic backups: before an upgrade and at intervals, of which the newest are kept."""

import asyncio
import logging
import re
import shlex
import shutil
import sqlite3
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.config.timings import HOUR
from bot.config.upkeep import Backups
from bot.storage.backups.backup import back_up, write_backup
from bot.storage.engine.files import file_of
from bot.storage.errors import StorageError, Unusable, WouldLoseData, plain_errors

log = logging.getLogger(__name__)

STAMP = "%Y%m%dT%H%M%SZ"


class Rotation:
    def __init__(self, url: URL, backups: Backups) -> None:
        self._url, self._backups, self._stem = url, backups, file_of(url).stem
        # Nothing else in the folder is ever touched.
        self._ours = re.compile(
            rf"{re.escape(self._stem)}-(?P<time>\d{{8}}T\d{{6}}Z)(-before-upgrade|-rescued)?\.db"
            r"(?P<draft>\.\w+\.draft)?"
        )

    def refuse_fresh_start(self) -> None:
        """Call it if the database is new, since its backups would in time push out the old ones."""
        with plain_errors():
            found = [file for file in self._found(drafts=False) if file.stat().st_size]
        if found:
            # cmd does not know single quotes.
            newest = f'"{found[0]}"' if sys.platform == "win32" else shlex.quote(str(found[0]))
            raise WouldLoseData(
                "it is missing or empty, although it has backups.\n"
                f"To bring back the newest, run `backstab-fish restore {newest}`.\n"
                f"To start afresh on purpose, move the backups out of {self._backups.folder}"
            )

    def rescue(self, connection: sqlite3.Connection) -> None:
        """Saves a deleted database from a connection that still has it open."""
        try:
            self._make("-rescued", connection)
        except StorageError as error:
            log.error("the deleted database could not be rescued: %s", error)

    @contextmanager
    def before_upgrade(self) -> Iterator[None]:
        if not self._backups.before_upgrade:
            yield
            return
        try:
            made = self._make("-before-upgrade")
        except StorageError as error:
            raise Unusable(
                f"its upgrade needs a backup first, and none can be made in BACKUP_DIR ({error})"
            ) from None
        try:
            yield
        except Exception:
            # The upgrade is undone, and one copy for each new try would fill the disk.
            made.unlink()
            raise
        self._prune(made)

    async def run(self, check: Callable[[], Awaitable[None]]) -> None:
        """`check` raises `StorageError` if the file is not fit to be backed up."""
        every = self._backups.every
        wait = every - self._age_of_newest()
        while every:
            await asyncio.sleep(wait)
            try:
                await check()
                await asyncio.to_thread(lambda: self._prune(self._make()))
                wait = every
            except StorageError as error:
                log.error("no backup was made: %s", error)
                wait = min(every, HOUR)

    def _make(self, occasion: str = "", connection: sqlite3.Connection | None = None) -> Path:
        target = self._backups.folder / f"{self._stem}-{datetime.now(UTC):{STAMP}}{occasion}.db"
        with plain_errors():
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
            if connection:
                write_backup(connection, target)
            else:
                back_up(self._url, target)
        log.info("backed up to %s", target)
        return target

    def _prune(self, newest: Path) -> None:
        """Runs only after a backup has been made, and always keeps that one."""
        with plain_errors():
            older = [file for file in self._found(drafts=False) if file != newest]
            for file in older[self._backups.keep - 1 :]:
                file.unlink()
            for draft in self._found(drafts=True):  # Left by a process that was killed.
                shutil.rmtree(draft)

    def _age_of_newest(self) -> float:
        try:
            made = datetime.fromisoformat(next(iter(self._found(drafts=False).values())))
        except (OSError, StopIteration, ValueError):
            return self._backups.every
        age = (datetime.now(UTC) - made).total_seconds()
        return age if age >= 0 else self._backups.every

    def _found(self, *, drafts: bool) -> dict[Path, str]:
        """Returns the files and their times, newest first. A future date counts as the oldest."""
        now = f"{datetime.now(UTC):{STAMP}}"
        times = {
            file: name["time"]
            for file in sorted(self._backups.folder.glob("*"), reverse=True)
            if (name := self._ours.fullmatch(file.name)) and bool(name["draft"]) == drafts
        }
        # A rescue is the last thing that a run saves, so it is the newest of its second.
        order = {file: (at <= now, at, "-rescued." in file.name) for file, at in times.items()}
        return {file: times[file] for file in sorted(times, key=order.__getitem__, reverse=True)}
