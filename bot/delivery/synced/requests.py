"""Posts, edits and deletes a synced message, so that no crash or lost answer doubles it."""

import inspect
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.delivery.pings.gate import Gate
from bot.delivery.pings.ping import Ping
from bot.delivery.synced.state import Synced
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.render import Rendering, marker_of
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Token
from bot.delivery.wanted import Wanted
from bot.display.layout import Public
from bot.running.errors import NOT_OUR_MESSAGE, THREAD_ARCHIVED, UNKNOWN_MESSAGE, Undelivered
from bot.running.runtime import Clock
from bot.storage.documents.receipts import PendingPost, Receipt
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

_CLOCKS_MAY_DIFFER = 60
_BEYOND_EDITING = (UNKNOWN_MESSAGE, NOT_OUR_MESSAGE, THREAD_ARCHIVED)


class Requests:
    """Each method is called with the message's lock held, and records what it has done."""

    def __init__(self, channels: Channels, gate: Gate, clock: Clock) -> None:
        self._channels, self._gate, self._clock = channels, gate, clock

    async def post(self, message: Synced, wanted: Wanted, token: Token | None = None) -> None:
        earlier = message.receipt.attempt
        if earlier and (found := await self._look_for(message, earlier)):
            message.record(found, earlier.version)
            return

        async def post(layout: Public) -> None:
            attempt = earlier or await self._begin(message, wanted, layout)
            if token and token.expires > self._clock.steady():
                sent = await token.send_public(layout)
                message.record(sent.message_id, attempt.version, sent)
            else:
                # A reused nonce may return the earlier message, which then needs an edit.
                posted = await self._channels.post(wanted.channel_id, layout, attempt.nonce)
                message.record(posted, attempt.version)

        try:
            await self._send(message, wanted, post)
        except Undelivered as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            # The earlier try arrived, and someone has deleted it since.
            message.settle_for_what_is_there(None if wanted.live else wanted.version)

    async def edit(self, message: Synced, wanted: Wanted) -> None:
        message_id = message.receipt.message_id
        assert message_id

        async def edit(layout: Public) -> None:
            await self._channels.edit(wanted.channel_id, message_id, layout)
            # It may have been deleted while the edit was on its way back.
            if message.receipt.message_id:
                message.record(message_id, wanted.version)

        try:
            await self._send(message, wanted, edit)
        except Undelivered as error:
            if error.code not in _BEYOND_EDITING:
                raise
            if error.code == THREAD_ARCHIVED and not wanted.is_news:
                # A post would open the thread again, with nothing new in it.
                message.settle_for_what_is_there(wanted.version)
                return
            if error.code == UNKNOWN_MESSAGE:
                message.receipt = replace(message.receipt, message_id=None)
            await self.post(message, wanted)

    async def remove(self, message: Synced) -> None:
        if await self._turn_into_a_signpost(message):
            return
        receipt, sent, message.sent = message.receipt, message.sent, None
        if not receipt.stays:
            if receipt.attempt and (found := await self._look_for(message, receipt.attempt)):
                await self._channels.delete(receipt.channel_id, found)
            elif receipt.attempt and not receipt.message_id:
                self._gate.allowances.refund(str(message))
            is_gone = sent and sent.token.expires > self._clock.steady() and await sent.delete()
            if receipt.message_id and not is_gone:
                await self._channels.delete(receipt.channel_id, receipt.message_id)
        if message.wanted:
            message.receipt = Receipt(receipt.channel_id, stays=receipt.stays)
        else:
            message.drop()

    async def answer(self, message: Synced, wanted: Wanted, reply: Reply) -> bool:
        layout = await self._lay_out(message, wanted)
        assert layout
        if reply.tapped and reply.tapped.id == message.receipt.message_id:
            sent = await reply.update(layout)
        else:
            await self._begin(message, wanted, layout)
            sent = await reply.public(layout)
        if sent:
            message.record(sent.message_id, wanted.version, sent)
        return bool(sent)

    async def _turn_into_a_signpost(self, message: Synced) -> bool:
        """Keeps a pinned copy, so that the pin still leads to the game. Returns whether it did."""
        receipt, signpost = message.receipt, message.owner.signpost
        if not (signpost and receipt.message_id and message.is_worth_pinning) or receipt.stays:
            return False
        try:
            if await self._channels.is_pinned(receipt.channel_id, receipt.message_id):
                await self._channels.edit(receipt.channel_id, receipt.message_id, signpost())
                message.is_a_signpost = True
        except Undelivered as error:
            if not error.is_refusal:
                raise
        return message.is_a_signpost

    async def _begin(self, message: Synced, wanted: Wanted, layout: Public) -> PendingPost:
        """Saves that a post is about to be made."""
        recognised_by = Rendering(layout).marker()
        attempt = PendingPost(
            secrets.token_hex(10), recognised_by, wanted.version, self._clock.unix()
        )
        message.receipt = replace(message.receipt, attempt=attempt)
        try:
            await message.owner.saves.commit(message.owner.row)
        except StorageError:
            message.receipt = replace(message.receipt, attempt=None)
            raise
        return attempt

    async def _look_for(self, message: Synced, attempt: PendingPost) -> int | None:
        """Looks in the channel for an attempt's message, since a nonce lasts only minutes."""
        since = attempt.at - _CLOCKS_MAY_DIFFER
        try:
            found = await self._channels.own_messages(message.receipt.channel_id, since)
        except Undelivered as error:
            # Without Read Message History, the nonce has to do.
            if error.status != 403:
                raise
            return None
        known = {each.receipt.message_id for each in message.owner.messages.values()}
        # An attempt from release 2's database has only the start of a marker.
        ids = {each.id for each in found if marker_of(each).startswith(attempt.marker)}
        return max(ids - known, default=None)

    async def _send(
        self, message: Synced, wanted: Wanted, request: Callable[[Public], Awaitable[None]]
    ) -> None:
        """If Discord refuses the layout and its fallback, play goes on without this version."""
        for in_brief in (False, True) if wanted.fallback else (False,):
            if not (layout := await self._lay_out(message, wanted, in_brief=in_brief)):
                break
            try:
                await request(layout)
                return
            except (Undelivered, StorageError) as error:
                if layout.pings and _was_not_sent(error):
                    self._gate.allowances.refund(str(message))
                if isinstance(error, StorageError) or not error.is_about_the_content:
                    raise
                log.warning("%s was refused (%s)", message, error)
        message.settle_for_what_is_there(wanted.version)

    async def _lay_out(
        self, message: Synced, wanted: Wanted, *, in_brief: bool = False
    ) -> Public | None:
        """Every public message is laid out here, just before it is sent. A ping may be withheld."""
        source = wanted.fallback if in_brief and wanted.fallback else wanted.layout
        try:
            if isinstance(source, Ping):
                pinging = await self._gate.admit(source, str(message), partial(_still_to, message))
                return pinging if message.wanted else None
            layout = source()
            return await layout if inspect.isawaitable(layout) else layout
        except Exception as error:
            if isinstance(error, StorageError | Undelivered) or in_brief or not wanted.fallback:
                raise
            log.exception("%s could not be laid out", message)
            return await self._lay_out(message, wanted, in_brief=True)


def _still_to(message: Synced) -> Sequence[int]:
    ping = message.wanted.layout if message.wanted else None
    return ping.to if isinstance(ping, Ping) else ()


def _was_not_sent(error: Undelivered | StorageError) -> bool:
    """After any other failure it may have arrived, and a later step finds out."""
    return isinstance(error, StorageError) or (error.is_refusal and error.code != UNKNOWN_MESSAGE)
