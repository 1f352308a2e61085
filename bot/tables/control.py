"""Pausing, resuming and stopping."""

from dataclasses import replace

from bot.tables.news import Happening
from bot.tables.players import Caller
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage, Table

_SHORTEST_VOTE = 10 * 60


def pause(table: Table, caller: Caller) -> Table:
    table.check_host(caller)
    if table.stage is not Stage.PLAYING:
        raise Refused(Why.PAUSED if table.dealt else Why.NOT_DEALT)
    return replace(table.noting(Happening.PAUSED, caller.name), stage=Stage.PAUSED, since=table.now)


def resume(table: Table, caller: Caller) -> Table:
    if not table.person(caller.id) and not caller.moderator:
        raise Refused(Why.NOT_SEATED)
    if table.stage is not Stage.PAUSED:
        raise Refused(Why.NOT_PAUSED)
    if not table.present:
        raise Refused(Why.ALL_AWAY)
    return replace(table.noting(Happening.RESUMED, caller.name), stage=Stage.PLAYING).calling()


def stop(table: Table, caller: Caller) -> Table:
    """Stops the game, or counts the caller's vote to."""
    if would_stop(table, caller):
        return table.closed(Happening.STOPPED)
    others = tuple(vote for vote in table.stop_votes if vote[0] != caller.id)
    table = replace(table, stop_votes=(*others, (caller.id, table.now)))
    return table.noting(Happening.STOP_VOTE, caller.name, str(_votes_short(table, caller)))


def would_stop(table: Table, caller: Caller) -> bool:
    """Whether the caller's word ends it, or is only a vote. Refuses those with no say."""
    if table.stage is Stage.LOBBY:
        table.check_host(caller)
        return True
    if not table.person(caller.id):
        # A moderator who has played in this game could otherwise leave, then wipe out the loss.
        if not caller.moderator or table.departure(caller.id):
            raise Refused(Why.MAY_NOT_STOP)
        return True
    if _votes_short(table, caller) <= 0:
        return True
    if caller.id in _voters(table):
        raise Refused(Why.ALREADY_VOTED)
    return False


def _voters(table: Table) -> set[int]:
    lasts = max(_SHORTEST_VOTE, table.setup.clock or 0)
    return {user_id for user_id, when in table.stop_votes if table.now - when <= lasts}


def _votes_short(table: Table, caller: Caller) -> int:
    present = {person.id for person in table.present} | {caller.id}
    return len(present) // 2 + 1 - len(present & (_voters(table) | {caller.id}))
