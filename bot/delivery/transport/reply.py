"""The answer to one interaction: in time, and never public by accident."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.config.tuning import Timings
from bot.delivery.transport.errors import UNDELIVERED, describe
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.sender import Sender
from bot.delivery.transport.tokens import Sent, Token
from bot.display.layout import Message, Picture, Public
from bot.running.background import Background

log = logging.getLogger(__name__)

Address = tuple[int | None, bool]
"""A message's id, and whether it is a follow-up."""


class _TooLate(Exception):
    """Only the first response may be public."""


class Reply:
    """Its methods return None rather than raise: a move stands whether or not it is answered."""

    def __init__(
        self,
        interaction: discord.Interaction,
        sender: Sender,
        background: Background,
        timings: Timings,
        now: float,
    ) -> None:
        pictures, expires = interaction.app_permissions.attach_files, now + timings.token_life
        self.token = Token(interaction, expires, pictures, sender, timings.reply_patience)
        self.tapped = interaction.message
        self.usable, self.answered = True, False
        # `interaction.response` would tie the two in a cycle, and a panel's would long outlive it.
        self._interaction, self._response = interaction, discord.InteractionResponse(interaction)
        self._thinking = False
        self._in_turn = asyncio.Lock()
        self._watchdog = asyncio.get_running_loop().call_later(
            timings.acknowledge, lambda: background.start("acknowledging", self.acknowledge())
        )

    @property
    def is_on_a_private_message(self) -> bool:
        return bool(self.tapped and self.tapped.flags.ephemeral)

    @property
    def can_be_public(self) -> bool:
        """Discord shows any other answer as a reply to a message that most people cannot see."""
        return self.usable and not self._response.is_done() and not self.is_on_a_private_message

    async def private(self, message: Message) -> Sent | None:
        return await self._deliver(message, self._whisper)

    async def public(self, message: Public) -> Sent | None:
        return await self._deliver(message, self._speak) if self.can_be_public else None

    async def update(self, message: Public) -> Sent | None:
        """Rewrites the message that was tapped. It must come before any other answer."""
        return await self._deliver(message, self._rewrite)

    async def show(self, message: Message, *, attached: Picture | None = None) -> Sent | None:
        """Answers privately: in place if the tap was on a private message, or else in a new one."""
        if self.is_on_a_private_message and not self.answered:
            return await self._deliver(message, self._rewrite, attached)
        return await self.private(message)

    async def acknowledge(self) -> None:
        """A tap is acknowledged silently. A command shows a private "thinking"."""
        async with self._in_turn:
            if self.usable and not self._response.is_done():
                self._thinking = self.tapped is None
                try:
                    async with asyncio.timeout(self.token.patience):
                        await self._response.defer(ephemeral=True, thinking=self._thinking)
                except UNDELIVERED as error:
                    self._failed(error)

    def finish(self) -> None:
        """A panel keeps the token for minutes, and must not keep the tapped message with it."""
        self._watchdog.cancel()
        self._interaction.message = self._interaction.data = None

    async def _speak(self, rendering: Rendering) -> Address:
        if self._response.is_done():
            raise _TooLate
        return (await self._response.send_message(**rendering.for_sending())).message_id, False

    async def _whisper(self, rendering: Rendering) -> Address:
        if self._thinking:
            edits = rendering.for_editing(was_card=False)
            placeholder = await self._interaction.edit_original_response(**edits)
            self._thinking = False
            return placeholder.id, False
        sending = rendering.for_sending()
        if not self._response.is_done():
            answer = await self._response.send_message(ephemeral=True, **sending)
            return answer.message_id, False
        sent = await self._interaction.followup.send(ephemeral=True, wait=True, **sending)
        return sent.id, True

    async def _rewrite(self, rendering: Rendering) -> Address:
        assert self.tapped
        edits = rendering.for_editing(was_card=self.tapped.flags.components_v2)
        if self._response.is_done():
            await self._interaction.edit_original_response(**edits)
        else:
            await self._response.edit_message(**edits)
        return self.tapped.id, False

    async def _deliver(
        self,
        message: Message,
        how: Callable[[Rendering], Awaitable[Address]],
        attached: Picture | None = None,
    ) -> Sent | None:
        # Only the request takes a turn, so that a slow picture cannot delay an acknowledgement.
        async def request(rendering: Rendering) -> Address:
            async with self._in_turn, asyncio.timeout(self.token.patience):
                return await how(rendering)

        if not self.usable:
            return None
        token = self.token
        try:
            address, picture = await token.sender.send(
                message, request, pictures=token.pictures, attached=attached
            )
        except _TooLate:
            return None
        except UNDELIVERED as error:
            self._failed(error)
            return None
        self.answered = True
        self._watchdog.cancel()
        return Sent(token, *address, picture)

    def _failed(self, error: Exception) -> None:
        log.warning("channel %s: no reply: %s", self._interaction.channel_id, describe(error))
        self.usable = isinstance(error, discord.HTTPException) and error.status != 404
