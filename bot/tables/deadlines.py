"""When a table acts by itself, and what it does then. Deadlines follow from the table."""

from dataclasses import replace

from bot.config.tuning import Idle
from bot.tables import turns
from bot.tables.events import TableEventKind
from bot.tables.players import Caller
from bot.tables.refusals import Refusal, Refused
from bot.tables.stopping import vote_life
from bot.tables.table import Stage, Table

_ROUNDING = 0.001


def deadline(table: Table) -> float | None:
    """When the table next acts by itself, on its own clock."""
    if table.stage is Stage.CLOSED:
        return None
    due = (_end_of_the_wait(table), *(when + vote_life(table) for _, when in table.stop_votes))
    return min((when for when in due if when is not None), default=None)


def _end_of_the_wait(table: Table) -> float | None:
    # Nobody is late for a turn that they never heard of.
    if table.ping_pending and table.person_to_move:
        return None
    if table.computer_to_move:
        return table.since + (0 if table.standing_in else table.timings.computers_pause)
    ends = _reminder(table) or turn_ends(table)
    return table.since + _idle(table).closed if ends is None else ends


def turn_ends(table: Table) -> float | None:
    seconds = table.setup.turn_seconds
    return table.since + seconds if seconds and table.person_to_move else None


def _reminder(table: Table) -> float | None:
    ends, seconds = turn_ends(table), _slow_turn(table)
    if ends is None or not seconds or table.reminded:
        return None
    return ends - seconds * table.timings.left_at_reminder


def _slow_turn(table: Table) -> float:
    """A turn's length in a slow game, and otherwise 0."""
    seconds = table.setup.turn_seconds or 0
    return seconds if seconds >= table.timings.slow_turn else 0


def _is_due(table: Table) -> bool:
    due = _end_of_the_wait(table)
    return due is not None and table.now >= due - _ROUNDING


def expire(table: Table) -> Table:
    """Gives up on whoever the table was waiting for. A slow game reminds them first."""
    if any(table.now >= when + vote_life(table) - _ROUNDING for _, when in table.stop_votes):
        table = replace(table, stop_votes=table.stop_votes[1:])
        table = table if table.stop_votes else table.with_event(TableEventKind.VOTE_LAPSED)
    # Someone may have moved while the timer waited for the lock.
    if not _is_due(table) or table.computer_to_move:
        return table
    if _reminder(table) and table.now < (turn_ends(table) or 0):
        return replace(table, ping_number=table.ping_number + 1, reminded=True)
    if table.person_to_move and table.setup.turn_seconds:
        return turns.time_out(table, table.person_to_move, TableEventKind.TIMED_OUT)
    return table.closed(TableEventKind.IDLE)


def delivered(table: Table, ping_number: int) -> Table:
    """Starts a turn's clock, now that its player has been told."""
    if table.ping_pending and ping_number == table.ping_number:
        return replace(table, ping_pending=False, since=table.now)
    return table


def skip(table: Table, caller: Caller) -> Table:
    """With the clock off, has an idle turn played by the stand-in."""
    table.view_for(caller.id)
    if table.stage is Stage.PAUSED:
        raise Refused(Refusal.PAUSED)
    if table.setup.turn_seconds:
        raise Refused(Refusal.CLOCK_IS_ON)
    idle = table.person_to_move
    if not idle or table.ping_pending or table.now - table.since < table.timings.skip - _ROUNDING:
        raise Refused(Refusal.TOO_SOON_TO_SKIP)
    return turns.time_out(table, idle, TableEventKind.SKIPPED)


def make_way(table: Table) -> Table:
    """Closes an abandoned table so that a new one can open."""
    idle = table.now - table.since > _idle(table).replaced and turn_ends(table) is None
    if not idle and not is_abandoned(table):
        raise Refused(Refusal.CHANNEL_TAKEN)
    return table.closed(TableEventKind.REPLACED)


def is_abandoned(table: Table) -> bool:
    return table.stage is Stage.PAUSED and not table.present


def _idle(table: Table) -> Idle:
    if table.stage is Stage.LOBBY:
        return Idle(*(max(wait, _slow_turn(table)) for wait in table.timings.idle_lobby))
    return table.timings.idle_pause if table.stage is Stage.PAUSED else table.timings.idle_turn
