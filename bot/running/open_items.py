"""What open tables and open nights share: a clock that can be stopped, and watchers."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Generic, TypeVar

from bot.nights.night import Night
from bot.running.background import Locks
from bot.running.runtime import Runtime
from bot.tables.table import Table

Item = TypeVar("Item", Table, Night)
Watcher = Callable[[int], None]
"""It is given the id of an item that has changed or gone."""


class OpenItems(Generic[Item]):
    """Each item has its own clock, which runs only while the item is online."""

    def __init__(self, runtime: Runtime) -> None:
        self.watchers: list[Watcher] = []
        self._clock = runtime.clock
        self._items: dict[int, Item] = {}
        self._zero: dict[int, float] = {}
        """For each item that is online, the steady time at which its own clock read zero."""
        self._locks = Locks()

    def __len__(self) -> int:
        return len(self._items)

    def get(self, item_id: int) -> Item | None:
        item = self._items.get(item_id)
        return self.up_to_now(item) if item else None

    def peek(self, item_id: int) -> Item | None:
        """This is quicker than `get`, because it leaves the clock as it was at the last change."""
        return self._items.get(item_id)

    def where(self, which: Callable[[Item], bool]) -> list[Item]:
        """This looks at every item, so it is for rare events."""
        return [self.up_to_now(each) for each in self._items.values() if which(each)]

    def is_online(self, item_id: int) -> bool:
        return item_id in self._zero

    def now_at(self, item: Item) -> float:
        """What the item's own clock reads."""
        zero = self._zero.get(item.id)
        return item.now if zero is None else self._clock.steady() - zero

    def up_to_now(self, item: Item) -> Item:
        return item.at(self.now_at(item), self._clock.unix())

    def take_in(self, stored: Iterable[Item]) -> None:
        """Their clocks stand still until `come_online`."""
        for item in stored:
            self._hold(item)

    def go_offline(self, which: Callable[[Item], bool]) -> None:
        for item in self.where(which):
            self._zero.pop(item.id, None)
            self._hold(item)

    def come_online(self, which: Callable[[Item], bool]) -> None:
        for item in self.where(lambda each: each.id not in self._zero and which(each)):
            self._start_clock(item)
            if self._shows_a_countdown(item):
                # That has run on while its clock stood still. This version is not saved, so it is
                # taken from the time, which no later restart can repeat.
                item = replace(item, version=max(item.version + 1, int(item.unix_time)))
            self._hold(item)

    def _shows_a_countdown(self, item: Item) -> bool:
        return True

    def _start_clock(self, item: Item) -> None:
        self._zero[item.id] = self._clock.steady() - item.now

    def _hold(self, item: Item) -> Item:
        self._items[item.id] = item
        self._tell(item.id)
        return item

    def _drop(self, item_id: int) -> None:
        del self._items[item_id]
        self._zero.pop(item_id, None)
        self._tell(item_id)

    def _tell(self, item_id: int) -> None:
        for watcher in self.watchers:
            watcher(item_id)
