"""An interaction's token, which outlives its answer. It is kept in memory only."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.delivery.transport.errors import UNDELIVERED
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.sender import Sender
from bot.display.layout import Message, Picture


@dataclass(frozen=True, slots=True)
class Token:
    """What is sent with one does not count against Discord's global rate limit."""

    interaction: discord.Interaction
    expires: float
    pictures: bool
    sender: Sender
    patience: float

    async def whisper(self, message: Message) -> "Sent":
        """A further private message."""

        async def request(rendering: Rendering) -> discord.WebhookMessage:
            async with asyncio.timeout(self.patience):
                sent: discord.WebhookMessage = await self.interaction.followup.send(
                    ephemeral=True, wait=True, **rendering.for_sending()
                )
            return sent

        sent, picture = await self.sender.send(message, request, pictures=self.pictures)
        return Sent(self, sent.id, follow_up=True, picture=picture)


@dataclass(slots=True)
class Sent:
    """A message that a token can still edit or delete."""

    token: Token
    message_id: int | None
    follow_up: bool = False
    """Otherwise it is the interaction's own response, or the message that was tapped."""
    picture: Picture | None = None

    async def edit(self, message: Message) -> None:
        token = self.token

        async def request(rendering: Rendering) -> None:
            edits = rendering.for_editing(was_card=True)
            async with asyncio.timeout(token.patience):
                if self.follow_up and self.message_id:
                    await token.interaction.followup.edit_message(self.message_id, **edits)
                else:
                    await token.interaction.edit_original_response(**edits)

        _, self.picture = await token.sender.send(
            message, request, pictures=token.pictures, attached=self.picture
        )

    async def delete(self) -> bool:
        """Returns whether it is known to be gone."""
        with suppress(*UNDELIVERED):
            async with asyncio.timeout(self.token.patience):
                if self.follow_up and self.message_id:
                    await self.token.interaction.followup.delete_message(self.message_id)
                else:
                    await self.token.interaction.delete_original_response()
                return True
        return False
