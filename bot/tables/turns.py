"""Moves by people, computers and stand-ins."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.tables import lesson
from bot.tables.events import TableEventKind
from bot.tables.moves import ended_if_done, lay_every_set, make, sets_in_hand
from bot.tables.players import Computer, Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.seating import after_absence
from bot.tables.table import Stage, Table
from game.cards import Rank
from game.computer import Level
from game.errors import Fault
from game.legal import legal_moves
from game.moves import Ask, End, Lay, Move, Seat
from game.phrases import PartialAsk
from game.record import read_move
from game.simulation import Mover, play_on, repeatable_free_move, repeatable_move
from game.tenures import holder, mover
from game.view import SeatView, public_view, seat_view

_STAND_IN: Level = "easy"
_TURNS_A_RUN = 30
"""A longer run is played in parts, so that it keeps no other table waiting."""
_OLD_DAILY_SEED = 32
"""The length of a daily deal's seed in release 3, whose computers did not share out the turns."""


def ask(table: Table, user_id: int, move_number: int, move: Ask) -> Table:
    person = check_turn(table, user_id, move_number)
    table = make(table.updating(person, turns=person.turns + 1), move)
    # The lesson is about deciding, so it never decides for the learner.
    plan = "ask" if table.mode.coached else person.preferences.sets
    table = lay_every_set(table) if plan == "lay" else table
    return _after_own_move(ended_if_done(table, keeping=plan == "keep"), person)


def lay(table: Table, user_id: int, move_number: int, rank: Rank | None) -> Table:
    """Lays one set or, given no rank, every set now in the hand."""
    person = check_turn(table, user_id, move_number)
    ranks = [rank] if rank else sets_in_hand(table)
    if not ranks:
        raise Refused(Refusal.NO_SET)
    for each in ranks:
        if not table.state.finish:
            table = make(table, Lay(each))
    return _after_own_move(ended_if_done(table, keeping=False), person)


def keep(table: Table, user_id: int, move_number: int) -> Table:
    person = check_turn(table, user_id, move_number)
    return _after_own_move(make(table, End()), person)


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
    missed = table.state.asked is None
    table = table.updating(late, timeouts=late.timeouts + 1 if missed else 0)
    # The event follows any moves that they made in this turn. That reveals no set, because the
    # stand-in is about to lay them all.
    return table.with_event(how, late, after=table.moves)._replace(standing_in=True)


def computers(table: Table, seed: str) -> dict[Seat, Mover]:
    """What plays each seat that no person will. A shared deal's own seed comes before this one."""
    seed = table.salt if table.mode.shared_deal else seed
    if table.standing_in:
        return {table.state.turn: partial(repeatable_move, _STAND_IN, seed)}
    # A deal begun under release 3 keeps the replies that its par and its first players had.
    is_old_deal = table.mode.shared_deal and len(seed) == _OLD_DAILY_SEED
    reply = repeatable_free_move if is_old_deal else repeatable_move
    movers: dict[Seat, Mover] = {}
    for seat, player in enumerate(table.players):
        if isinstance(player, Computer):
            thinks = partial(reply, player.level, seed)
            movers[seat] = lesson.scripted_move if table.mode.coached else thinks
        elif player.away:
            movers[seat] = partial(repeatable_move, _STAND_IN, seed)
    return movers


def next_run(table: Table, seed: str) -> Callable[[], list[Move]]:
    """A job that works out the moves until a person's turn. It can be sent to another process."""
    return partial(play_on, table.state, computers(table, seed), _TURNS_A_RUN)


def plain_move(table: Table) -> Move:
    return next(iter(legal_moves(seat_view(table.state, table.state.turn))))


def computer_moves(table: Table, move_number: int, moves: Sequence[Move]) -> Table:
    """Makes a run's moves, as far as a person's turn. A run that comes too late is refused."""
    if move_number != table.moves or not table.computer_to_move:
        raise Refused(Refusal.MOVED_ON)
    before = table
    for move in moves:
        if not table.computer_to_move:
            break
        player = table.players[table.state.turn]
        table = (
            make(table, move) if isinstance(player, Computer) else _stand_in(table, player, move)
        )
    # The parts of a long run share one pause.
    goes_on = table.computer_to_move and not before.standing_in
    return table._replace(since=before.since) if goes_on else table


def _stand_in(before: Table, person: Person, move: Move) -> Table:
    number, missed = before.moves + 1, isinstance(move, Ask)
    tenure = holder(before.tenures, before.state.turn, number)
    marked = replace(tenure, stand_in=(*tenure.stand_in, number))
    table = before.updating(person, turns=person.turns + missed, stood_in=person.stood_in + missed)
    tenures = tuple(marked if each is tenure else each for each in table.tenures)
    table = make(table._replace(tenures=tenures), move)
    timed_out = before.standing_in and not table.standing_in
    if timed_out and person.away and table.stage is Stage.PLAYING:
        return after_absence(table.with_event(TableEventKind.AWAY, person))
    return table


def _after_own_move(table: Table, person: Person) -> Table:
    """Forgives the person's missed turns, but only once this turn is over.

    Otherwise a kick that was refused in mid-turn would reveal that they had a set to decide on.
    """
    mover = table.person(person.id)
    return table.updating(mover, timeouts=0) if mover and not table.turn_began else table
