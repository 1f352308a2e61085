"""SQLite's automatic backups: before an upgrade and at intervals, of which the newest are kept."""

import asyncio
import logging
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.config.tuning import HOUR
from bot.config.upkeep import Backups
from bot.storage.backups.backup import back_up
from bot.storage.errors import StorageError, Unusable, plain_errors
from bot.storage.engine.files import file_of

log = logging.getLogger(__name__)

STAMP = "%Y%m%dT%H%M%SZ"


class Rotation:
    def __init__(self, url: URL, backups: Backups) -> None:
        self._url, self._backups, self._stem = url, backups, file_of(url).stem
        # Nothing else in the folder is ever touched.
        self._ours = re.compile(
            rf"{re.escape(self._stem)}-(?P<time>\d{{8}}T\d{{6}}Z)(-before-upgrade)?\.db"
            r"(?P<draft>\.\w+\.draft)?"
        )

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

    async def run(self) -> None:
        every = self._backups.every
        wait = min(every, every - self._age_of_newest())
        while every:
            await asyncio.sleep(wait)
            try:
                await asyncio.to_thread(lambda: self._prune(self._make()))
                wait = every
            except StorageError as error:
                log.error("no backup was made: %s", error)
                wait = min(every, HOUR)

    def _make(self, occasion: str = "") -> Path:
        target = self._backups.folder / f"{self._stem}-{datetime.now(UTC):{STAMP}}{occasion}.db"
        with plain_errors():
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
            back_up(self._url, target)
        log.info("backed up to %s", target)
        return target

    def _prune(self, newest: Path) -> None:
        """Only ever after a backup has been made. That one stays, even if the clock went back."""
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
        return (datetime.now(UTC) - made).total_seconds()

    def _found(self, *, drafts: bool) -> dict[Path, str]:
        """Each with its time, the newest first."""
        return {
            file: name["time"]
            for file in sorted(self._backups.folder.iterdir(), reverse=True)
            if (name := self._ours.fullmatch(file.name)) and bool(name["draft"]) == drafts
        }
