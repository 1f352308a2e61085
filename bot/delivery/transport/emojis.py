"""The cards, as the application's own emojis. They are uploaded once, and found again by name."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

import discord

from bot.delivery.transport.rate_limiter import RateLimiter
from bot.display.cards import FACES
from bot.display.pictures.cards import draw_card
from bot.running.errors import Undelivered

log = logging.getLogger(__name__)


async def find_emojis(client: discord.Client) -> dict[str, str]:
    """The emoji for each card's mark, of those that have been uploaded."""
    by_name = {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}
    return {mark: by_name[face.name] for mark, face in FACES.items() if face.name in by_name}


class Emojis:
    def __init__(
        self, client: discord.Client, limiter: RateLimiter, painter: Executor, *, uploads: bool
    ) -> None:
        """Of several processes only one uploads, and the others wait for it."""
        self._client, self._limiter = client, limiter
        self._painter, self._uploads = painter, uploads
        self.by_mark: dict[str, str] = {}
        self._announced: dict[str, str] = {}
        self._watchers: list[Callable[[], None]] = []

    def on_change(self, *watchers: Callable[[], None]) -> None:
        """Each is called when there is a whole set of emojis that differs from the last."""
        self._watchers += watchers

    async def find(self) -> None:
        self.by_mark = await self._limiter.request(partial(find_emojis, self._client))

    async def fetch(self) -> None:
        """Finds the emojis, and uploads any that are missing. Raises `Undelivered`."""
        await self.find()
        if missing := [mark for mark in FACES if mark not in self.by_mark]:
            await self._upload(missing)
        if self.by_mark != self._announced:
            self._announced = dict(self.by_mark)
            for watcher in self._watchers:
                watcher()

    async def _upload(self, missing: list[str]) -> None:
        client, loop = self._client, asyncio.get_running_loop()
        if not self._uploads:
            raise Undelivered("the process with shard 0 has yet to upload them")
        for mark in missing:
            image = await loop.run_in_executor(self._painter, draw_card, FACES[mark])
            upload = partial(client.create_application_emoji, name=FACES[mark].name, image=image)
            self.by_mark[mark] = str(await self._limiter.request(upload))
        log.info("%d card emojis were uploaded", len(missing))
