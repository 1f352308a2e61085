"""Turns away repeats and floods before they cost anything."""

from collections import Counter, OrderedDict
from collections.abc import Callable

_REMEMBERED = 10_000


class Repeats:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()

    def is_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False


class Throttle:
    def __init__(self, a_second: int, stopwatch: Callable[[], float]) -> None:
        self._a_second, self._stopwatch = a_second, stopwatch
        self._second = 0
        self._this_second: Counter[int] = Counter()

    def allows(self, user_id: int) -> bool:
        second = int(self._stopwatch())
        if second != self._second:
            self._second, self._this_second = second, Counter()
        self._this_second[user_id] += 1
        return self._this_second[user_id] <= self._a_second
