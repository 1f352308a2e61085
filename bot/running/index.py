"""Finds open tables by channel, server and person, without looking through them all."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.config.limits import Limits
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table


class Index:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.by_channel: dict[int, int] = {}
        self.by_person: dict[int, list[int]] = {}
        """The tables that hold someone's id, seated or not."""
        self._seats: Counter[int] = Counter()
        self._in_server: Counter[int] = Counter()

    def has_room_for(self, user_id: int) -> bool:
        return self._seats[user_id] < self._limits.tables_a_person

    @contextmanager
    def reserving(self, before: Table | None, after: Table) -> Iterator[None]:
        """Checks the limits, and holds the places while they are saved, against a burst."""
        arrivals = _seated(after) - _seated(before)
        if not all(map(self.has_room_for, arrivals)):
            raise Refused(Refusal.TOO_MANY_TABLES, n=self._limits.tables_a_person)
        if (
            not before
            and _server(after)
            and self._in_server[after.guild_id] >= self._limits.tables_a_server
        ):
            raise Refused(Refusal.SERVER_FULL, n=self._limits.tables_a_server)
        servers = set() if before else _server(after)
        _count(self._seats, arrivals, set())
        _count(self._in_server, servers, set())
        try:
            yield
        finally:
            _count(self._seats, set(), arrivals)
            _count(self._in_server, set(), servers)

    def update(self, table_id: int, before: Table | None, after: Table | None) -> None:
        if before and after and _indexed(before) == _indexed(after):
            return
        _count(self._seats, _seated(after), _seated(before))
        _count(self._in_server, _server(after), _server(before))
        if before and self.by_channel.get(before.channel_id) == table_id:
            del self.by_channel[before.channel_id]
        if after and _server(after):
            self.by_channel[after.channel_id] = table_id
        knew, knows = (table.involved if table else set() for table in (before, after))
        for user_id in knows - knew:
            self.by_person.setdefault(user_id, []).append(table_id)
        for user_id in knew - knows:
            self.by_person[user_id].remove(table_id)
            if not self.by_person[user_id]:
                del self.by_person[user_id]


def _indexed(table: Table) -> tuple[object, ...]:
    """All that the index depends on. Most changes leave it as it was."""
    return table.stage, table.channel_id, [each.id for each in table.people], table.involved


def _seated(table: Table | None) -> set[int]:
    return {each.id for each in table.people} if _server(table) and table else set()


def _server(table: Table | None) -> set[int]:
    """Private tables are bounded by their kinds, and count against no limit."""
    counts = table is not None and table.stage is not Stage.CLOSED and not table.mode.private
    return {table.guild_id} if table and counts else set()


def _count(counter: Counter[int], now: set[int], before: set[int]) -> None:
    counter.update(now - before)
    for key in before - now:
        counter[key] -= 1
        if not counter[key]:
            del counter[key]
