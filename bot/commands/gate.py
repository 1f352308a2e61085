"""Turns away repeats and floods before they cost anything."""

from collections import Counter, OrderedDict
from time import time

from bot.tables import limits
from bot.tables.refusals import Refused, Why

_REMEMBERED = 10_000


class Gate:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._second = 0
        self._this_second: Counter[int] = Counter()

    def is_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def check_pace(self, user_id: int) -> None:
        second = int(time())  # Not the loop's clock, which stands still in the demo.
        if second != self._second:
            self._second, self._this_second = second, Counter()
        self._this_second[user_id] += 1
        if self._this_second[user_id] > limits.COMMANDS_A_SECOND:
            raise Refused(Why.TOO_FAST)
