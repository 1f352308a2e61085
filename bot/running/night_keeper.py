"""Moves each night on: deals its tables, takes in their scores, and keeps to its deadlines.

Every step is worked out afresh from what is stored, so one that a crash cut short is just redone.
"""

import logging
from contextlib import suppress
from functools import partial
from random import Random

from bot.nights import games, rounds
from bot.nights.night import MatchStage, Night, NightMatch, Phase
from bot.running.open_nights import OpenNights
from bot.running.open_tables import OpenTables
from bot.running.reconciler import Reconciler
from bot.running.runtime import Runtime
from bot.running.timekeeper import UntilHeard
from bot.storage.database import Database
from bot.storage.queries.nights import load_night_scores, with_people
from bot.storage.queries.preferences import load_preferences
from bot.tables.events import TableEventKind
from bot.tables.players import Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table

log = logging.getLogger(__name__)


class NightKeeper:
    def __init__(
        self,
        nights: OpenNights,
        tables: OpenTables,
        database: Database,
        shuffler: Random,
        until_heard: UntilHeard,
        runtime: Runtime,
    ) -> None:
        self._nights, self._tables = nights, tables
        self._database, self._shuffler = database, shuffler
        self._last_seen: dict[int, Table] = {}
        """Each is kept until it is settled, since a table whose thread is deleted has no result."""
        self._until_heard, self._checkpoint = until_heard, runtime.timings.checkpoint
        self._reconciler = Reconciler(
            "the next step of night {}", runtime, due_in=self._due_in, step=self._step
        )

    def night_changed(self, night_id: int) -> None:
        self._reconciler.wake(night_id)

    def table_changed(self, table_id: int) -> None:
        current = self._tables.peek(table_id)
        table = current or self._last_seen.pop(table_id, None)
        if not table or not table.night_id or not (night := self._nights.peek(table.night_id)):
            return
        if any(match.thread_id == table_id for match in night.unsettled):
            self._last_seen[table_id] = table
            if not current or current.stage is Stage.CLOSED:
                self._reconciler.wake(night.id)

    def _due_in(self, night_id: int) -> float | None:
        night = self._nights.get(night_id)
        if not night or not self._nights.is_running(night_id):
            return None
        if any(self._needs_tending(night, match) for match in night.unsettled):
            return 0
        if (due := rounds.deadline(night)) is None:
            return None
        last_change = self._nights.peek(night_id) or night
        return min(due, last_change.now + self._checkpoint) - night.now

    async def _step(self, night_id: int) -> None:
        night = self._nights.get(night_id)
        assert night
        if rounds.is_due(night):
            await self._until_heard(night.guild_id)
            if not self._nights.is_running(night_id):
                return
        # This saves the clock too, so that a crash sets it back by little.
        night = await self._nights.change(night, self._moved_on)
        for match in night.unsettled:
            if (now := self._nights.peek(night.id)) and self._needs_tending(now, match):
                await self._tend(now, match)

    def _moved_on(self, night: Night) -> Night:
        needed = max((self._time_needed(night, match) for match in night.unsettled), default=0)
        return rounds.expire(rounds.allowing(night, needed), self._shuffler)

    def _time_needed(self, night: Night, match: NightMatch) -> float:
        """A round waits for a table that Discord is slow to open, but not for one it refuses."""
        if table := self._in_play(match):
            return self._tables.up_to_now(table).time_left or 0
        return 0 if night.hindered or match.stage is MatchStage.DEALT else night.time_limit

    def _needs_tending(self, night: Night, match: NightMatch) -> bool:
        ended = match.stage is MatchStage.DEALT and not self._in_play(match)
        return ended or match.stage is MatchStage.CALLED or _must_stop(night)

    def _in_play(self, match: NightMatch) -> Table | None:
        table = self._tables.peek(match.thread_id)
        return table if table and table.stage is not Stage.CLOSED else None

    async def _tend(self, night: Night, match: NightMatch) -> None:
        if (table := self._in_play(match)) and _must_stop(night):
            with suppress(Refused):  # It has just ended by itself.
                await self._tables.change(table, partial(_stopped, night))
        elif table:
            await self._nights.change(
                night, lambda now: now.with_match(match, stage=MatchStage.DEALT)
            )
            return
        scores = await load_night_scores(self._database, match.thread_id)
        seen = self._last_seen.get(match.thread_id)
        undealt = match.stage is MatchStage.CALLED and not (scores or seen or _must_stop(night))
        if undealt and await self._deal(night, match):
            return
        missing = games.missing(seen) if seen else ()
        await self._nights.change(night, lambda now: rounds.settle(now, match, scores, missing))
        self._last_seen.pop(match.thread_id, None)

    async def _deal(self, night: Night, match: NightMatch) -> bool:
        """Returns False if the match cannot be played."""
        people = [
            Person(who.user_id, who.name, await load_preferences(self._database, who.user_id))
            for who in (await with_people(self._database, night)).people_at(match).values()
            if self._tables.has_room_for(who.user_id)
        ]
        if not people:
            return False
        try:
            await self._tables.open(
                games.deal(night, match, people, self._shuffler, self._tables.timings)
            )
        except Refused as refusal:
            if refusal.why is not Refusal.CHANNEL_TAKEN:
                return False
            await self._nights.change(night, partial(rounds.begin_again, match=match))
        return True


def _must_stop(night: Night) -> bool:
    return night.phase is Phase.OVER or rounds.is_due(night)


def _stopped(night: Night, table: Table) -> Table:
    try:
        return games.call_off(table) if night.phase is Phase.OVER else games.call_time(table)
    except Exception:
        log.exception("table %d: time could not be called", table.id)
        return table.closed(TableEventKind.BROKEN)
