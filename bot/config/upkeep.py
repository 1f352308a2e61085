"""Timeouts and the schedule of backups. docs/hosting.md gives these figures."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Timeouts:
    """All of these are in seconds."""

    database_reply: float = 4
    """A connection to PostgreSQL is dropped if it does not answer a statement in this time."""
    queue: float = 6
    """A write that has waited this long for its turn, or for SQLite's lock, is refused."""
    self_check: float = 2
    """This often, the bot checks that it still holds its shards' locks, and samples its health."""
    file_check: float = 60
    """This often, the bot checks that its SQLite file is still there."""
    loop_lag: float = 3
    """An event loop that is this late has missed Discord's deadline for an answer."""
    last_save: float = 2
    """The process exits if stopping takes this much longer than `RunningTimings.shutdown`."""
    discord: float = 20
    """`doctor` waits this long for Discord."""


@dataclass(frozen=True, slots=True)
class Backups:
    """The automatic backups of a SQLite database."""

    folder: Path
    every: float
    """The seconds between backups, or 0 to make none."""
    keep: int
    before_upgrade: bool
