"""Gets a message through in the best form that Discord will take."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Executor
from typing import TypeVar

import discord

from bot.delivery.transport.errors import describe, is_about_the_content
from bot.delivery.transport.render import Rendering
from bot.display.layout import Message, Picture, picture_of

log = logging.getLogger(__name__)

T = TypeVar("T")


class Sender:
    def __init__(self, painter: Executor) -> None:
        self._painter = painter
        self._edits_keep_pictures = True
        """Discord does not document that for a card, so it is believed until it fails."""

    async def send(
        self,
        message: Message,
        request: Callable[[Rendering], Awaitable[T]],
        *,
        pictures: bool = True,
        attached: Picture | None = None,
    ) -> tuple[T, Picture | None]:
        """Also returns the picture that the message now has. `attached` is the one that it had."""
        picture, refusal = picture_of(message) if pictures else None, None
        could_not_keep = False
        async for rendering in self._renderings(message, picture, attached):
            try:
                sent = await request(rendering)
            except discord.HTTPException as error:
                upload_refused = rendering.has_picture and error.status == 403
                if not upload_refused and not is_about_the_content(error):
                    raise
                # Its text names the fields at fault, and quotes none.
                log.warning("Discord refused a layout (%s): %s", describe(error), error.text)
                refusal, could_not_keep = error, rendering.keeps_picture
                continue
            if could_not_keep and rendering.image:
                self._edits_keep_pictures = False
            return sent, picture if rendering.has_picture else None
        assert refusal
        raise refusal

    async def _renderings(
        self, message: Message, picture: Picture | None, attached: Picture | None
    ) -> AsyncIterator[Rendering]:
        if picture and picture == attached and self._edits_keep_pictures:
            yield Rendering(message, keeps_picture=True)
        if picture and (image := await self._paint(picture)):
            yield Rendering(message, image)
        yield Rendering(message)
        if message.tone:
            yield Rendering(message, plain=True)
        yield Rendering(message, plain=True, controls=False)

    async def _paint(self, picture: Picture) -> bytes | None:
        try:
            if picture.quick:
                return picture.draw()
            return await asyncio.get_running_loop().run_in_executor(self._painter, picture.draw)
        except Exception:
            # The text says all that the picture would, and a table must not stall for want of it.
            log.exception("%s could not be drawn", picture.name)
            return None
