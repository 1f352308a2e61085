"""What is known of each public message, and what it needs next."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from bot.config.timings import DeliveryTimings
from bot.delivery.transport.tokens import Sent
from bot.delivery.wanted import Wanted
from bot.display.layout import Public
from bot.running.runtime import Clock
from bot.storage.documents.receipts import Receipt, write_receipts
from bot.storage.queries.saves import Save, Saves

_OUT_OF_SIGHT = 6
"""This many chat messages push one of ours off a phone's screen."""
_MOST_DELETIONS = 3
"""A message that is deleted more often than this stays away until someone acts."""
_OLD = "old "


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
    """The names of the messages that it wants. After a restart, this is None until `want`."""
    then: Callable[[], Awaitable[None]] | None = None

    @property
    def is_done(self) -> bool:
        """Whether nothing is left to send or delete, but for pings that Discord will not delete."""
        return all(
            not each.is_behind if each.wanted else each.is_a_stuck_ping
            for each in self.messages.values()
        )

    @property
    def signpost(self) -> Callable[[], Public] | None:
        wanted = (each.wanted for each in self.messages.values())
        return next((each.signpost for each in wanted if each and each.signpost), None)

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
        return self.add(f"{_OLD}{message_id}", Receipt(channel_id, message_id))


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
    """How often it has been deleted since there was last any news."""
    refused_at: float | None = None
    was_live: bool = False
    is_a_signpost: bool = False

    def __str__(self) -> str:
        return f"{self.owner.name}: {self.name}"

    @property
    def is_tracked(self) -> bool:
        return self.owner.messages.get(self.name) is self

    @property
    def may_exist(self) -> bool:
        return bool(self.receipt.message_id or self.receipt.attempt)

    @property
    def is_worth_pinning(self) -> bool:
        """Whether it has shown a table or a night, and is not just a ping."""
        return self.was_live or self.name.startswith(_OLD)

    @property
    def is_a_stuck_ping(self) -> bool:
        return self.refused_at is not None and not self.is_worth_pinning

    @property
    def is_behind(self) -> bool:
        wanted, receipt = self.wanted, self.receipt
        if not wanted or self.deletions > _MOST_DELETIONS:
            return False
        return bool(receipt.attempt or receipt.version != wanted.version)

    @property
    def is_unposted(self) -> bool:
        return self.is_behind and not self.receipt.message_id

    def next_job(self) -> Due | None:
        now = self.owner.clock.steady()
        if not (wanted := self.wanted):
            return None if self.is_a_signpost and self.owner.signpost else Due(Job.REMOVE, now)
        if wanted.held:
            return None
        earliest = max(now, wanted.not_before or now)
        if self.is_unposted:
            return Due(Job.POST, earliest)
        if self.is_behind:
            job = Job.POST if self._must_be_posted_afresh(wanted) else Job.EDIT
            if self.sent_at is not None:
                earliest = max(earliest, self.sent_at + self.owner.timings.between_edits)
            return Due(job, earliest)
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
        return bool(self.receipt.attempt or (wanted.is_news and (is_too_old or goes_down)))

    def record(self, message_id: int | None, version: int | None, sent: Sent | None = None) -> None:
        """Notes what the channel now shows. A copy that this one replaces is to be deleted."""
        if not self.is_tracked:
            return
        before, clock = self.receipt, self.owner.clock
        self.receipt = replace(
            before, message_id=message_id, version=version, attempt=None, refused_for=0
        )
        self.sent_at, self.refused_at = clock.steady(), None
        if message_id != before.message_id:
            if before.message_id:
                self.owner.add_unwanted(before.channel_id, before.message_id).sent = self.sent
            self.receipt = replace(self.receipt, posted_at=clock.unix())
            self.sent, self.chat_below = sent, 0
        elif self.wanted and self.wanted.live and not (before.attempt or before.refused_for):
            # Such an edit is not worth a write. After a crash, it is simply made again.
            return
        self.owner.saves.submit(self.owner.row)

    def note_refusal(self) -> None:
        """Adds to the time for which it has been refused. That is stored, to outlast a restart."""
        now, before = self.owner.clock.steady(), self.refused_at
        self.refused_at = now
        if before is not None and self.is_tracked:
            self.receipt = replace(
                self.receipt, refused_for=self.receipt.refused_for + now - before
            )
            self.owner.saves.submit(self.owner.row)

    def note_deletion(self) -> None:
        self.receipt = replace(self.receipt, message_id=None, version=None)
        self.chat_below, self.deletions = 0, self.deletions + 1

    def settle_for_what_is_there(self, version: int | None) -> None:
        """Gives up on sending this version."""
        self.chat_below = 0
        self.record(self.receipt.message_id, version)

    def drop(self) -> None:
        if self.is_tracked:
            del self.owner.messages[self.name]
            self.owner.saves.submit(self.owner.row)
