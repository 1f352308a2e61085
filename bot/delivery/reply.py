"""The answer to one interaction: in time, and never public by accident."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot.config.tuning import Timings
from bot.delivery.errors import UNDELIVERED, describe
from bot.delivery.render import Painter, for_editing, for_sending
from bot.display import pages
from bot.display.layout import Message, Public
from bot.language.words import Words
from bot.running.background import Background

log = logging.getLogger(__name__)


class Reply:
    """Its methods never raise for Discord's sake: a move stands whether or not it is answered."""

    def __init__(
        self,
        interaction: discord.Interaction,
        words: Words,
        painter: Painter,
        background: Background,
        timings: Timings,
    ) -> None:
        self._words, self._painter, self._timings = words, painter, timings
        self.usable = True
        self.answered = False
        self._interaction = interaction
        self._thinking = False
        self._in_turn = asyncio.Lock()
        self._watchdog = asyncio.get_running_loop().call_later(
            timings.acknowledge, lambda: background.start("acknowledging", self._acknowledge())
        )

    async def private(self, message: Message) -> None:
        files = await self._files_of(message)
        await self._deliver(lambda: self._send(message, files, ephemeral=True))

    async def public(self, message: Public) -> bool:
        files = await self._files_of(message)
        return await self._deliver(lambda: self._send(message, files, ephemeral=False))

    async def update(self, message: Public) -> None:
        """Rewrites the message that was tapped. It must come before any other answer."""
        files = await self._files_of(message)
        await self._deliver(lambda: self._edit(message, files))

    async def show(self, message: Message, *, same_picture: bool = False) -> None:
        """Answers privately: in place if the tap was on a private message, or else in a new one."""
        tapped = self._interaction.message
        if tapped and tapped.flags.ephemeral and not self.answered:
            files = None if same_picture else await self._files_of(message)
            await self._deliver(lambda: self._edit(message, files))
        else:
            await self.private(message)

    async def _acknowledge(self) -> None:
        async def defer() -> None:
            if not self._interaction.response.is_done():
                # A tap is acknowledged silently. A command shows a private "thinking".
                self._thinking = self._interaction.message is None
                await self._interaction.response.defer(ephemeral=True, thinking=self._thinking)

        await self._deliver(defer, answers=False)

    async def _files_of(self, message: Message) -> list[discord.File]:
        """Drawn before the reply takes its turn, so that a slow picture cannot delay a defer."""
        allowed = self._interaction.app_permissions.attach_files
        return await self._painter.files_of(message, pictures=allowed)

    async def _send(self, message: Message, files: list[discord.File], *, ephemeral: bool) -> None:
        if self._thinking:
            # The placeholder is private, and would swallow the first follow-up.
            done = pages.done(self._words)
            await (self._edit(message, files) if ephemeral else self._edit(done, None))
            self._thinking = False
            if ephemeral:
                return
        sent = for_sending(message, files)
        if self._interaction.response.is_done():
            await self._interaction.followup.send(ephemeral=ephemeral, **sent)
        else:
            await self._interaction.response.send_message(ephemeral=ephemeral, **sent)

    async def _edit(self, message: Message, files: list[discord.File] | None) -> None:
        if self._interaction.response.is_done():
            await self._interaction.edit_original_response(**for_editing(message, files))
        else:
            await self._interaction.response.edit_message(**for_editing(message, files))

    async def _deliver(self, send: Callable[[], Awaitable[None]], *, answers: bool = True) -> bool:
        async with self._in_turn:
            if not self.usable:
                return False
            try:
                async with asyncio.timeout(self._timings.reply_patience):
                    await send()
            except UNDELIVERED as error:
                log.warning(
                    "channel %s: no reply: %s", self._interaction.channel_id, describe(error)
                )
                self.usable = isinstance(error, discord.HTTPException) and error.status != 404
                return False
            finally:
                self._watchdog.cancel()
            self.answered |= answers
            return True
