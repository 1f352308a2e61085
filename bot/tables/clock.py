"""When a table acts by itself, and what it does then. Deadlines follow from the stored table."""

from dataclasses import replace

from bot.tables import turns
from bot.tables.news import Happening, Told
from bot.tables.players import Caller
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage, Table

MINUTE, DAY = 60, 24 * 3600

COMPUTERS_THINK = 1.0
SKIP_AFTER = 10 * MINUTE
_REPLACED_AFTER = {Stage.LOBBY: 10 * MINUTE, Stage.PAUSED: DAY, Stage.PLAYING: DAY}
_CLOSED_AFTER = {Stage.LOBBY: 30 * MINUTE, Stage.PAUSED: 3 * DAY, Stage.PLAYING: 7 * DAY}


def due(table: Table) -> float | None:
    """Nothing falls due while there is news to tell: nobody is late for a turn they never saw."""
    if table.has_news or table.stage is Stage.CLOSED:
        return None
    if table.stage is Stage.PLAYING and not table.awaiting:
        return table.since + COMPUTERS_THINK
    return turn_ends(table) or table.since + _CLOSED_AFTER[table.stage]


def turn_ends(table: Table) -> float | None:
    return table.since + table.setup.clock if table.awaiting and table.setup.clock else None


def expire(table: Table) -> Table:
    # Someone may have moved while the timer waited for the lock.
    if (deadline := due(table)) is None or table.now < deadline:
        return table
    if table.stage is Stage.PLAYING and not table.awaiting:
        return turns.run_computers(table)
    if table.awaiting and table.setup.clock:
        return turns.time_out(table, table.awaiting)
    return table.closed(Happening.IDLE)


def skip(table: Table, caller: Caller) -> Table:
    """With the clock off, has an idle turn played by the stand-in."""
    table.view_for(caller.id)
    if table.stage is Stage.PAUSED:
        raise Refused(Why.PAUSED)
    if table.setup.clock:
        raise Refused(Why.CLOCK_IS_ON)
    if not table.awaiting or table.is_calling or table.now - table.since < SKIP_AFTER:
        raise Refused(Why.TOO_SOON_TO_SKIP)
    return turns.time_out(table, table.awaiting, Happening.SKIPPED)


def make_way(table: Table) -> Table:
    """Closes an abandoned table so that a new one can open."""
    idle = table.now - table.since > _REPLACED_AFTER[table.stage] and not turn_ends(table)
    if table.present and not idle:
        raise Refused(Why.CHANNEL_TAKEN)
    return table.closed(Happening.REPLACED)


def after_telling(table: Table, told: Told) -> Table:
    """A turn's clock starts when its message has gone out."""
    since = table.now if table.told.calls < told.calls == table.calls else table.since
    return replace(table, news=table.news[told.news - table.told.news :], told=told, since=since)


def after_downtime(table: Table, now: float) -> Table:
    return replace(table, since=table.since + max(0, now - table.now), now=now)
