"""The hourly sweep: posts the announcements that are due, and erases what has expired."""

import logging
from collections.abc import Collection

import discord

from bot.config.timings import MINUTE, ROUNDING
from bot.delivery.announcer import Announcer
from bot.delivery.pings.allowances import Allowances
from bot.running.reconciler import Chore
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.queries import erasure
from bot.storage.queries.uptime import note_running

log = logging.getLogger(__name__)

_CLOCK_DRIFT = 5 * MINUTE


class Sweep:
    """What it does cannot be undone, so two readings of the clock, well apart, must agree first."""

    def __init__(
        self,
        client: discord.Client,
        connected: Collection[int],
        announcer: Announcer,
        allowances: Allowances,
        database: Database,
        runtime: Runtime,
        every: float,
    ) -> None:
        self._client, self._announcer, self._database = client, announcer, database
        self._connected, self._clock, self._every = connected, runtime.clock, every
        self._allowances = allowances
        self._chore = Chore("the hourly sweep", self._sweep, runtime, every)
        self._clock_offset = self._clock_trusted_at = 0.0

    def read_the_clock(self) -> None:
        """Takes the first reading. Call it as the bot starts."""
        self._clock_offset = self._clock.unix() - self._clock.steady()
        # A machine that has just started often has the wrong time, for a few minutes.
        self._clock_trusted_at = self._clock.steady() + self._every / 6

    def start(self) -> None:
        """Sweeps now, and from then on at each interval."""
        self._chore.start()

    async def _sweep(self) -> None:
        clock, database, now = self._clock, self._database, self._clock.unix()
        before, self._clock_offset = self._clock_offset, now - clock.steady()
        if abs(jump := self._clock_offset - before) > _CLOCK_DRIFT:
            log.warning("the clock has jumped by %d s, so the sweep is put off", jump)
            self._clock_trusted_at = clock.steady() + self._every
        else:
            await note_running(database, sorted(self._connected), now)
        if (wait := self._clock_trusted_at - clock.steady()) > ROUNDING:
            self._chore.start(after=wait)
            return
        self._allowances.sweep(now)
        await self._announcer.announce(now)
        await erasure.sweep_servers(database, {guild.id for guild in self._client.guilds}, now)
