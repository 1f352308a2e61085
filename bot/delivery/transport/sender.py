"""Gets a message through in the best form that Discord will take."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor
from typing import TypeVar

from bot.delivery.transport.emojis import Emojis
from bot.delivery.transport.render import Rendering, can_use_emojis
from bot.display.layout import Message, picture_of
from bot.running.errors import Undelivered

log = logging.getLogger(__name__)

T = TypeVar("T")


class Sender:
    def __init__(self, emojis: Emojis, painter: Executor) -> None:
        self.emojis, self._painter = emojis, painter

    async def send(self, message: Message, request: Callable[[Rendering], Awaitable[T]]) -> T:
        refusal = None
        for rendering in self._renderings(message, await self._paint(message)):
            try:
                return await request(rendering)
            except Undelivered as error:
                upload_refused = rendering.image and error.status == 403
                if not upload_refused and not error.is_about_the_content:
                    raise
                # The error's text names the fields at fault, and never quotes their values.
                log.warning("Discord refused a layout (%s): %s", error, error.text)
                refusal = error
        assert refusal
        raise refusal

    def _renderings(self, message: Message, image: bytes | None) -> Iterator[Rendering]:
        if can_use_emojis(message, self.emojis.by_mark):
            yield Rendering(message, self.emojis.by_mark, image)
        if image:
            yield Rendering(message, image=image)
        yield Rendering(message)
        if message.tone:
            yield Rendering(message, plain=True)
        yield Rendering(message, plain=True, controls=False)

    async def _paint(self, message: Message) -> bytes | None:
        if not (picture := picture_of(message)):
            return None
        try:
            return await asyncio.get_running_loop().run_in_executor(self._painter, picture.draw)
        except Exception:
            # The text says all that the picture would, and so the message goes without it.
            log.exception("%s could not be drawn", picture.name)
            return None
