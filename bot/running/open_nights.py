"""Every open night, and the one door for changing any of them: lock, decide, save."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from bot.nights import rounds
from bot.nights.night import Night, Phase
from bot.nights.refusals import NightRefused, WhyNot
from bot.running.background import Locks
from bot.running.clock import Clock
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.nights import archive_night, save_night, with_people

log = logging.getLogger(__name__)

Which = Callable[[Night], bool]


class Watcher(Protocol):
    def poke(self, night_id: int) -> None: ...


class OpenNights:
    def __init__(self, database: Database, time: Clock) -> None:
        self.watchers: list[Watcher] = []
        self._database, self._time = database, time
        self._nights: dict[int, Night] = {}
        self._zero: dict[int, float] = {}
        """For each night that is online, the steady time at which its own clock read zero."""
        self._locks = Locks()

    def get(self, night_id: int) -> Night | None:
        night = self._nights.get(night_id)
        return night and self._up_to_now(night)

    def at(self, channel_id: int) -> Night | None:
        here = self.where(lambda each: each.channel_id == channel_id)
        return next((each for each in here if each.phase is not Phase.OVER), None)

    def where(self, which: Which) -> list[Night]:
        return [self._up_to_now(each) for each in self._nights.values() if which(each)]

    def is_online(self, night_id: int) -> bool:
        return night_id in self._zero

    async def open(self, night: Night) -> Night:
        async with self._locks[night.channel_id]:
            if self.at(night.channel_id):
                raise NightRefused(WhyNot.CHANNEL_TAKEN)
            await save_night(self._database, None, night)
            log.info("night %d: opened in channel %d", night.id, night.channel_id)
            self._zero[night.id] = self._time.steady() - night.now
            return self._hold(self._up_to_now(night))

    async def change(self, night: Night, change: Callable[[Night], Night]) -> Night:
        """Applies a change to the night as it now is. If this raises, nothing has changed."""
        async with self._locks[night.channel_id]:
            if not (held := self._nights.get(night.id)):
                raise NightRefused(WhyNot.OVER)
            # Another process may have erased someone.
            before = self._up_to_now(await with_people(self._database, held))
            after = change(before)
            if after != held:
                after = after.with_board(changes=after.board.changes + 1)
            await save_night(self._database, before, after)
            return self._hold(after)

    async def release(self, night: Night) -> None:
        """Lets go of a night that is decided, and has nothing more to tell."""
        async with self._locks[night.channel_id]:
            if held := self._nights.get(night.id):
                await archive_night(self._database, held)
                log.info("night %d: over", night.id)
                del self._nights[night.id]
                self._zero.pop(night.id, None)
                self._tell(night.id)

    async def abandon(self, which: Which) -> None:
        """Ends nights that have nowhere left to speak."""
        for night in self.where(which):
            # If this is not saved, the night finds out at its next post.
            with suppress(NightRefused, StorageError):
                await self.change(night, rounds.end)

    def take_in(self, stored: Iterable[Night]) -> None:
        """Their clocks stand still until `come_online`."""
        for night in stored:
            self._hold(night)

    def go_offline(self, which: Which) -> None:
        for night in self.where(which):
            self._zero.pop(night.id, None)
            self._hold(night)

    def come_online(self, which: Which) -> None:
        for night in self.where(lambda each: each.id not in self._zero and which(each)):
            self._zero[night.id] = self._time.steady() - night.now
            # Its countdown has run on while its clock stood still.
            self._hold(night.with_board(changes=night.board.changes + 1))

    async def close(self) -> None:
        """Stores how long each clock has run, so that a restart takes up from there."""
        with suppress(StorageError):
            for night in self.where(lambda _: True):
                await save_night(self._database, night, night)

    def _up_to_now(self, night: Night) -> Night:
        zero = self._zero.get(night.id)
        now = night.now if zero is None else self._time.steady() - zero
        return replace(night, now=now, unix_time=self._time.unix())

    def _hold(self, night: Night) -> Night:
        self._nights[night.id] = night
        self._tell(night.id)
        return night

    def _tell(self, night_id: int) -> None:
        for watcher in self.watchers:
            watcher.poke(night_id)
