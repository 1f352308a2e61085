"""What open tables and open nights share: a clock that can be stopped, and watchers.

An item's clock runs only while moves can be made. It leaves out any time for which the gateway was
down or the process was frozen. When a save or a message fails, nobody knows how long the fault has
lasted, so the clock goes back to the item's last change, and stands there until a retry.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from bot.nights.night import Night
from bot.running.background import Locks
from bot.running.errors import Undelivered
from bot.running.reconciler import Reconciler
from bot.running.runtime import Runtime
from bot.storage.errors import StorageError
from bot.tables.table import Table

Item = TypeVar("Item", Table, Night)
Watcher = Callable[[int], None]
"""It is given the id of an item that has changed or gone."""


class OpenItems(ABC, Generic[Item]):
    def __init__(self, kind: str, runtime: Runtime) -> None:
        self._clock, self._background = runtime.clock, runtime.background
        self._running = runtime.timings
        self._watchers: list[Watcher] = []
        self._items: dict[int, Item] = {}
        self._zero: dict[int, float] = {}
        """For each clock that is running, the steady time at which it read zero."""
        self._stalled: dict[int, float] = {}
        """For each clock that a failure has stopped, the steady time of the retry."""
        self._redrawn_as: dict[int, int] = {}
        """For each item that has been redrawn, the version that it was given."""
        self._locks = Locks()
        self._retries = Reconciler(
            f"restarting the clock of {kind} {{}}", runtime, due_in=self._retry_in, step=self._retry
        )

    def __len__(self) -> int:
        return len(self._items)

    def on_change(self, *watchers: Watcher) -> None:
        self._watchers += watchers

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
        return item_id in self._zero or item_id in self._stalled

    def is_running(self, item_id: int) -> bool:
        return item_id in self._zero

    def now_at(self, item: Item) -> float:
        """What the item's own clock reads."""
        zero = self._zero.get(item.id)
        return item.now if zero is None else self._clock.steady() - zero

    def up_to_now(self, item: Item) -> Item:
        return item.at(self.now_at(item), self._clock.unix())

    def is_news(self, item: Item) -> bool:
        """Whether something has happened, or this version only draws the same things again."""
        return self._redrawn_as.get(item.id) != item.version

    def redraw(self) -> None:
        """Has every item shown again, where it is."""
        for item in self.where(lambda each: self.is_running(each.id)):
            self._redraw(item)

    def go_offline(self, which: Callable[[Item], bool], silent_for: float = 0) -> None:
        """Stops the clocks, as of when the gateway was last heard."""
        for item in [each for each in self._items.values() if which(each)]:
            # A clock that has been stalled is already back at the item's last change.
            stopped = self._as_of(item, silent_for) if self.is_running(item.id) else item
            self._stop_clock(item.id)
            self._hold(stopped)

    def come_online(self, which: Callable[[Item], bool], *, missed_events: bool) -> None:
        """Starts the clocks. After a short gap in which nothing was missed, nothing else changes.

        Otherwise a countdown on show is wrong, or a message may have been deleted unnoticed.
        """
        for held in [each for each in self._items.values() if which(each)]:
            if self.is_online(held.id):
                continue
            self._start_clock(held)
            item = self.up_to_now(held)
            if missed_events or item.unix_time - held.unix_time > self._running.overdue:
                self._redraw(item)
            else:
                self._hold(item)

    def leave_out(self, seconds: float) -> None:
        """Sets every running clock back by the length of a freeze."""
        for item in [self._as_of(self._items[item_id], seconds) for item_id in self._zero]:
            self._start_clock(item)
            self._redraw(self.up_to_now(item))

    def stall(self, item_id: int, retry_in: float = 0) -> None:
        """Takes the clock back to the last change, and stops it until the item is next saved."""
        if self.is_online(item_id):
            self._stop_clock(item_id)
            self._stalled[item_id] = self._clock.steady() + retry_in
            self._retries.wake(item_id)

    async def failed(self, item_id: int, error: Exception, retry_in: float) -> None:
        """Stalls the clock for an outage. A refusal stalls nothing, since it can last for ever."""
        is_outage = isinstance(error, Undelivered) and not error.is_refusal
        if is_outage or isinstance(error, StorageError):
            self.stall(item_id, retry_in)

    def _retry_in(self, item_id: int) -> float | None:
        retry_at = self._stalled.get(item_id)
        return None if retry_at is None else retry_at - self._clock.steady()

    @abstractmethod
    async def _retry(self, item_id: int) -> None:
        """Saves the item as a new version, so that its countdown is shown afresh."""

    def _as_of(self, item: Item, seconds_ago: float) -> Item:
        """The item as its clock stood then, or at its last change if that came later."""
        now = self.now_at(item)
        then = max(item.now, now - seconds_ago)
        return item.at(then, self._clock.unix() - (now - then))

    def _redraw(self, item: Item) -> None:
        # This version is not saved, so it is taken from the time, which no restart can repeat.
        item = item.newer(at_least=int(item.unix_time))
        self._redrawn_as[item.id] = item.version
        self._hold(item)

    def _take_in(self, stored: Iterable[Item]) -> None:
        """Their clocks stand still until `come_online`."""
        for item in stored:
            self._hold(item)

    def _start_clock(self, item: Item) -> None:
        self._stalled.pop(item.id, None)
        self._zero[item.id] = self._clock.steady() - item.now

    def _stop_clock(self, item_id: int) -> None:
        self._zero.pop(item_id, None)
        self._stalled.pop(item_id, None)

    @contextmanager
    def _saving(self, item: Item) -> Iterator[None]:
        """A save that fails stalls the clock. One that succeeds ends the stall that it began in."""
        stall = self._stalled.get(item.id)
        try:
            yield
        except StorageError:
            self.stall(item.id, self._running.retry_database.first)
            raise
        if stall is not None and stall == self._stalled.get(item.id):
            self._start_clock(item)

    def _hold(self, item: Item) -> Item:
        self._items[item.id] = item
        self._tell(item.id)
        return item

    def _drop(self, item_id: int) -> None:
        del self._items[item_id]
        self._redrawn_as.pop(item_id, None)
        self._stop_clock(item_id)
        self._retries.wake(item_id)
        self._tell(item_id)

    def _tell(self, item_id: int) -> None:
        for watcher in self._watchers:
            watcher(item_id)
