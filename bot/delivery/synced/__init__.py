"""The one way to keep public messages as they should be: posted once, up to date, then tidied away.

Each owner, such as a table, says which messages it wants by name. Only this package knows about
nonces, deleted messages, AutoMod, the limit on editing old messages, backing off and giving up.
"""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from math import inf

from bot.delivery.synced.requests import Requests
from bot.delivery.synced.state import Job, Owner, Synced
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Token
from bot.delivery.wanted import Wanted
from bot.running.errors import UNKNOWN_CHANNEL, Undelivered
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.documents.receipts import Receipt
from bot.storage.errors import StorageError
from bot.storage.queries.loading import load_receipts
from bot.storage.queries.saves import Saves
from bot.storage.schema import receipts


class SyncedMessages(Reconciler[Synced | Owner]):
    """A message's step makes one request. An owner's only step is its last, when all is sent."""

    def __init__(
        self, channels: Channels, pacer: Pacer, database: Database, runtime: Runtime
    ) -> None:
        super().__init__("{}", runtime)
        self._pacer, self._database, self._runtime = pacer, database, runtime
        self._requests = Requests(channels, runtime.clock)
        self._saves = Saves(database, runtime.all.saves, receipts)
        self._owners: dict[str, Owner] = {}
        self._live: dict[int, list[Synced]] = {}
        """The live messages in each channel."""

    async def load(self) -> None:
        for owner_name, guild_id, by_name in await load_receipts(self._database):
            for name, receipt in by_name.items():
                self._owner(owner_name, guild_id).add(name, receipt)
        self._background.later(
            self, self._runtime.all.delivery.unreachable, self._forget_the_unclaimed
        )

    async def close(self) -> None:
        for owner in self._owners.values():
            self._saves.submit(owner.row)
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
        owner = self._owner(owner_name, guild_id)
        owner.order, owner.then = tuple(wanted), then
        for name, each in wanted.items():
            if name not in owner.messages:
                owner.add(name, Receipt(each.channel_id, stays=each.stays))
        messages = list(owner.messages.values())
        for message in messages:
            self._set_wanted(message, wanted.get(message.name))
        for message in messages:
            self.wake(message)
        self.wake(owner)

    def forget(self, owner_name: str) -> None:
        """Leaves the owner's messages as they are, as when their channel is gone."""
        if owner := self._owners.pop(owner_name, None):
            messages, owner.messages, owner.then = owner.messages, {}, None
            self._saves.submit(owner.row)
            for message in messages.values():
                self._set_wanted(message, None)
                self.wake(message)

    def receipt(self, owner_name: str, name: str) -> Receipt | None:
        owner = self._owners.get(owner_name)
        return owner.messages[name].receipt if owner and name in owner.messages else None

    @property
    def longest_wait(self) -> float:
        """For how long the oldest unsent news has been waiting for Discord."""
        busy = (key for key in (*self._working, *self._troubles) if isinstance(key, Synced))
        oldest = min((each.waiting_since for each in busy), default=inf)
        return max(0, self._clock.steady() - oldest)

    async def answer(self, owner_name: str, names: tuple[str, ...], reply: Reply) -> bool:
        """Sends one of these messages as an interaction's answer, which is not paced.

        If one of them was tapped, it is updated in place. Otherwise the first that is out of date,
        or else the last, is posted afresh and its older copy is deleted.
        """
        if not (owner := self._owners.get(owner_name)):
            return False
        found = [each for name in names if (each := owner.messages.get(name)) and each.wanted]
        tapped = [
            each for each in found if reply.tapped and each.receipt.message_id == reply.tapped.id
        ]
        if not tapped and not (found and reply.can_be_public):
            return False
        message = (tapped or [each for each in found if each.is_behind] or found[-1:])[0]
        try:
            async with message.lock:
                if not message.wanted or message.receipt.attempt:
                    return False
                return await self._requests.answer(message, message.wanted, reply)
        except StorageError:
            return False
        finally:
            self.wake(message)
            self._wake_the_rest(owner)

    def remove_stray(self, owner_name: str, channel_id: int, message_id: int) -> None:
        """Deletes a copy that a crash left behind, unless it is one of the owner's own."""
        if owner := self._owners.get(owner_name):
            known = [each.receipt for each in owner.messages.values()]
            if not any(each.attempt or each.message_id == message_id for each in known):
                self.wake(owner.add_unwanted(channel_id, message_id))

    def chatted(self, channel_id: int, message_id: int) -> None:
        for message in self._live.get(channel_id, ()):
            if message_id > (message.receipt.message_id or inf):
                message.chat_below += 1
                self.wake(message)

    def deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for message in self._live.get(channel_id, ()):
            if message.receipt.message_id in message_ids:
                message.receipt = replace(message.receipt, message_id=None, version=None)
                message.deletions += 1
                self.wake(message)

    def due_in(self, key: Synced | Owner) -> float | None:
        if isinstance(key, Owner):
            return 0 if key.then and key.is_done else None
        if not key.is_tracked or key.owner.order is None or key.lock.locked():
            return None
        _, due = key.next_job()
        if due == inf or (key.is_unposted and self._must_follow_another(key)):
            return None
        return max(0, due - self._clock.steady())

    def admit(self, key: Synced | Owner, start: Callable[[], None]) -> None:
        if isinstance(key, Owner):
            start()
            return
        if key not in self._troubles:
            key.waiting_since = self._clock.steady()
        if _uses_the_channel(key) and not self._token_for(key):
            self._pacer.queue(key.receipt.channel_id, start, urgent=key.is_unposted)
        else:
            start()

    async def step(self, key: Synced | Owner) -> None:
        if isinstance(key, Owner):
            assert key.then
            await key.then()
            self.forget(key.name)
            return
        async with key.lock:
            await self._act(key, self._token_for(key))
        key.waiting_since = inf
        self._wake_the_rest(key.owner)

    async def after_failure(self, key: Synced | Owner, error: Exception, trouble: Trouble) -> None:
        """Gives up on a channel that is gone, or that has refused the bot for too long."""
        if isinstance(key, Owner):
            return
        self._wake_the_rest(key.owner)
        if key.wanted and key.wanted.on_failure:
            await key.wanted.on_failure(error, trouble.retry_in)
        failed = error if isinstance(error, Undelivered) else None
        if isinstance(error, StorageError) or (failed and not failed.is_refusal):
            return
        key.waiting_since = inf
        too_long = self._clock.steady() - trouble.began > self._runtime.all.delivery.unreachable
        if not too_long and not (failed and failed.code == UNKNOWN_CHANNEL):
            return
        if wanted := key.wanted:
            if wanted.on_unreachable:
                await wanted.on_unreachable()
            key.settle_for_what_is_there(wanted.version)
        else:
            key.drop()
        self._wake_the_rest(key.owner)

    async def _act(self, message: Synced, token: Token | None) -> None:
        (job, _), wanted = message.next_job(), message.wanted
        if not wanted:
            await self._requests.remove(message)
        elif job is Job.POST:
            await self._requests.post(message, wanted, token)
        elif job is Job.EDIT:
            await self._requests.edit(message, wanted)
        wanted = message.wanted
        if wanted and not message.is_behind and message.reported != wanted.version:
            if wanted.on_delivered:
                await wanted.on_delivered(message.receipt.message_id)
            message.reported = wanted.version

    def _token_for(self, message: Synced) -> Token | None:
        """A token takes no nonce, so it is used only for a first try."""
        wanted, is_first_try = message.wanted, message.is_unposted and not message.receipt.attempt
        return wanted.token if wanted and is_first_try and self._pacer.is_busy else None

    def _must_follow_another(self, message: Synced) -> bool:
        """A message that is failing, or is being held back, holds up no other."""
        order = message.owner.order or ()
        earlier = (message.owner.messages[name] for name in order[: order.index(message.name)])
        return any(
            other.wanted
            and other.wanted.channel_id == message.receipt.channel_id
            and other.wanted.not_before < inf
            and (other.is_unposted or other.receipt.attempt)
            and other not in self._troubles
            for other in earlier
        )

    def _owner(self, name: str, guild_id: int) -> Owner:
        if name not in self._owners:
            self._owners[name] = Owner(name, guild_id, self._saves, self._runtime)
        return self._owners[name]

    def _set_wanted(self, message: Synced, wanted: Wanted | None) -> None:
        before, message.wanted, channel_id = message.wanted, wanted, message.receipt.channel_id
        if before and wanted and before.version != wanted.version:
            message.deletions = 0
        was_live, is_live = bool(before and before.live), bool(wanted and wanted.live)
        if is_live and not was_live:
            self._live.setdefault(channel_id, []).append(message)
        elif was_live and not is_live:
            self._live[channel_id].remove(message)
            if not self._live[channel_id]:
                del self._live[channel_id]
        if not (wanted or message.may_exist or message.lock.locked()):
            message.owner.messages.pop(message.name, None)

    def _wake_the_rest(self, owner: Owner) -> None:
        """Those that are failing are left alone, since waking one cuts its back-off short."""
        keys: list[Synced | Owner] = [*owner.messages.values(), owner]
        for key in keys:
            if key not in self._troubles:
                self.wake(key)

    def _forget_the_unclaimed(self) -> None:
        """A crash can leave the receipts of a table or night that is gone."""
        for owner in [each for each in self._owners.values() if each.order is None]:
            self.forget(owner.name)


def _uses_the_channel(message: Synced) -> bool:
    job, _ = message.next_job()
    if job is Job.REMOVE:
        return message.may_exist and not message.receipt.stays and not message.sent
    return job is not Job.REPORT
