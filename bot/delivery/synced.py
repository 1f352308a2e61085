"""The one way to keep public messages as they should be: posted once, up to date, then tidied away.

Each owner, such as a table, says which messages it wants by name. Only this module knows about
nonces, deleted messages, AutoMod, the limit on editing old messages, backing off and giving up.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from typing import NamedTuple, TypeVar

from discord.utils import maybe_coroutine

from bot.delivery.transport.channels import Channels
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.render import Rendering, marker
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent
from bot.delivery.wanted import Wanted
from bot.display.layout import Public
from bot.running.errors import (
    NOT_OUR_MESSAGE,
    THREAD_ARCHIVED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    Undelivered,
)
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.documents.receipts import Attempt, Receipt, write_receipts
from bot.storage.errors import StorageError
from bot.storage.queries.loading import load_receipts
from bot.storage.queries.saves import Save, Saves
from bot.storage.schema import receipts

log = logging.getLogger(__name__)

T = TypeVar("T")

_OUT_OF_SIGHT = 6
"""This many chat messages push one of ours off a phone's screen."""
_FREE_DELETIONS = 3
"""A message that is deleted more often than this between changes comes back ever more slowly."""
_CLOCKS_MAY_DIFFER = 60
_BEYOND_EDITING = (UNKNOWN_MESSAGE, NOT_OUR_MESSAGE, THREAD_ARCHIVED)
_FINISHING = ""
"""The name under which an owner's last step is taken."""


class Key(NamedTuple):
    owner: str
    name: str

    def __str__(self) -> str:
        return f"{self.owner}: {self.name or 'closing'}"


@dataclass(slots=True)
class _Message:
    receipt: Receipt
    wanted: Wanted | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    sent: Sent | None = None
    """This is set if an interaction's token made the message, and so can delete it."""
    sent_at: float = -inf
    waiting_since: float | None = None
    delivered: int | None = None
    """The version for which `on_delivered` has been called."""
    chat_below: int = 0
    deletions: int = 0

    @property
    def is_behind(self) -> bool:
        version = self.wanted.version if self.wanted else None
        return self.wanted is not None and bool(
            self.receipt.attempt or self.receipt.version != version
        )

    @property
    def is_unposted(self) -> bool:
        return self.is_behind and not self.receipt.message_id


@dataclass(slots=True)
class _Owner:
    guild_id: int
    messages: dict[str, _Message]
    order: tuple[str, ...] | None = None
    """The names that it wants. This is None until it has spoken since the restart."""
    then: Callable[[], Awaitable[None]] | None = None


class SyncedMessages(Reconciler[Key]):
    def __init__(
        self, channels: Channels, pacer: Pacer, database: Database, runtime: Runtime
    ) -> None:
        super().__init__("{}", runtime)
        self._channels, self._pacer, self._database = channels, pacer, database
        self._saves = Saves(database, runtime.timings, receipts)
        self._owners: dict[str, _Owner] = {}
        self._live: dict[int, set[Key]] = {}
        """The live messages in each channel."""

    async def load(self) -> None:
        for owner, guild_id, by_name in await load_receipts(self._database):
            messages = {name: _Message(receipt) for name, receipt in by_name.items()}
            self._owners[owner] = _Owner(guild_id, messages)

    async def close(self) -> None:
        for owner_name in self._owners:
            self._save_soon(owner_name)
        await self._saves.flush()

    def want(
        self,
        owner_name: str,
        guild_id: int,
        wanted: Mapping[str, Wanted],
        then: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """Says which messages should exist, in the order in which they are first posted.

        If `then` is given, it is called once all is so, and the owner is forgotten.
        """
        owner = self._owners.setdefault(owner_name, _Owner(guild_id, {}))
        for name, each in wanted.items():
            if name not in owner.messages:
                owner.messages[name] = _Message(Receipt(each.channel_id, stays=each.stays))
        for name, message in list(owner.messages.items()):
            before, message.wanted = message.wanted, wanted.get(name)
            if before and message.wanted and before.version != message.wanted.version:
                message.deletions = 0
            self._index(Key(owner_name, name), message)
        owner.order, owner.then = tuple(wanted), then
        self._wake_all(owner_name)

    def forget(self, owner_name: str) -> None:
        """Leaves the owner's messages as they are, as when their channel is gone."""
        if owner := self._owners.pop(owner_name, None):
            self._saves.submit(Save(owner_name))
            for name, message in owner.messages.items():
                message.wanted = None
                self._index(Key(owner_name, name), message)
                self.wake(Key(owner_name, name))

    def receipt(self, owner_name: str, name: str) -> Receipt | None:
        message = self._find(Key(owner_name, name))
        return message.receipt if message else None

    @property
    def longest_wait(self) -> float:
        """For how long the oldest unsent news has been waiting for Discord."""
        now = self._clock.steady()
        messages = (each for owner in self._owners.values() for each in owner.messages.values())
        return max((now - (each.waiting_since or now) for each in messages), default=0)

    async def answer(self, owner_name: str, names: tuple[str, ...], reply: Reply) -> bool:
        """Sends one of these messages as an interaction's answer, which needs no slot.

        If one of them was tapped, it is updated in place. Otherwise the first that is out of date,
        or else the last, is posted afresh and its older copy is deleted.
        """
        found = {key: each for name in names if (each := self._find(key := Key(owner_name, name)))}
        found = {key: each for key, each in found.items() if each.wanted}
        tapped = reply.tapped.id if reply.tapped else 0
        in_place = [key for key, each in found.items() if each.receipt.message_id == tapped]
        if not in_place and not (found and reply.can_be_public):
            return False
        key = (in_place or [key for key in found if found[key].is_behind] or [*found][-1:])[0]
        message = found[key]
        try:
            async with message.lock:
                if not (wanted := message.wanted) or message.receipt.attempt:
                    return False
                layout = await self._lay_out(key, wanted)
                if message.receipt.message_id == tapped:
                    sent = await reply.update(layout)
                else:
                    await self._begin(key, message, wanted, layout)
                    sent = await reply.public(layout)
                if sent:
                    self._record(key, message, sent.message_id, wanted.version, sent)
                return bool(sent)
        except StorageError:
            return False
        finally:
            self._wake_all(owner_name)

    def remove_stray(self, owner_name: str, channel_id: int, message_id: int) -> None:
        """Deletes a copy that a crash left behind, unless it is one of the owner's own."""
        if not (owner := self._owners.get(owner_name)):
            return
        known = [each.receipt for each in owner.messages.values()]
        if not any(each.attempt or each.message_id == message_id for each in known):
            owner.messages[f"old {message_id}"] = _Message(Receipt(channel_id, message_id))
            self._wake_all(owner_name)

    def chatted(self, channel_id: int, message_id: int) -> None:
        for key in self._live.get(channel_id, ()):
            if (message := self._find(key)) and message_id > (message.receipt.message_id or inf):
                message.chat_below += 1
                self.wake(key)

    def deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for key in self._live.get(channel_id, ()):
            if (message := self._find(key)) and message.receipt.message_id in message_ids:
                message.receipt = replace(message.receipt, message_id=None, version=None)
                message.deletions += 1
                self.wake(key)

    def due_in(self, key: Key) -> float | None:
        owner = self._owners.get(key.owner)
        if not owner or owner.order is None:
            return None
        if key.name == _FINISHING:
            done = all(each.wanted and not each.is_behind for each in owner.messages.values())
            return 0 if owner.then and done else None
        message = owner.messages.get(key.name)
        if not message or message.lock.locked():
            return None
        due = self._due_at(key, owner, message)
        return None if due == inf else max(0, due - self._clock.steady())

    async def step(self, key: Key) -> None:
        owner = self._owners[key.owner]
        if key.name == _FINISHING:
            assert owner.then
            await owner.then()
            self.forget(key.owner)
            return
        message = owner.messages[key.name]
        message.waiting_since = message.waiting_since or self._clock.steady()
        if self._needs_a_slot(message):
            await self._pacer.turn(message.receipt.channel_id, urgent=message.is_unposted)
        # Things may have changed during that wait.
        if (wait := self.due_in(key)) is not None and wait < 0.01:
            async with message.lock:
                await self._act(key, owner, message)
        message.waiting_since = None
        self._wake_all(key.owner)

    async def after_failure(self, key: Key, error: Exception, trouble: Trouble) -> None:
        self._wake_all(key.owner, even_failing=False)
        message = self._find(key)
        if message and message.wanted and message.wanted.on_failure:
            await message.wanted.on_failure(error, trouble.retry_in)
        if not message or isinstance(error, StorageError):
            return
        failed = error if isinstance(error, Undelivered) else None
        if failed and not failed.is_refusal:
            return
        message.waiting_since = None
        too_long = self._clock.steady() - trouble.began > self._timings.unreachable
        if not too_long and not (failed and failed.code == UNKNOWN_CHANNEL):
            return
        if wanted := message.wanted:
            if wanted.on_unreachable:
                await wanted.on_unreachable()
            self._record(key, message, message.receipt.message_id, wanted.version)
        else:
            self._drop(key)
        self._wake_all(key.owner)

    def _due_at(self, key: Key, owner: _Owner, message: _Message) -> float:
        """The steady time at which the message next needs something done."""
        wanted, receipt, timings = message.wanted, message.receipt, self._timings
        if not wanted:
            return -inf
        if message.is_unposted:
            if self._must_follow_another(key, owner, message):
                return inf
            overdone = message.deletions - _FREE_DELETIONS
            rest = timings.retry_outage.after(overdone) if overdone > 0 else 0
            return max(wanted.not_before, message.sent_at + rest)
        if message.is_behind:
            return max(wanted.not_before, message.sent_at + timings.between_edits)
        if wanted.on_delivered and message.delivered != receipt.version:
            return -inf if wanted.not_before < inf else inf
        repost_at = max(wanted.not_before, self._repost_at(message))
        is_active = max(repost_at, self._clock.steady()) < wanted.follows_chat_until
        return repost_at if is_active else inf

    def _repost_at(self, message: _Message) -> float:
        """When a message that chat has buried may come back to the bottom."""
        follows = message.wanted and message.wanted.follows_chat_until > -inf
        if not follows or message.chat_below < _OUT_OF_SIGHT:
            return inf
        age = self._clock.unix() - message.receipt.posted_at
        return self._clock.steady() + self._timings.between_reposts - age

    def _must_follow_another(self, key: Key, owner: _Owner, message: _Message) -> bool:
        """A message that is failing, or is being held back, holds up no other."""
        assert owner.order
        for name in owner.order[: owner.order.index(key.name)]:
            other = owner.messages[name]
            if (
                other.wanted
                and other.wanted.channel_id == message.receipt.channel_id
                and other.wanted.not_before < inf
                and (other.is_unposted or other.receipt.attempt)
                and Key(key.owner, name) not in self._troubles
            ):
                return True
        return False

    def _needs_a_slot(self, message: _Message) -> bool:
        wanted, receipt = message.wanted, message.receipt
        if not wanted:
            return (
                not receipt.stays
                and not message.sent
                and bool(receipt.message_id or receipt.attempt)
            )
        if message.is_unposted and wanted.token and self._pacer.is_busy and not receipt.attempt:
            return False
        return message.is_behind or self._repost_at(message) < inf

    async def _act(self, key: Key, owner: _Owner, message: _Message) -> None:
        wanted, receipt = message.wanted, message.receipt
        if not wanted:
            await self._remove(key, owner, message)
            return
        is_old = wanted.live and self._clock.unix() - receipt.posted_at > self._timings.message_life
        is_buried = self._repost_at(message) < self._clock.steady() + 0.01
        if receipt.attempt and (found := await self._look_for(owner, receipt)):
            self._record(key, message, found, receipt.attempt.version)
        elif receipt.attempt or message.is_unposted or is_buried or (is_old and message.is_behind):
            await self._post(key, message, wanted)
        elif message.is_behind:
            await self._edit(key, message, wanted)
        if not message.is_behind and message.delivered != message.receipt.version:
            if message.wanted and message.wanted.on_delivered:
                await message.wanted.on_delivered(message.receipt.message_id)
            message.delivered = message.receipt.version

    async def _post(self, key: Key, message: _Message, wanted: Wanted) -> None:
        retrying = message.receipt.attempt

        async def post(layout: Public) -> tuple[int | None, Sent | None]:
            attempt = retrying or await self._begin(key, message, wanted, layout)
            if wanted.token and self._pacer.is_busy and not retrying:
                sent = await wanted.token.send_public(layout)
                return sent.message_id, sent
            return await self._channels.post(wanted.channel_id, layout, attempt.nonce), None

        try:
            posted = await self._send(key, wanted, post)
        except Undelivered as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            # An earlier try arrived, and someone has deleted it since.
            version = None if wanted.live else wanted.version
            self._record(key, message, message.receipt.message_id, version)
            return
        if not posted:
            message.chat_below = 0
            self._record(key, message, message.receipt.message_id, wanted.version)
            return
        # A reused nonce may return the old message, which then needs an edit.
        self._record(key, message, posted[0], (retrying or wanted).version, posted[1])

    async def _edit(self, key: Key, message: _Message, wanted: Wanted) -> None:
        message_id = message.receipt.message_id
        assert message_id
        try:
            await self._send(
                key, wanted, partial(self._channels.edit, wanted.channel_id, message_id)
            )
        except Undelivered as error:
            if error.code not in _BEYOND_EDITING:
                raise
            if error.code == UNKNOWN_MESSAGE:
                message.receipt = replace(message.receipt, message_id=None)
            await self._post(key, message, wanted)
        else:
            # It may have been deleted while the edit was on its way back.
            if message.receipt.message_id == message_id:
                self._record(key, message, message_id, wanted.version, message.sent)

    async def _remove(self, key: Key, owner: _Owner, message: _Message) -> None:
        receipt, sent = message.receipt, message.sent
        doomed = [] if receipt.stays else [receipt.message_id]
        if receipt.attempt and not receipt.stays:
            doomed.append(await self._look_for(owner, receipt) or await self._probe(receipt))
        message.sent = None
        by_token = (
            doomed and sent and sent.token.expires > self._clock.steady() and await sent.delete()
        )
        for message_id in filter(None, doomed[bool(by_token) :]):
            await self._channels.delete(receipt.channel_id, message_id)
        if message.wanted:
            message.receipt = Receipt(receipt.channel_id, stays=receipt.stays)
        else:
            self._drop(key)

    async def _look_for(self, owner: _Owner, receipt: Receipt) -> int | None:
        """Looks in the channel for an attempt's message, since a nonce lasts only minutes."""
        assert receipt.attempt
        since = receipt.attempt.at - _CLOCKS_MAY_DIFFER
        try:
            found = await self._channels.own_messages(receipt.channel_id, since)
        except Undelivered as error:
            # Without Read Message History, the nonce has to do.
            if error.status != 403:
                raise
            return None
        known = {each.receipt.message_id for each in owner.messages.values()}
        ids = {int(each["id"]) for each in found if marker(each) == receipt.attempt.marker}
        return max(ids - known, default=None)

    async def _probe(self, receipt: Receipt) -> int | None:
        """Learns an attempt's id by repeating its nonce, which posts anew if it never arrived."""
        assert receipt.attempt
        try:
            return await self._channels.post(
                receipt.channel_id, Public(["🐟"]), receipt.attempt.nonce
            )
        except Undelivered as error:
            if error.code != UNKNOWN_MESSAGE and not error.is_about_the_content:
                raise
            return None

    async def _send(
        self, key: Key, wanted: Wanted, request: Callable[[Public], Awaitable[T]]
    ) -> T | None:
        """Returns None if Discord takes neither the layout nor its fallback. Play goes on."""
        layouts = [partial(self._lay_out, key, wanted), wanted.fallback]
        for layout in filter(None, layouts):
            try:
                return await request(await maybe_coroutine(layout))
            except Undelivered as error:
                if not error.is_about_the_content:
                    raise
                log.warning("%s was refused (%s)", key, error)
        return None

    async def _lay_out(self, key: Key, wanted: Wanted) -> Public:
        try:
            return await maybe_coroutine(wanted.layout)
        except Exception as error:
            if isinstance(error, StorageError) or not wanted.fallback:
                raise
            log.exception("%s could not be laid out", key)
            return wanted.fallback()

    async def _begin(self, key: Key, message: _Message, wanted: Wanted, layout: Public) -> Attempt:
        """Saves that a post is about to be made."""
        recognised_by = marker(Rendering(layout).for_sending().payload)
        attempt = Attempt(secrets.token_hex(10), recognised_by, wanted.version, self._clock.unix())
        message.receipt = replace(message.receipt, attempt=attempt)
        try:
            if save := self._save_of(key.owner):
                await self._saves.commit(save)
        except StorageError:
            message.receipt = replace(message.receipt, attempt=None)
            raise
        return attempt

    def _record(
        self,
        key: Key,
        message: _Message,
        message_id: int | None,
        version: int | None,
        sent: Sent | None = None,
    ) -> None:
        """Notes what the channel now shows. A copy that this one replaces is to be deleted."""
        before, owner = message.receipt, self._owners.get(key.owner)
        after = replace(before, message_id=message_id, version=version, attempt=None)
        if message_id != before.message_id:
            after, message.chat_below = replace(after, posted_at=self._clock.unix()), 0
            if owner and before.message_id:
                old = _Message(Receipt(before.channel_id, before.message_id), sent=message.sent)
                owner.messages[f"old {before.message_id}"] = old
            message.sent = sent
        message.receipt, message.sent_at = after, self._clock.steady()
        # A live message's edits are not worth a write. After a crash, the last is made again.
        is_live = message.wanted and message.wanted.live
        if not is_live or replace(after, version=None) != replace(before, version=None):
            self._save_soon(key.owner)

    def _drop(self, key: Key) -> None:
        if owner := self._owners.get(key.owner):
            del owner.messages[key.name]
            self._save_soon(key.owner)

    def _save_soon(self, owner_name: str) -> None:
        if save := self._save_of(owner_name):
            self._saves.submit(save)

    def _save_of(self, owner_name: str) -> Save | None:
        if not (owner := self._owners.get(owner_name)):
            return None
        if not owner.messages:
            return Save(owner_name)
        document = write_receipts({name: each.receipt for name, each in owner.messages.items()})
        return Save(owner_name, {"guild_id": owner.guild_id, "document": document})

    def _index(self, key: Key, message: _Message) -> None:
        channel_id = message.receipt.channel_id
        if message.wanted and message.wanted.live:
            self._live.setdefault(channel_id, set()).add(key)
        elif key in self._live.get(channel_id, ()):
            self._live[channel_id].remove(key)
            if not self._live[channel_id]:
                del self._live[channel_id]

    def _find(self, key: Key) -> _Message | None:
        owner = self._owners.get(key.owner)
        return owner.messages.get(key.name) if owner else None

    def _wake_all(self, owner_name: str, *, even_failing: bool = True) -> None:
        """Waking a message that is failing cuts its back-off short."""
        if not (owner := self._owners.get(owner_name)):
            return
        for name, message in list(owner.messages.items()):
            receipt, key = message.receipt, Key(owner_name, name)
            never_sent = not (receipt.message_id or receipt.attempt or key in self._working)
            if never_sent and not message.wanted and owner.order is not None:
                del owner.messages[name]
            if even_failing or key not in self._troubles:
                self.wake(key)
        if owner.then:
            self.wake(Key(owner_name, _FINISHING))
