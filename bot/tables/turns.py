"""Moves by people, computers and stand-ins."""

from dataclasses import replace
from typing import NamedTuple

from bot.tables import by_post, lesson
from bot.tables.choices import SetPlan
from bot.tables.events import TableEventKind
from bot.tables.players import Computer, Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.seating import after_absence
from bot.tables.table import Stage, Table
from game.cards import Rank, complete_sets
from game.computer import Level
from game.errors import Fault
from game.events import Finish
from game.legal import legal_moves
from game.moves import Ask, End, Lay, Move, Time
from game.phrases import PartialAsk
from game.record import read_move
from game.rules import play
from game.tenures import holder, mover
from game.view import SeatView, public_view, seat_view

_STAND_IN: Level = "easy"


class Decision(NamedTuple):
    """All that a computer is given to think about."""

    view: SeatView
    level: Level
    move_number: int
    """How many moves the game had."""
    seed: str | None = None
    """This is set where the same moves must always get the same replies."""
    scripted: Move | None = None


def ask(
    table: Table, user_id: int, move_number: int, move: Ask, plan: SetPlan | None = None
) -> Table:
    person = check_turn(table, user_id, move_number)
    table = _play(table.updating(person, turns=person.turns + 1, timeouts=0), move)
    # The lesson is about deciding, so it never decides for the learner.
    plan = "ask" if table.mode.coached else plan or person.preferences.sets
    while plan == "lay" and (sets := _sets_in_hand(table)):
        table = _play(table, Lay(sets[0]))
    return _ended_if_done(table, keeping=plan == "keep")


def lay(table: Table, user_id: int, move_number: int, rank: Rank | None) -> Table:
    """Lays one set or, given no rank, every set now in the hand."""
    check_turn(table, user_id, move_number)
    ranks = [rank] if rank else _sets_in_hand(table)
    if not ranks:
        raise Refused(Refusal.NO_SET)
    for each in ranks:
        if not table.state.finish:
            table = _play(table, Lay(each))
    return _ended_if_done(table, keeping=False)


def keep(table: Table, user_id: int, move_number: int) -> Table:
    check_turn(table, user_id, move_number)
    return _play(table, End())


def check_turn(table: Table, user_id: int, move_number: int) -> Person:
    turn, seat = table.state.turn, table.seat_of(user_id)
    if move_number != moves_known(table, user_id):
        raise Refused(Refusal.MOVED_ON)
    if table.stage is Stage.PAUSED:
        raise Refused(Refusal.PAUSED)
    person = table.players[seat]
    if turn != seat or table.standing_in or not isinstance(person, Person):
        raise Refused(Refusal.NOT_YOUR_TURN)
    return person


def moves_known(table: Table, user_id: int) -> int:
    return len(table.known_to(table.seat_of(user_id)).moves)


def own_move(table: Table, user_id: int, move_number: int) -> Move | None:
    """The move that this person made when the game had so many, if the next one was theirs."""
    known = table.known_to(table.seat_of(user_id))
    for made in public_view(known).played(move_number)[:1]:
        maker = mover(table.tenures, made.seat, made.number)
        if maker and maker.user_id == user_id:
            return read_move(known.moves[move_number], made.number)
    return None


def fault_in(ask: PartialAsk, view: SeatView) -> Fault | None:
    """What is wrong with those parts of an ask that have been given."""
    legal = legal_moves(view)
    faults = {
        Fault.ALREADY_ASKED: not legal.ranks,
        Fault.ASKED_SELF: ask.target == view.seat,
        Fault.TARGET_OUT: ask.target not in (None, *legal.targets),
        Fault.BAD_COUNT: ask.count not in (None, *legal.counts),
        Fault.RANK_NOT_HELD: ask.rank not in (None, *legal.ranks),
    }
    return next((fault for fault, found in faults.items() if found), None)


def time_out(table: Table, late: Person, how: TableEventKind) -> Table:
    """Hands the rest of the turn to the stand-in. Someone who made their ask has not missed it."""
    table = table.updating(late, timeouts=late.timeouts + (table.state.asked is None))
    return replace(table.with_event(how, late), standing_in=True)


def next_decision(table: Table) -> Decision | None:
    if not table.computer_to_move:
        return None
    player = table.players[table.state.turn]
    level = player.level if isinstance(player, Computer) else _STAND_IN
    seed = f"{table.salt} {table.state.moves}" if table.mode.shared_deal else None
    scripted = lesson.scripted_move(table.state) if table.mode.coached else None
    return Decision(seat_view(table.state, table.state.turn), level, table.moves, seed, scripted)


def computer_move(table: Table, move_number: int, move: Move) -> Table:
    """A move that a computer or a stand-in chose. One that comes too late is refused."""
    if move_number != table.moves or not table.computer_to_move:
        raise Refused(Refusal.MOVED_ON)
    before, seat = table, table.state.turn
    table = _ended_if_done(_play(table, move), keeping=False)
    person = table.players[seat]
    if not isinstance(person, Person):
        return table
    missed = isinstance(move, Ask)
    table = table.updating(person, turns=person.turns + missed, stood_in=person.stood_in + missed)
    table = _credited_to_the_stand_in(
        table, seat, range(before.moves + 1, table.moves + 1 - (table.state.finish is Finish.TIME))
    )
    timed_out = before.standing_in and not table.standing_in
    if timed_out and person.away and table.stage is Stage.PLAYING:
        return after_absence(table.with_event(TableEventKind.AWAY, person))
    return table


def _credited_to_the_stand_in(table: Table, seat: int, moves: range) -> Table:
    tenure = holder(table.tenures, seat, moves[0])
    marked = replace(tenure, stand_in=(*tenure.stand_in, *moves))
    return replace(
        table, tenures=tuple(marked if each is tenure else each for each in table.tenures)
    )


def _ended_if_done(table: Table, *, keeping: bool) -> Table:
    """Ends the turn once nothing is left to decide."""
    state = table.state
    if state.finish or (state.asked is None and state.hands[state.turn]):
        return table
    return table if _sets_in_hand(table) and not keeping else _play(table, End())


def _sets_in_hand(table: Table) -> list[Rank]:
    return complete_sets(table.state.hands[table.state.turn])


def _play(table: Table, move: Move) -> Table:
    state = play(table.state, move)
    if state.finish:
        return replace(table, dealt=state, turn_began=None, stage=Stage.CLOSED)
    if isinstance(move, End):
        table = replace(by_post.charged(table), dealt=state, turn_began=None, standing_in=False)
        if (left := table.time_left) is not None and left <= 0:
            return _play(table, Time())
        if table.mode.coached and lesson.is_over(table.public):
            return table.closed(TableEventKind.LESSON_OVER)
        return table.with_new_ping()
    return replace(table, dealt=state, turn_began=table.announced)
