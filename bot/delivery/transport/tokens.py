"""An interaction's token, which outlives its answer. It is kept in memory only."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.delivery.transport.errors import as_undelivered
from bot.delivery.transport.render import Rendering
from bot.delivery.transport.sender import Sender
from bot.display.layout import Message, Public
from bot.running.errors import Undelivered


@dataclass(frozen=True, slots=True)
class Token:
    """Requests that are made with a token do not count against Discord's global rate limit."""

    interaction: discord.Interaction
    sender: Sender
    expires: float
    """The steady time after which it is no longer used."""

    async def send_ephemeral(self, message: Message) -> "Sent":
        return await self.sender.send(message, partial(self.send_exactly, ephemeral=True))

    async def send_public(self, message: Public) -> "Sent":
        return await self.sender.send(message, partial(self.send_exactly, ephemeral=False))

    async def send_exactly(self, rendering: Rendering, *, ephemeral: bool) -> "Sent":
        """Sends a follow-up, and tries no plainer form. Raises `Undelivered`."""
        with as_undelivered():
            message = await self.interaction.followup.send(
                ephemeral=ephemeral, wait=True, **rendering.for_sending()
            )
        return Sent(self, message.id, is_follow_up=True)


@dataclass(frozen=True, slots=True)
class Sent:
    """A message that a token can still edit or delete."""

    token: Token
    message_id: int | None
    is_follow_up: bool = False
    """Otherwise it is the interaction's own response, or the message that was tapped."""

    async def edit(self, message: Message) -> None:
        await self.token.sender.send(message, self.edit_exactly)

    async def delete(self) -> bool:
        """Returns whether it is known to be gone."""
        try:
            await self.delete_or_raise()
        except Undelivered:
            return False
        return True

    async def edit_exactly(self, rendering: Rendering) -> None:
        interaction, fields = self.token.interaction, rendering.for_editing(was_v2=True)
        with as_undelivered():
            if self.is_follow_up and self.message_id:
                await interaction.followup.edit_message(self.message_id, **fields)
            else:
                await interaction.edit_original_response(**fields)

    async def delete_or_raise(self) -> None:
        interaction = self.token.interaction
        with as_undelivered():
            if self.is_follow_up and self.message_id:
                await interaction.followup.delete_message(self.message_id)
            else:
                await interaction.delete_original_response()
