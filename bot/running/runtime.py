"""What every part that waits is given: the time, its timings, and somewhere to run its tasks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.config.tuning import Limits, Timings
from bot.running.background import Background


class Clock(NamedTuple):
    steady: Callable[[], float]
    """Seconds that nobody can set back. Every wait is measured in these."""
    unix: Callable[[], float]
    """This is for whatever is shown or stored as a date."""


@dataclass(frozen=True, slots=True)
class Runtime:
    clock: Clock
    timings: Timings
    limits: Limits
    background: Background = field(default_factory=Background)
