"""How the process looks after itself. docs/hosting.md gives these figures."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Timeouts:
    """In seconds."""

    silence: float = 4
    """A connection to PostgreSQL that owes an answer for this long is given up."""
    queue: float = 6
    """A write that could not begin in this time is refused."""
    heartbeat: float = 2
    """Between checks that PostgreSQL still holds our shards. It also paces `/health`."""
    stamp: float = 60
    """Between stamps of a SQLite file. A plain copy that is older than this can be told from it."""
    stall: float = 3
    """An event loop that is this late has missed Discord's deadline for an answer."""
    last_save: float = 2
    """What a stop may take beyond `Timings.shutdown`, before the process just ends."""
    discord: float = 20
    """How long `doctor` waits for Discord."""


@dataclass(frozen=True, slots=True)
class Backups:
    """The automatic backups of a SQLite database."""

    folder: Path
    every: float
    """In seconds. Zero for never."""
    keep: int
    before_upgrade: bool
