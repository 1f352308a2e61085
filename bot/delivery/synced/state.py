"""What is known of each public message, and what it needs next."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.config.tuning import Backoff, DeliveryTimings
from bot.delivery.transport.tokens import Sent
from bot.delivery.wanted import Wanted
from bot.running.runtime import Clock
from bot.storage.documents.receipts import Receipt, write_receipts
from bot.storage.queries.saves import Save, Saves

_OUT_OF_SIGHT = 6
"""This many chat messages push one of ours off a phone's screen."""
_FREE_DELETIONS = 3
"""A message that is deleted more often than this between changes comes back ever more slowly."""
_AFTER_DELETIONS = Backoff(2, 60)


class Job(Enum):
    POST = auto()
    EDIT = auto()
    REMOVE = auto()
    REPORT = auto()
    """Its owner is to be told that it was delivered."""


class Due(NamedTuple):
    job: Job
    at: float
    """The steady time from which it may be done."""


@dataclass(eq=False, slots=True)
class Owner:
    """Something that has public messages, such as a table. Their receipts share one row."""

    name: str
    guild_id: int
    saves: Saves
    clock: Clock
    timings: DeliveryTimings
    messages: dict[str, "Synced"] = field(default_factory=dict)
    order: tuple[str, ...] | None = None
    """The names that it wants. This is None from a restart until it says."""
    then: Callable[[], Awaitable[None]] | None = None

    @property
    def is_done(self) -> bool:
        return all(each.wanted and not each.is_behind for each in self.messages.values())

    @property
    def row(self) -> Save:
        if not self.messages:
            return Save(self.name)
        document = write_receipts({name: each.receipt for name, each in self.messages.items()})
        return Save(self.name, {"guild_id": self.guild_id, "document": document})

    def add(self, name: str, receipt: Receipt) -> "Synced":
        self.messages[name] = message = Synced(self, name, receipt)
        return message

    def add_unwanted(self, channel_id: int, message_id: int) -> "Synced":
        return self.add(f"old {message_id}", Receipt(channel_id, message_id))


@dataclass(eq=False, slots=True)
class Synced:
    """One message. Its times are steady, apart from those in its receipt."""

    owner: Owner
    name: str
    receipt: Receipt
    wanted: Wanted | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    sent: Sent | None = None
    """This is set if an interaction's token made the message, and so can delete it."""
    sent_at: float | None = None
    waiting_since: float | None = None
    """When news for it began to wait for Discord, if any is waiting."""
    reported: int | None = None
    """The version for which `on_delivered` has been called."""
    chat_below: int = 0
    deletions: int = 0

    def __str__(self) -> str:
        return f"{self.owner.name}: {self.name}"

    @property
    def is_tracked(self) -> bool:
        return self.owner.messages.get(self.name) is self

    @property
    def may_exist(self) -> bool:
        return bool(self.receipt.message_id or self.receipt.attempt)

    @property
    def is_behind(self) -> bool:
        wanted, receipt = self.wanted, self.receipt
        return wanted is not None and bool(receipt.attempt or receipt.version != wanted.version)

    @property
    def is_unposted(self) -> bool:
        return self.is_behind and not self.receipt.message_id

    def next_job(self) -> Due | None:
        now = self.owner.clock.steady()
        if not (wanted := self.wanted):
            return Due(Job.REMOVE, now)
        if wanted.held:
            return None
        earliest = max(now, wanted.not_before or now)
        if self.is_unposted:
            too_many = self.deletions - _FREE_DELETIONS
            rest = _AFTER_DELETIONS.after(too_many) if too_many > 0 else 0
            return Due(Job.POST, self._after_a_rest(rest, earliest))
        if self.is_behind:
            job = Job.POST if self._must_be_posted_afresh(wanted) else Job.EDIT
            return Due(job, self._after_a_rest(self.owner.timings.between_edits, earliest))
        if wanted.on_delivered and self.reported != wanted.version:
            return Due(Job.REPORT, now)
        if self._is_buried and wanted.follows_chat_until is not None:
            repost_at = max(earliest, now + self.owner.timings.between_reposts - self._age)
            return Due(Job.POST, repost_at) if repost_at < wanted.follows_chat_until else None
        return None

    @property
    def _age(self) -> float:
        return self.owner.clock.unix() - self.receipt.posted_at

    @property
    def _is_buried(self) -> bool:
        return self.chat_below >= _OUT_OF_SIGHT

    def _must_be_posted_afresh(self, wanted: Wanted) -> bool:
        """Whether a change is shown in a new message, and not by an edit."""
        timings, follows_chat = self.owner.timings, wanted.follows_chat_until is not None
        is_too_old = wanted.live and self._age > timings.message_life
        goes_down = follows_chat and self._is_buried and self._age >= timings.between_reposts
        return bool(self.receipt.attempt or is_too_old or goes_down)

    def _after_a_rest(self, seconds: float, earliest: float) -> float:
        return earliest if self.sent_at is None else max(earliest, self.sent_at + seconds)

    def record(self, message_id: int | None, version: int | None, sent: Sent | None = None) -> None:
        """Notes what the channel now shows. A copy that this one replaces is to be deleted."""
        if not self.is_tracked:
            return
        before, clock = self.receipt, self.owner.clock
        self.receipt = replace(before, message_id=message_id, version=version, attempt=None)
        self.sent_at = clock.steady()
        if message_id != before.message_id:
            if before.message_id:
                self.owner.add_unwanted(before.channel_id, before.message_id).sent = self.sent
            self.receipt = replace(self.receipt, posted_at=clock.unix())
            self.sent, self.chat_below = sent, 0
        elif self.wanted and self.wanted.live and not before.attempt:
            # Such an edit is not worth a write. After a crash, it is simply made again.
            return
        self.owner.saves.submit(self.owner.row)

    def settle_for_what_is_there(self, version: int | None) -> None:
        """Gives up on sending this version."""
        self.chat_below = 0
        self.record(self.receipt.message_id, version)

    def drop(self) -> None:
        if self.is_tracked:
            del self.owner.messages[self.name]
            self.owner.saves.submit(self.owner.row)
