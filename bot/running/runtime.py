"""What every part that waits is given: the time, and somewhere to run its tasks."""

from collections.abc import Callable
from typing import NamedTuple

from bot.config.timings import RunningTimings
from bot.running.background import Background


class Clock(NamedTuple):
    steady: Callable[[], float]
    """Seconds that nobody can set back. Every wait is measured in these."""
    unix: Callable[[], float]
    """This is for whatever is shown or stored as a date."""


class Runtime:
    def __init__(self, clock: Clock, timings: RunningTimings) -> None:
        self.clock, self.timings = clock, timings
        self.background = Background(clock.steady, timings)
