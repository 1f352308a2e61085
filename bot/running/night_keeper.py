"""Moves each night on: deals its tables, takes in their scores, and keeps to its deadlines.

Every step is worked out afresh from what is stored, so one that a crash cut short is just redone.
"""

import logging
from contextlib import suppress
from functools import partial
from random import Random

from bot.nights import games, rounds
from bot.nights.night import Match, MatchStage, Night, Phase
from bot.running.background import Background
from bot.running.night_job import NightJob
from bot.running.open_nights import OpenNights
from bot.running.open_tables import OpenTables
from bot.storage.database import Database
from bot.storage.queries.night_scores import load_night_scores
from bot.storage.queries.nights import with_people
from bot.storage.queries.preferences import load_preferences
from bot.tables.events import TableEventKind
from bot.tables.outbox import OpenTable
from bot.tables.players import Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Kind, Stage, Table

log = logging.getLogger(__name__)


class NightKeeper(NightJob):
    def __init__(
        self,
        nights: OpenNights,
        tables: OpenTables,
        database: Database,
        background: Background,
        shuffler: Random,
    ) -> None:
        super().__init__("its next step", nights, background)
        self._tables, self._database, self._shuffler = tables, database, shuffler
        self._last_seen: dict[int, Table] = {}
        """Kept until it is settled, since a table whose thread is deleted leaves no result."""

    def changed(self, open_table: OpenTable) -> None:
        table = open_table.table
        if table.kind is Kind.NIGHT:
            self._last_seen[table.id] = table
            if table.stage is Stage.CLOSED:
                self._poke_night_of(table)

    def dropped(self, table_id: int) -> None:
        if (table := self._last_seen.get(table_id)) and not self._poke_night_of(table):
            del self._last_seen[table_id]

    def _poke_night_of(self, table: Table) -> bool:
        """Returns whether a night is waiting for this table."""
        night = self._nights.get(int(table.occasion)) if table.occasion.isdecimal() else None
        if not night or all(match.thread_id != table.id for match in night.unsettled):
            return False
        self.poke(night.id)
        return True

    def _wait(self, night: Night) -> float | None:
        if any(self._needs_tending(night, match) for match in night.unsettled):
            return 0
        due = rounds.deadline(night)
        return None if due is None else min(due - night.now, night.timings.night_checkpoint)

    async def _step(self, night: Night) -> None:
        for match in night.unsettled:
            if (now := self._nights.get(night.id)) and self._needs_tending(now, match):
                await self._tend(now, match)
        # This saves the clock too, so that a crash sets it back by little.
        await self._nights.change(night, partial(rounds.expire, rng=self._shuffler))

    def _needs_tending(self, night: Night, match: Match) -> bool:
        ended = match.step is MatchStage.DEALT and not self._in_play(match)
        return ended or match.step is MatchStage.CALLED or _must_stop(night)

    def _in_play(self, match: Match) -> Table | None:
        found = self._tables.get(match.thread_id)
        return found.table if found and found.table.stage is not Stage.CLOSED else None

    async def _tend(self, night: Night, match: Match) -> None:
        if (table := self._in_play(match)) and _must_stop(night):
            with suppress(Refused):  # It has just ended by itself.
                await self._tables.change(table, partial(_stopped, night))
        elif table:
            await self._nights.change(
                night, lambda now: now.with_match(match, step=MatchStage.DEALT)
            )
            return
        scores = await load_night_scores(self._database, match.thread_id)
        seen = self._last_seen.get(match.thread_id)
        undealt = match.step is MatchStage.CALLED and not (scores or seen or _must_stop(night))
        if undealt and await self._deal(night, match):
            return
        missing = games.missing(seen) if seen else ()
        await self._nights.change(night, lambda now: rounds.settle(now, match, scores, missing))
        self._last_seen.pop(match.thread_id, None)

    async def _deal(self, night: Night, match: Match) -> bool:
        """Returns False if the match cannot be played."""
        people = [
            Person(who.user_id, who.name, await load_preferences(self._database, who.user_id))
            for who in (await with_people(self._database, night)).people_at(match).values()
            if self._tables.has_room_for(who.user_id)
        ]
        if not people:
            return False
        try:
            await self._tables.open(games.deal(night, match, people, self._shuffler))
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
