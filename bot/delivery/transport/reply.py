"""The answer to one interaction: in time, and never public by accident."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from bot.delivery.transport.errors import as_undelivered
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.tokens import Sent, Token
from bot.display.layout import Message, Public, without_picture
from bot.running.background import Background
from bot.running.errors import ALREADY_ANSWERED, Undelivered

log = logging.getLogger(__name__)

T = TypeVar("T")


class _NotPublic(Exception):
    """Only the first response can be public, and Discord may make even that private."""


class Reply:
    """Its methods return None rather than raise: a move stands whether or not it is answered."""

    def __init__(self, token: Token, background: Background, acknowledge_after: float) -> None:
        self.token, self.tapped = token, token.interaction.message
        self.usable, self.answered = True, False
        self._interaction = token.interaction
        self._responded = self._thinking = False
        self._one_at_a_time = asyncio.Lock()
        self._watchdog = asyncio.get_running_loop().call_later(
            acknowledge_after, lambda: background.start("acknowledging", self.acknowledge())
        )

    @property
    def is_on_a_private_message(self) -> bool:
        return bool(self.tapped and self.tapped.flags.ephemeral)

    @property
    def can_be_public(self) -> bool:
        """A public answer to a private message would show as a reply that nobody else can load."""
        return self.usable and not self._responded and not self.is_on_a_private_message

    async def private(self, message: Message) -> Sent | None:
        return await self._deliver(message, self._send_ephemeral)

    async def public(self, message: Public) -> Sent | None:
        return await self._deliver(message, self._send_public) if self.can_be_public else None

    async def update(self, message: Message) -> Sent | None:
        """Rewrites the message that was tapped. It must come before any other answer."""
        return await self._deliver(message, self.update_exactly)

    async def show(self, message: Message) -> Sent | None:
        """Answers privately: in place if the tap was on a private message, or else in a new one."""
        in_place = self.is_on_a_private_message and not self.answered
        return await (self.update if in_place else self.private)(message)

    async def acknowledge(self) -> None:
        """A tap is acknowledged silently. A command shows a private "thinking"."""
        async with self._one_at_a_time:
            if self.usable and not self._responded:
                with suppress(Undelivered):
                    await self._respond(self._interaction.response.defer(ephemeral=True))
                    self._thinking = not self.tapped

    async def update_exactly(self, rendering: Rendering) -> Sent:
        """Unlike `update`, this tries no plainer form, and raises `Undelivered`."""
        assert self.tapped
        fields = rendering.for_editing(was_v2=self.tapped.flags.components_v2)
        if self._responded:
            with as_undelivered():
                await self._interaction.edit_original_response(**fields)
        else:
            await self._respond(self._interaction.response.edit_message(**fields))
        return Sent(self.token, self.tapped.id)

    def finish(self) -> None:
        self._watchdog.cancel()

    async def _send_public(self, rendering: Rendering) -> Sent:
        if self._responded:
            raise _NotPublic
        send = self._interaction.response.send_message(**rendering.for_sending())
        response = await self._respond(send)
        sent = Sent(self.token, response.message_id)
        # This happens if the caller may not post here, or may not use their own apps here.
        if response.is_ephemeral():
            await sent.delete()
            raise _NotPublic
        return sent

    async def _send_ephemeral(self, rendering: Rendering) -> Sent:
        interaction = self._interaction
        if self._thinking:
            fields = rendering.for_editing(was_v2=False)
            with as_undelivered():
                message = await interaction.edit_original_response(**fields)
            self._thinking = False
            return Sent(self.token, message.id)
        if self._responded:
            return await self.token.send_exactly(rendering, ephemeral=True)
        send = interaction.response.send_message(ephemeral=True, **rendering.for_sending())
        return Sent(self.token, (await self._respond(send)).message_id)

    async def _respond(self, first_response: Awaitable[T]) -> T:
        """Makes the first response, and notes what can follow it. Raises `Undelivered`."""
        try:
            with as_undelivered():
                response = await first_response
        except Undelivered as error:
            log.warning("channel %s: no reply: %s", self._interaction.channel_id, error)
            # discord.py's retry is told this when the first try arrived but its answer did not.
            self._responded = error.code == ALREADY_ANSWERED
            self.usable = bool(error.status) and error.status != 404
            raise
        self._responded = True
        return response

    async def _deliver(
        self, message: Message, how: Callable[[Rendering], Awaitable[Sent]]
    ) -> Sent | None:
        # Only the request is locked, so that a slow picture cannot delay an acknowledgement.
        async def request(rendering: Rendering) -> Sent:
            async with self._one_at_a_time:
                return await how(rendering)

        if not self.usable:
            return None
        if not self._interaction.app_permissions.attach_files:
            message = without_picture(message)
        try:
            sent = await self.token.sender.send(message, request)
        except _NotPublic:
            return None
        except Undelivered as error:
            if self._responded:
                log.warning("channel %s: no reply: %s", self._interaction.channel_id, error)
            return None
        self.answered = True
        self._watchdog.cancel()
        return sent
