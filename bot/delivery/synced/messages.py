"""Holds every public message that is wanted, and takes each one's next step when it is due."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace

from bot.config.timings import DeliveryTimings
from bot.delivery.pings.gate import Gate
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


class SyncedMessages:
    """One reconciler makes each message's requests. Another closes an owner once all is sent."""

    def __init__(
        self,
        channels: Channels,
        pacer: Pacer,
        gate: Gate,
        database: Database,
        saves: Saves,
        runtime: Runtime,
        timings: DeliveryTimings,
    ) -> None:
        self._pacer, self._database, self._saves = pacer, database, saves
        self._clock, self._background, self._timings = runtime.clock, runtime.background, timings
        self._channels = channels
        self._requests = Requests(channels, gate, runtime.clock)
        self._sending = Reconciler(
            "{}",
            runtime,
            due_in=self._due_in,
            step=self._step,
            after_failure=self._after_failure,
            admit=self._admit,
        )
        self._closing = Reconciler(
            "closing {0.name}", runtime, due_in=_closes_in, step=self._close_owner
        )
        self._owners: dict[str, Owner] = {}
        self._live: dict[int, list[Synced]] = {}
        """The live messages in each channel."""

    async def load(self) -> None:
        for owner_name, guild_id, by_name in await load_receipts(self._database):
            for name, receipt in by_name.items():
                self._owner(owner_name, guild_id).add(name, receipt)
        self._background.later(self, self._timings.unreachable, self._forget_the_unclaimed)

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

        If `then` is given, it is called once they all do, and the owner is then forgotten.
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
            self._sending.wake(message)
        self._closing.wake(owner)

    def forget(self, owner_name: str) -> None:
        """Leaves the owner's messages as they are, as when their channel is gone."""
        if owner := self._owners.pop(owner_name, None):
            messages, owner.messages, owner.then = owner.messages, {}, None
            self._saves.submit(owner.row)
            for message in messages.values():
                self._set_wanted(message, None)
                self._sending.wake(message)

    def receipt(self, owner_name: str, name: str) -> Receipt | None:
        owner = self._owners.get(owner_name)
        return owner.messages[name].receipt if owner and name in owner.messages else None

    @property
    def stuck_for(self) -> float | None:
        """For how long news has waited with no answer from Discord, if that is too long."""
        waiting = (each.waiting_since for each in self._sending.busy)
        if (since := min((each for each in waiting if each is not None), default=None)) is None:
            return None
        waited = self._clock.steady() - max(since, self._channels.answered_at or since)
        return waited if waited > self._timings.stuck else None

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
                message.deletions = 0
                return await self._requests.answer(message, message.wanted, reply)
        except StorageError:
            return False
        finally:
            self._sending.wake(message)
            self._wake_the_rest(owner)

    def remove_stray(self, owner_name: str, channel_id: int, message_id: int) -> None:
        """Deletes a copy that a crash left behind, unless it is one of the owner's own."""
        if owner := self._owners.get(owner_name):
            known = [each.receipt for each in owner.messages.values()]
            if not any(each.attempt or each.message_id == message_id for each in known):
                self._sending.wake(owner.add_unwanted(channel_id, message_id))

    def chatted(self, channel_id: int, message_id: int) -> None:
        for message in self._live.get(channel_id, ()):
            if message.receipt.message_id and message_id > message.receipt.message_id:
                message.chat_below += 1
                self._sending.wake(message)

    def deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for message in self._live.get(channel_id, ()):
            if message.receipt.message_id in message_ids:
                message.note_deletion()
                self._sending.wake(message)

    def _due_in(self, message: Synced) -> float | None:
        if not message.is_tracked or message.owner.order is None or message.lock.locked():
            return None
        due = message.next_job()
        if not due or (message.is_unposted and self._must_follow_another(message)):
            return None
        return max(0, due.at - self._clock.steady())

    def _admit(self, message: Synced, start: Callable[[], None]) -> None:
        if not self._sending.is_failing(message):
            message.waiting_since = self._clock.steady()
        if _uses_the_channel(message) and not self._token_for(message):
            self._pacer.queue(message.receipt.channel_id, start, urgent=message.is_unposted)
        else:
            start()

    async def _step(self, message: Synced) -> None:
        async with message.lock:
            await self._act(message, self._token_for(message))
        message.waiting_since = None
        self._wake_the_rest(message.owner)

    async def _close_owner(self, owner: Owner) -> None:
        assert owner.then
        await owner.then()
        self.forget(owner.name)

    async def _after_failure(self, message: Synced, error: Exception, trouble: Trouble) -> None:
        """Gives up on a channel that is gone, or that has refused the bot for too long."""
        self._wake_the_rest(message.owner)
        if message.wanted and message.wanted.on_failure:
            await message.wanted.on_failure(error, trouble.retry_in)
        failed = error if isinstance(error, Undelivered) else None
        if isinstance(error, StorageError) or (failed and not failed.is_refusal):
            return
        message.waiting_since = None
        message.note_refusal()
        self._wake_the_rest(message.owner)
        too_long = message.receipt.refused_for > self._timings.unreachable
        if not too_long and not (failed and failed.code == UNKNOWN_CHANNEL):
            return
        if wanted := message.wanted:
            if wanted.on_unreachable:
                await wanted.on_unreachable()
            message.settle_for_what_is_there(wanted.version)
        else:
            message.drop()
        self._wake_the_rest(message.owner)

    async def _act(self, message: Synced, token: Token | None) -> None:
        due, wanted = message.next_job(), message.wanted
        if not wanted:
            await self._requests.remove(message)
        elif due and due.job is Job.POST:
            await self._requests.post(message, wanted, token)
        elif due and due.job is Job.EDIT:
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
            and not other.wanted.held
            and (other.is_unposted or other.receipt.attempt)
            and not self._sending.is_failing(other)
            for other in earlier
        )

    def _owner(self, name: str, guild_id: int) -> Owner:
        if name not in self._owners:
            self._owners[name] = Owner(name, guild_id, self._saves, self._clock, self._timings)
        return self._owners[name]

    def _set_wanted(self, message: Synced, wanted: Wanted | None) -> None:
        before, message.wanted, channel_id = message.wanted, wanted, message.receipt.channel_id
        if wanted and wanted.stays != message.receipt.stays:
            message.receipt = replace(message.receipt, stays=wanted.stays)
        if before and wanted and wanted.is_news and before.version != wanted.version:
            message.deletions = 0
        was_live, is_live = bool(before and before.live), bool(wanted and wanted.live)
        if is_live and not was_live:
            message.was_live = True
            self._live.setdefault(channel_id, []).append(message)
        elif was_live and not is_live:
            self._live[channel_id].remove(message)
            if not self._live[channel_id]:
                del self._live[channel_id]
        if not (wanted or message.may_exist or message.lock.locked()):
            message.owner.messages.pop(message.name, None)

    def _wake_the_rest(self, owner: Owner) -> None:
        """Wakes the owner's messages, but not a failing one, whose back-off would be cut short."""
        for message in list(owner.messages.values()):
            if not self._sending.is_failing(message):
                self._sending.wake(message)
        if not self._closing.is_failing(owner):
            self._closing.wake(owner)

    def _forget_the_unclaimed(self) -> None:
        """A crash can leave the receipts of a table or night that is gone."""
        for owner in [each for each in self._owners.values() if each.order is None]:
            self.forget(owner.name)


def _closes_in(owner: Owner) -> float | None:
    return 0 if owner.then and owner.is_done else None


def _uses_the_channel(message: Synced) -> bool:
    if not (due := message.next_job()):
        return False
    if due.job is Job.REMOVE:
        return message.may_exist and not message.receipt.stays and not message.sent
    return due.job is not Job.REPORT
