"""When a table acts by itself, and what it does then. Deadlines follow from the table."""

from bot.config.timings import ROUNDING, Idle
from bot.tables import by_post, turns
from bot.tables.events import TableEventKind
from bot.tables.players import Caller
from bot.tables.refusals import Refusal, Refused
from bot.tables.stopping import playing_on, vote_life
from bot.tables.table import Stage, Table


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
    return _reminder(table) or _time_is_up(table)


def _time_is_up(table: Table) -> float:
    return _known_end(table) or table.since + _idle(table).closed


def _known_end(table: Table) -> float | None:
    """A table that will move on by itself at a known time is not idle."""
    return turn_ends(table) or by_post.pause_ends(table)


def turn_ends(table: Table) -> float | None:
    seconds, mover = table.setup.turn_seconds, table.person_to_move
    return table.since + seconds + by_post.bank(table, mover) if seconds and mover else None


def _reminder(table: Table) -> float | None:
    """An idle lobby has one, and so does each turn of a slow game."""
    has_one = table.stage is Stage.LOBBY or (_slow_turn(table) and table.person_to_move)
    return _last_stretch(table) if has_one and not table.reminded else None


def _last_stretch(table: Table) -> float:
    ends = _time_is_up(table)
    return ends - (ends - table.since) * table.timings.left_at_reminder


def is_closing_soon(table: Table) -> bool:
    """Whether a lobby has had its reminder, and nobody has done anything since."""
    idle = table.now >= _last_stretch(table) - ROUNDING
    return table.stage is Stage.LOBBY and table.reminded and idle


def closes_in(table: Table) -> float:
    """The seconds that a lobby has left, if it stays idle."""
    return _time_is_up(table) - table.now


def _slow_turn(table: Table) -> float:
    """A turn's length in a slow game, and otherwise 0."""
    seconds = table.setup.turn_seconds or 0
    return seconds if seconds >= table.timings.slow_turn else 0


def _is_due(table: Table) -> bool:
    due = _end_of_the_wait(table)
    return due is not None and table.now >= due - ROUNDING


def expire(table: Table) -> Table:
    """Gives up on whoever the table was waiting for. A reminder may come first."""
    if any(table.now >= when + vote_life(table) - ROUNDING for _, when in table.stop_votes):
        table = table._replace(stop_votes=table.stop_votes[1:])
        table = table if table.stop_votes else table.with_event(TableEventKind.VOTE_LAPSED)
    # Someone may have moved while the timer waited for the lock.
    if not _is_due(table) or table.computer_to_move:
        return table
    if _reminder(table) and table.now < _time_is_up(table):
        return table._replace(ping_number=table.ping_number + 1, reminded=True)
    if table.person_to_move and table.setup.turn_seconds:
        return turns.time_out(table, table.person_to_move, TableEventKind.TIMED_OUT)
    if by_post.pause_ends(table):
        return playing_on(table.with_event(TableEventKind.PAUSE_OVER))
    return table.closed(TableEventKind.IDLE)


def delivered(table: Table, ping_number: int) -> Table:
    """Starts a turn's clock, now that its player has been told."""
    if table.ping_pending and ping_number == table.ping_number:
        return table._replace(ping_pending=False, since=table.now)
    return table


def skip(table: Table, caller: Caller) -> Table:
    """With the clock off, has an idle turn played by the stand-in."""
    table.check_dealt_in(caller.id)
    if table.stage is Stage.PAUSED:
        raise Refused(Refusal.PAUSED)
    if table.setup.turn_seconds:
        raise Refused(Refusal.CLOCK_IS_ON)
    idle = table.person_to_move
    if not idle or not table.is_held_up:
        raise Refused(Refusal.TOO_SOON_TO_SKIP)
    return turns.time_out(table, idle, TableEventKind.SKIPPED)


def make_way(table: Table) -> Table:
    """Closes an abandoned table so that a new one can open."""
    idle = table.now - table.since > _idle(table).replaced and not _known_end(table)
    if not idle and not is_abandoned(table):
        raise Refused(Refusal.CHANNEL_TAKEN)
    return table.closed(TableEventKind.REPLACED)


def is_abandoned(table: Table) -> bool:
    return table.stage is Stage.PAUSED and not table.present


def _idle(table: Table) -> Idle:
    if table.stage is Stage.LOBBY:
        replaced, closed = (max(wait, _slow_turn(table)) for wait in table.timings.idle_lobby)
        return Idle(replaced, closed + table.timings.bank * table.setup.by_post)
    return table.timings.idle_pause if table.stage is Stage.PAUSED else table.timings.idle_turn
