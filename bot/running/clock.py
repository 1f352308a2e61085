"""The two kinds of time."""

from collections.abc import Callable
from typing import NamedTuple


class Clock(NamedTuple):
    steady: Callable[[], float]
    """Seconds that nobody can set back. Every wait is measured in these."""
    unix: Callable[[], float]
    """For what is shown or stored as a date."""
