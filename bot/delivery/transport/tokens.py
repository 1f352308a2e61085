"""An interaction's token, which outlives its answer. It is kept in memory only."""

from dataclasses import dataclass, field
from typing import Any

from discord.http import Route
from msgspec import Struct

from bot.delivery.transport.door import Body
from bot.delivery.transport.render import EPHEMERAL
from bot.delivery.transport.sender import Sender
from bot.display.layout import Message, Public
from bot.running.errors import Undelivered

ORIGINAL = "@original"
"""The interaction's own response, or else the message that was tapped."""


@dataclass(frozen=True, slots=True)
class Token:
    """What is sent with one does not count against Discord's global rate limit."""

    application_id: int
    secret: str = field(repr=False)
    expires: float
    sender: Sender

    async def send_ephemeral(self, message: Message) -> "Sent":
        return await self._follow_up(message, EPHEMERAL)

    async def send_public(self, message: Public) -> "Sent":
        return await self._follow_up(message, 0)

    async def request(
        self, method: str, message: int | str | None, body: Body | None = None
    ) -> Any:
        """With no message, it makes a follow-up. Raises `Undelivered`."""
        path = "/webhooks/{webhook_id}/{webhook_token}" + (
            f"/messages/{message}" if message else ""
        )
        route = Route(method, path, webhook_id=self.application_id, webhook_token=self.secret)
        return await self.sender.door.by_token(route, body, **{} if message else {"wait": 1})

    async def _follow_up(self, message: Message, flags: int) -> "Sent":
        sent = await self.sender.send(
            message, lambda each: self.request("POST", None, each.for_sending(flags))
        )
        return Sent(self, int(sent["id"]), int(sent["id"]))


class Sent(Struct, frozen=True):
    """A message that a token can still edit or delete."""

    token: Token
    message_id: int | None
    address: int | str = ORIGINAL

    async def edit(self, message: Message) -> None:
        token = self.token
        await token.sender.send(
            message,
            lambda each: token.request("PATCH", self.address, each.for_editing(was_v2=True)),
        )

    async def delete(self) -> bool:
        """Returns whether it is known to be gone."""
        try:
            await self.token.request("DELETE", self.address)
        except Undelivered:
            return False
        return True
