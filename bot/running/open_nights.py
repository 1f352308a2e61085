"""Every open night, and the one way to change any of them: lock, decide, save."""

import logging
from collections.abc import Callable
from contextlib import suppress

from bot.config.timings import NightTimings
from bot.nights import rounds
from bot.nights.night import Night, Phase
from bot.running.open_items import OpenItems
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.nights import archive_night, load_open_nights, save_night, with_people
from bot.tables.refusals import Refusal, Refused

log = logging.getLogger(__name__)


class OpenNights(OpenItems[Night]):
    def __init__(self, database: Database, runtime: Runtime, timings: NightTimings) -> None:
        super().__init__("night", runtime)
        self._database, self.timings = database, timings

    async def load(self) -> None:
        self._take_in(await load_open_nights(self._database, self.timings))

    def at(self, channel_id: int) -> Night | None:
        here = self.where(lambda each: each.channel_id == channel_id)
        return next((each for each in here if each.phase is not Phase.OVER), None)

    def around(self, channel_id: int) -> Night | None:
        """The night in this channel, or the one whose finished game was in this thread."""
        for night in self._items.values():
            threads = (match.thread_id for match in night.matches if match.is_settled)
            if night.phase is not Phase.OVER and channel_id in (night.channel_id, *threads):
                return self.up_to_now(night)
        return None

    async def open(self, night: Night) -> Night:
        async with self._locks[night.channel_id]:
            if self.at(night.channel_id):
                raise Refused(Refusal.NIGHT_IN_CHANNEL)
            await save_night(self._database, None, night)
            log.info("night %d: opened in channel %d", night.id, night.channel_id)
            self._start_clock(night)
            return self._hold(self.up_to_now(night))

    async def change(self, night: Night, change: Callable[[Night], Night]) -> Night:
        """Applies a change to the night as it now is. If this raises, nothing has changed."""
        async with self._locks[night.channel_id]:
            if not (held := self.peek(night.id)):
                raise Refused(Refusal.NIGHT_OVER)
            with self._saving(held):
                # Another process may have erased someone.
                before = self.up_to_now(await with_people(self._database, held))
                after = change(before)
                if after != held:
                    after = after.newer()
                await save_night(self._database, before, after)
            return self._hold(after)

    async def release(self, night: Night) -> None:
        """Lets go of a night that is decided, and has nothing more to tell."""
        async with self._locks[night.channel_id]:
            if held := self.peek(night.id):
                await archive_night(self._database, held)
                log.info("night %d: over", night.id)
                self._drop(night.id)

    async def abandon(self, which: Callable[[Night], bool]) -> None:
        """Ends nights whose channel is gone."""
        for night in self.where(which):
            # If this is not saved, the night finds out at its next post.
            with suppress(Refused, StorageError):
                await self.change(night, rounds.end)

    async def close(self) -> None:
        """Stores how long each clock has run, so that a restart takes up from there."""
        with suppress(StorageError):
            for night in self.where(lambda _: True):
                await save_night(self._database, night, night)

    async def _retry(self, item_id: int) -> None:
        await self.change(self._items[item_id], Night.newer)
