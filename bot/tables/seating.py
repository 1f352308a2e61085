"""People coming, going and wandering off. Nobody ever gets to see two hands in one game."""

from dataclasses import replace
from enum import Enum, auto

from bot.tables import lobby, moves, stopping
from bot.tables.choices import Preferences
from bot.tables.events import TableEventKind
from bot.tables.players import Caller, Computer, Departure, Person, Player, marked, new_computer
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from game.moves import Seat
from game.tenures import holder
from game.view import public_view


class Cost(Enum):
    """What leaving does to a person's result."""

    NOTHING = auto()
    RESULT_STANDS = auto()
    LAST_UNLESS_BACK_SOON = auto()
    LAST = auto()
    KICKED = auto()


def join(table: Table, person: Person) -> Table:
    if table.person(person.id):
        raise Refused(Refusal.ALREADY_SEATED)
    if table.was_kicked(person.id):
        raise Refused(Refusal.WAS_KICKED)
    if table.stage is Stage.LOBBY:
        return lobby.join(table, person)
    if gone := table.departure(person.id):
        return _return(table, gone, person)
    if not table.mode.hosted:
        raise Refused(Refusal.AT_A_NIGHT)
    return _take_over(table, _free_seat(table), replace(person, latecomer=True))


def can_join(table: Table, user_id: int) -> bool:
    try:
        join(table, Person(user_id, ""))
    except Refused:
        return False
    return True


def leave(table: Table, caller: Caller) -> Table:
    return _remove(table, table.seat_of(caller.id), kicked_by=None)


def cost_of_leaving(table: Table, user_id: int) -> Cost:
    """What their leaving costs them as the table now stands."""
    if table.was_kicked(user_id):
        return Cost.KICKED
    gone = table.departure(user_id)
    if not gone or gone.person.latecomer or not gone.person.came or table.stage is Stage.CLOSED:
        return Cost.NOTHING
    about_to_move = table.stage is Stage.PLAYING and table.state.turn == gone.seat
    if _can_be_undone(table, gone) and not about_to_move and can_join(table, user_id):
        return Cost.LAST_UNLESS_BACK_SOON
    return Cost.RESULT_STANDS if gone.person.left_at is None else Cost.LAST


def kick(table: Table, caller: Caller, player: Player) -> Table:
    stopping.check_runs_the_table(table, caller)
    if table.stage is Stage.LOBBY:
        table = lobby.hosted_by(table, caller)
    if isinstance(player, Computer):
        if table.stage is not Stage.LOBBY or player not in table.players:
            raise Refused(Refusal.KICKING_COMPUTER)
        return lobby.remove(table, table.players.index(player), kicked=True)
    if player.id == caller.id:
        raise Refused(Refusal.KICKING_SELF)
    if not (person := table.person(player.id)):
        raise Refused(Refusal.NO_SUCH_PLAYER)
    if table.dealt and table.person(caller.id):
        _check_missing(table, person)
    return _remove(table, table.seat_of(player.id), kicked_by=caller.id)


def come_back(table: Table, user_id: int) -> Table:
    person = table.person(user_id)
    if not person or not person.away:
        return table
    back = table.updating(person, timeouts=0).with_event(TableEventKind.BACK, person)
    return _woken(
        table, back.with_new_ping() if back.person_to_move != table.person_to_move else back
    )


def hand_shown(table: Table, user_id: int) -> Table:
    """Notes that someone has had sight of their cards, and so can no longer sit the game out."""
    person = table.person(user_id)
    in_play = table.stage in (Stage.PLAYING, Stage.PAUSED) and not table.mode.private
    return (
        table.updating(person, saw_hand=True) if in_play and person and not person.came else table
    )


def prefer(table: Table, user_id: int, preferences: Preferences) -> Table:
    person = table.person(user_id)
    return table.updating(person, preferences=preferences) if person else table


def close_dms(table: Table, person: Person) -> Table:
    no_dms = replace(person.preferences, dm_channel_id=None)
    return prefer(table, person.id, no_dms).with_event(TableEventKind.DM_CLOSED, person)


def rename(table: Table, caller: Caller) -> Table:
    """Takes in what someone is called now, and the language of their Discord."""
    person = table.person(caller.id)
    if not person or not is_renamed(person, caller):
        return table
    before = person.also[1:] if person.name == caller.name else (person.name,)
    table = table.updating(
        person,
        name=caller.name,
        also=(caller.username, *before),
        locale=caller.locale or person.locale,
    )
    tenures = (replace(s, name=caller.name) if s.user_id == caller.id else s for s in table.tenures)
    return table._replace(tenures=tuple(tenures))


def is_renamed(person: Person, caller: Caller) -> bool:
    moved = caller.locale not in ("", person.locale)
    return moved or (person.name, person.also[:1]) != (caller.name, (caller.username,))


def after_absence(table: Table) -> Table:
    """Passes the hosting on, and pauses a game that nobody is watching."""
    heirs = table.present or table.people
    if table.mode.hosted and heirs and all(person.id != table.host for person in heirs):
        table = table._replace(host=heirs[0].id).with_event(TableEventKind.NEW_HOST, heirs[0])
    if table.present:
        return stopping.recounted(table)
    if _owes_a_result(table):
        return table._replace(stage=Stage.PLAYING)
    if table.stage is Stage.PLAYING:
        return table.with_event(TableEventKind.ALL_AWAY)._replace(
            stage=Stage.PAUSED, since=table.now
        )
    return table


def _check_missing(table: Table, person: Person) -> None:
    """A kick takes someone out of the result, so a rival may use it only to get the game moving."""
    if not table.announced.hands[table.seat_of(person.id)]:
        raise Refused(Refusal.OUT_OF_CARDS)
    if not person.timeouts and not (table.is_held_up and table.person_to_move == person):
        raise Refused(Refusal.NOT_MISSING)


def _owes_a_result(table: Table) -> bool:
    """A night is waiting, or someone played their hand out and went: the computers finish it."""
    if not table.mode.hosted:
        return True
    return any(gone.out and not gone.person.latecomer for gone in table.departed)


def _woken(before: Table, table: Table) -> Table:
    """The first person back resumes a game that paused because everyone was away."""
    if not before.present:
        table = stopping.playing_on(table)
    return after_absence(table)


def _free_seat(table: Table) -> Seat:
    free = [
        seat
        for seat, player in enumerate(table.players)
        if isinstance(player, Computer) and table.announced.hands[seat]
    ]
    if not free:
        raise Refused(Refusal.NO_FREE_SEAT)
    vacated = {gone.seat for gone in table.departed}
    return min(free, key=lambda seat: seat in vacated)


def _return(table: Table, gone: Departure, person: Person) -> Table:
    if gone.person.id != person.id or not isinstance(table.players[gone.seat], Computer):
        raise Refused(Refusal.OWN_SEAT_TAKEN)
    table = table._replace(departed=tuple(each for each in table.departed if each is not gone))
    person = replace(gone.person, preferences=person.preferences, timeouts=0)
    if _can_be_undone(table, gone):
        person = replace(person, left_at=None)
    elif not person.came:
        person = replace(person, latecomer=True)
    return _take_over(table, gone.seat, person)


def _can_be_undone(table: Table, gone: Departure) -> bool:
    since = public_view(table.state).played(gone.after)
    return gone.undoable and all(move.seat != gone.seat for move in since)


def _take_over(table: Table, seat: Seat, person: Person) -> Table:
    noted = table.with_event(TableEventKind.TOOK_OVER, person, computer=marked(table.players[seat]))
    return _woken(table, _swap(noted, seat, person))


def _remove(table: Table, seat: Seat, *, kicked_by: int | None) -> Table:
    if table.stage is Stage.LOBBY:
        return lobby.remove(table, seat, kicked=kicked_by is not None)
    person, kicked = table.players[seat], kicked_by is not None
    assert isinstance(person, Person)
    out = not kicked and not table.known_to(seat).hands[seat]
    last = len(table.people) == 1 and not _owes_a_result(table) and (person.latecomer or not out)
    if last and not kicked:
        return table.closed(TableEventKind.DESERTED)
    forfeits = not kicked and not out and person.left_at is None
    person = replace(person, left_at=table.moves) if forfeits else person
    gone = Departure(person, seat, table.moves, kicked_by, out, undoable=forfeits)
    computer = new_computer(table.setup.level, table.players)
    went = TableEventKind.WENT_HOME if out else TableEventKind.LEFT
    table = table._replace(departed=(*table.departed, gone)).with_event(
        TableEventKind.KICKED if kicked else went,
        person,
        computer=marked(computer),
        after=len(table.known_to(seat).moves),
    )
    table = _swap(table, seat, computer)
    if last:
        return table.closed(TableEventKind.STOPPED_BY_MODERATOR)
    if table.turn_began and table.state.turn == seat:
        # Leaving in mid-turn reveals that they held a set, so all of their sets are laid.
        table = moves.ended_if_done(moves.lay_every_set(table), keeping=False)
    return table if table.stage is Stage.CLOSED else after_absence(table)


def _swap(table: Table, seat: Seat, player: Player) -> Table:
    table = table.seating(seat, player)
    tenure, last = table.tenure_for(seat), holder(table.tenures, seat, table.moves + 1)
    # A finished hand stays in the name of whoever played it, unless they were kicked.
    if table.known_to(seat).hands[seat] or (last.user_id and table.was_kicked(last.user_id)):
        earlier = (
            each
            for each in table.tenures
            if each is not last or last.first_move < tenure.first_move
        )
        table = table._replace(tenures=(*earlier, tenure))
    if table.state.turn != seat:
        return table
    table = table._replace(standing_in=False)
    return table.with_new_ping() if table.stage is Stage.PLAYING else table
