"""Moves by people, computers and stand-ins."""

from dataclasses import replace
from random import Random

from bot.storage.preferences import SetPlan
from bot.tables.news import Happening
from bot.tables.players import Person
from bot.tables.refusals import Refused, Why
from bot.tables.seating import after_absence
from bot.tables.table import Stage, Table
from game.cards import Rank, complete_sets
from game.computer import Level, choose_move
from game.moves import Ask, End, Lay, Move
from game.rules import play
from game.view import SeatView, seat_view

TIME_TO_LAY_OR_KEEP = 20

TIE_BREAKER = Random()


def ask(table: Table, user_id: int, step: int, move: Ask, plan: SetPlan | None = None) -> Table:
    person = check_turn(table, user_id, step)
    table = _play(table.updating(person, turns=person.turns + 1, timeouts=0), move)
    if clock := table.setup.clock:
        table = replace(table, since=max(table.since, table.now + TIME_TO_LAY_OR_KEEP - clock))
    plan = plan or person.preferences.sets
    while plan == "lay" and (sets := _sets_in_hand(table)):
        table = _play(table, Lay(sets[0]))
    return _ended_if_done(table, keeping=plan == "keep")


def lay(table: Table, user_id: int, step: int, rank: Rank | None) -> Table:
    """Lays one set or, given no rank, every set now in the hand."""
    check_turn(table, user_id, step)
    ranks = [rank] if rank else _sets_in_hand(table)
    if not ranks:
        raise Refused(Why.NO_SET)
    for each in ranks:
        if not table.state.finish:
            table = _play(table, Lay(each))
    return _ended_if_done(table, keeping=False)


def keep(table: Table, user_id: int, step: int) -> Table:
    check_turn(table, user_id, step)
    return _play(table, End())


def view_after(table: Table, move: Ask) -> SeatView:
    """What the asker saw straight after an ask, before any laying could refill their hand."""
    return seat_view(play(table.state, move), table.state.turn)


def check_turn(table: Table, user_id: int, step: int) -> Person:
    view = table.view_for(user_id)
    if step != table.step:
        raise Refused(Why.MOVED_ON)
    if table.stage is Stage.PAUSED:
        raise Refused(Why.PAUSED)
    person = table.players[view.seat]
    if view.public.turn != view.seat or not isinstance(person, Person):
        raise Refused(Why.NOT_YOUR_TURN)
    return person


def run_computers(table: Table) -> Table:
    """Plays for computers and absent people until it is a present person's turn."""
    while table.stage is Stage.PLAYING and not table.awaiting:
        player = table.players[table.state.turn]
        if isinstance(player, Person):
            table = _stand_in(table, player)
        else:
            table = _play_turn(table, player.level)
    return table


def time_out(table: Table, late: Person, how: Happening = Happening.TIMED_OUT) -> Table:
    late = replace(late, timeouts=late.timeouts + 1)
    table = _stand_in(table.noting(how, late.name), late)
    if table.stage is Stage.PLAYING and late.away:
        return after_absence(table.noting(Happening.AWAY, late.name))
    return table


def _stand_in(table: Table, person: Person) -> Table:
    # Someone who made their own ask played the turn, even if the clock then laid their sets.
    missed = table.state.asked is None
    table = table.updating(person, turns=person.turns + missed, stood_in=person.stood_in + missed)
    return _play_turn(table, "easy")


def _play_turn(table: Table, level: Level) -> Table:
    while True:
        move = choose_move(seat_view(table.state, table.state.turn), level, TIE_BREAKER)
        table = _play(table, move)
        if isinstance(move, End) or table.state.finish:
            return table


def _ended_if_done(table: Table, *, keeping: bool) -> Table:
    state = table.state
    if state.finish or (state.asked is None and state.hands[state.turn]):
        return table
    return table if _sets_in_hand(table) and not keeping else _play(table, End())


def _sets_in_hand(table: Table) -> list[Rank]:
    return complete_sets(table.state.hands[table.state.turn])


def _play(table: Table, move: Move) -> Table:
    state = play(table.state, move)
    events = range(len(table.state.events), len(state.events))
    table = replace(table, dealt=state, step=table.step + 1, news=(*table.news, *events))
    if state.finish:
        return replace(table, stage=Stage.CLOSED)
    return table.calling() if isinstance(move, End) else table
