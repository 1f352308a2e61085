"""Turns away repeats and floods before they cost anything."""

from collections import Counter
from collections.abc import Callable

from cachetools import FIFOCache

_REMEMBERED = 2_000


class Repeats:
    def __init__(self) -> None:
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)

    def is_repeat(self, key: int) -> bool:
        seen = key in self._seen
        self._seen[key] = None
        return seen


class Throttle:
    def __init__(self, most: int, stopwatch: Callable[[], float], seconds: float = 1) -> None:
        self._most, self._stopwatch, self._seconds = most, stopwatch, seconds
        self._period = 0
        self._so_far: Counter[int] = Counter()

    def allows(self, key: int) -> bool:
        period = int(self._stopwatch() / self._seconds)
        if period != self._period:
            self._period, self._so_far = period, Counter()
        self._so_far[key] += 1
        return self._so_far[key] <= self._most
