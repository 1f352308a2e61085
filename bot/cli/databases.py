"""`backup`, `restore` and `copy`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.failure import Failure
from bot.cli.loops import run_in_loop
from bot.config.addresses import database_url, place
from bot.config.settings import read_settings
from bot.storage.backups.backup import back_up
from bot.storage.backups.copying import copy_database
from bot.storage.backups.restore import restore_backup
from bot.storage.errors import StorageError


def backup(file: Path) -> int:
    with _failing_with("No backup was made"):
        back_up(read_settings().database, file)
    print(f"Backed up to {file.resolve()}")
    return 0


def restore(file: Path) -> int:
    with _failing_with("Nothing was restored"):
        url = read_settings().database
        kept = restore_backup(url, file)
    print(f"Restored {place(url)} from {file.resolve()}")
    if kept:
        print(f"What it replaced is kept as {kept}")
    return 0


def copy(url: str) -> int:
    with _failing_with("Nothing was copied"):
        source, target = read_settings().database, database_url(url, "URL")
        counts = run_in_loop(copy_database(source, target), source, target)
    for name, rows in counts.items():
        print(f"{rows:>10,}  {name}")
    print(f"Copied {place(source)} to {place(target)}, and compared every row.")
    print("Set DATABASE_URL to the new address before you start the bot.")
    return 0


@contextmanager
def _failing_with(outcome: str) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise Failure(f"{outcome}: {error}.") from None
