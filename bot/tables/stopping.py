"""Pausing, resuming and stopping, and the host's switch for proven cards."""

from dataclasses import replace

from bot.tables import by_post
from bot.tables.events import TableEventKind
from bot.tables.players import Caller
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table


def check_impartial(table: Table, caller: Caller) -> None:
    """A night's table has no host. Only a moderator who is not playing at it may step in."""
    if not table.mode.hosted and (table.person(caller.id) or not caller.moderator):
        raise Refused(Refusal.AT_A_NIGHT)


def check_runs_the_table(table: Table, caller: Caller) -> None:
    check_impartial(table, caller)
    table.check_host(caller)


def pause(table: Table, caller: Caller) -> Table:
    if not table.mode.hosted:
        raise Refused(Refusal.AT_A_NIGHT)
    person = table.person(caller.id)
    if not (person and table.setup.by_post):
        table.check_host(caller)
    if table.stage is not Stage.PLAYING:
        raise Refused(Refusal.PAUSED if table.dealt else Refusal.NOT_DEALT)
    if person and caller.id != table.host and not caller.moderator:
        if not by_post.may_pause(table, person):
            raise Refused(Refusal.PAUSED_LATELY)
        table = table.updating(person, paused_at=table.now)
    # The turn gets a fresh clock afterwards, but not the time that it has drawn from a bank.
    table = by_post.charged(table).with_event(TableEventKind.PAUSED, caller)
    return table._replace(stage=Stage.PAUSED, since=table.now)


def resume(table: Table, caller: Caller) -> Table:
    table.check_has_not_left(caller)
    if not table.person(caller.id) and not caller.moderator:
        raise Refused(Refusal.NOT_SEATED)
    if table.stage is not Stage.PAUSED:
        raise Refused(Refusal.NOT_PAUSED)
    if not table.present:
        raise Refused(Refusal.ALL_AWAY)
    return playing_on(table.with_event(TableEventKind.RESUMED, caller))


def playing_on(table: Table) -> Table:
    return table._replace(stage=Stage.PLAYING).with_new_ping()


def switch_notes(table: Table, caller: Caller, *, on: bool) -> Table:
    check_runs_the_table(table, caller)
    if table.setup.notes == on:
        return table
    noted = table.with_event(TableEventKind.NOTES_ON if on else TableEventKind.NOTES_OFF, caller)
    return noted._replace(setup=replace(table.setup, notes=on))


def stop(table: Table, caller: Caller) -> Table:
    """Stops the game, or counts the caller's vote to."""
    if would_stop(table, caller):
        seated = table.person(caller.id)
        why = TableEventKind.STOPPED if seated else TableEventKind.STOPPED_BY_MODERATOR
        return table.closed(why)
    others = tuple(vote for vote in table.stop_votes if vote[0] != caller.id)
    table = table._replace(stop_votes=(*others, (caller.id, table.now)))
    return table.with_event(TableEventKind.STOP_VOTE, caller)


def would_stop(table: Table, caller: Caller) -> bool:
    """Whether the caller's word ends it, or is only a vote. Refuses those with no say."""
    check_impartial(table, caller)
    if table.stage is Stage.LOBBY:
        table.check_host(caller)
        return True
    if not table.person(caller.id):
        table.check_has_not_left(caller)
        if not caller.moderator:
            raise Refused(Refusal.MAY_NOT_STOP)
        return True
    if votes_needed(table, caller.id) <= 0:
        return True
    if caller.id in voters(table):
        raise Refused(Refusal.ALREADY_VOTED)
    return False


def recounted(table: Table) -> Table:
    """With fewer people present, the votes already cast may be enough."""
    return table.closed(TableEventKind.STOPPED) if votes_needed(table) <= 0 else table


def vote_life(table: Table) -> float:
    return max(table.timings.stop_vote, table.setup.turn_seconds or 0)


def voters(table: Table) -> set[int]:
    return {user_id for user_id, when in table.stop_votes if table.now - when < vote_life(table)}


def votes_needed(table: Table, *voting: int) -> int:
    present = {person.id for person in table.present}.union(voting)
    return len(present) // 2 + 1 - len(present & voters(table).union(voting))
