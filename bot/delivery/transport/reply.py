"""The answer to one interaction: in time, and never public by accident."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import InteractionResponseType as Response
from discord.http import Route

from bot.delivery.transport.door import Body
from bot.delivery.transport.render import EPHEMERAL, Rendering
from bot.delivery.transport.sender import Sender
from bot.delivery.transport.tokens import ORIGINAL, Sent, Token
from bot.display.layout import Message, Public, without_picture
from bot.running.errors import ALREADY_ANSWERED, Undelivered
from bot.running.runtime import Runtime

log = logging.getLogger(__name__)


class _NotPublic(Exception):
    """Only the first response can be public, and Discord may make even that private."""


class Reply:
    """Its methods return None rather than raise: a move stands whether or not it is answered."""

    def __init__(self, interaction: discord.Interaction, sender: Sender, runtime: Runtime) -> None:
        timings, background = runtime.all, runtime.background
        expires = runtime.clock.steady() + timings.delivery.token_life
        self.token = Token(interaction.application_id, interaction.token, expires, sender)
        self.tapped = interaction.message
        self.usable, self.answered = True, False
        self._interaction = interaction
        self._responded = self._thinking = self._made_private = False
        self._one_at_a_time = asyncio.Lock()
        self._watchdog = asyncio.get_running_loop().call_later(
            timings.commands.acknowledge,
            lambda: background.start("acknowledging", self.acknowledge()),
        )

    @property
    def is_on_a_private_message(self) -> bool:
        return bool(self.tapped and self.tapped.flags.ephemeral)

    @property
    def can_be_public(self) -> bool:
        """Discord shows any other answer as a reply to a message that most people cannot see."""
        return self.usable and not self._responded and not self.is_on_a_private_message

    async def private(self, message: Message) -> Sent | None:
        return await self._deliver(message, self._send_ephemeral)

    async def public(self, message: Public) -> Sent | None:
        return await self._deliver(message, self._send_public) if self.can_be_public else None

    async def update(self, message: Message) -> Sent | None:
        """Rewrites the message that was tapped. It must come before any other answer."""
        return await self._deliver(message, self._rewrite)

    async def show(self, message: Message) -> Sent | None:
        """Answers privately: in place if the tap was on a private message, or else in a new one."""
        in_place = self.is_on_a_private_message and not self.answered
        return await (self.update if in_place else self.private)(message)

    async def acknowledge(self) -> None:
        """A tap is acknowledged silently. A command shows a private "thinking"."""
        async with self._one_at_a_time:
            if self.usable and not self._responded:
                with suppress(Undelivered):
                    if self.tapped:
                        await self.respond(Response.deferred_message_update)
                    else:
                        flags = Body({"flags": EPHEMERAL})
                        await self.respond(Response.deferred_channel_message, flags)
                        self._thinking = True

    async def respond(self, kind: Response, body: Body | None = None) -> int | None:
        """Makes the first response, and returns any new message's id. Raises `Undelivered`."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route(
            "POST", path, webhook_id=self._interaction.id, webhook_token=self.token.secret
        )
        payload = {"type": kind.value} | ({"data": body.payload} if body else {})
        whole = Body(payload, body.files if body else ())
        is_new = kind is Response.channel_message
        query = {"with_response": 1} if is_new else {}
        try:
            answer = await self.token.sender.door.by_token(route, whole, **query)
        except Undelivered as error:
            log.warning("channel %s: no reply: %s", self._interaction.channel_id, error)
            # discord.py's retry is told this when the first try arrived but its answer did not.
            self._responded = error.code == ALREADY_ANSWERED
            self.usable = bool(error.status) and error.status != 404
            raise
        self._responded = True
        if not is_new:
            return None
        self._made_private = bool(answer["interaction"].get("response_message_ephemeral"))
        message_id = answer["interaction"].get("response_message_id")
        return message_id and int(message_id)

    def finish(self) -> None:
        self._watchdog.cancel()

    async def _send_public(self, rendering: Rendering) -> Sent:
        if self._responded:
            raise _NotPublic
        message_id = await self.respond(Response.channel_message, rendering.for_sending())
        sent = Sent(self.token, message_id)
        # This happens if the caller may not post here, or may not use their own apps here.
        if self._made_private:
            await sent.delete()
            raise _NotPublic
        return sent

    async def _send_ephemeral(self, rendering: Rendering) -> Sent:
        token = self.token
        if self._thinking:
            edited = await token.request("PATCH", ORIGINAL, rendering.for_editing(was_v2=False))
            self._thinking = False
            return Sent(token, int(edited["id"]))
        body = rendering.for_sending(EPHEMERAL)
        if not self._responded:
            return Sent(token, await self.respond(Response.channel_message, body))
        message_id = int((await token.request("POST", None, body))["id"])
        return Sent(token, message_id, message_id)

    async def _rewrite(self, rendering: Rendering) -> Sent:
        assert self.tapped
        body = rendering.for_editing(was_v2=self.tapped.flags.components_v2)
        if self._responded:
            await self.token.request("PATCH", ORIGINAL, body)
        else:
            await self.respond(Response.message_update, body)
        return Sent(self.token, self.tapped.id)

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
