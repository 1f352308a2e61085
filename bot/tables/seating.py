"""People coming, going and wandering off. Nobody ever gets to see two hands in one game."""

from dataclasses import replace

from bot.storage.preferences import Preferences
from bot.tables import lobby
from bot.tables.news import Happening
from bot.tables.players import Caller, Computer, Departure, Person, Player, marked, new_computer
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage, Table
from game.moves import Seat


def join(table: Table, person: Person) -> Table:
    if table.person(person.id):
        raise Refused(Why.ALREADY_SEATED)
    gone = table.departure(person.id)
    if gone and gone.kicked:
        raise Refused(Why.WAS_KICKED)
    if table.stage is Stage.LOBBY:
        return lobby.join(table, person)
    if gone:
        if not isinstance(table.players[gone.seat], Computer):
            raise Refused(Why.OWN_SEAT_TAKEN)
        table = replace(table, departed=tuple(each for each in table.departed if each is not gone))
        seat, person = gone.seat, replace(gone.person, preferences=person.preferences, timeouts=0)
    else:
        seat, person = _free_seat(table), replace(person, latecomer=True)
    noted = table.noting(Happening.TOOK_OVER, person.name, marked(table.players[seat]))
    return _woken(table, _swap(noted, seat, person))


def leave(table: Table, caller: Caller) -> Table:
    return _remove(table, table.seat_of(caller.id), kicked=False)


def kick(table: Table, caller: Caller, player: Player) -> Table:
    table.check_host(caller)
    if isinstance(player, Computer):
        if table.stage is not Stage.LOBBY or player not in table.players:
            raise Refused(Why.KICKING_COMPUTER)
        return lobby.remove(table, table.players.index(player), kicked=True)
    if player.id == caller.id:
        raise Refused(Why.KICKING_SELF)
    if not table.person(player.id):
        raise Refused(Why.NO_SUCH_PLAYER)
    return _remove(table, table.seat_of(player.id), kicked=True)


def come_back(table: Table, user_id: int) -> Table:
    person = table.person(user_id)
    if not person or not person.away:
        return table
    back = table.updating(person, timeouts=0).noting(Happening.BACK, person.name)
    return _woken(table, back.calling() if back.awaiting != table.awaiting else back)


def prefer(table: Table, user_id: int, preferences: Preferences) -> Table:
    person = table.person(user_id)
    return table.updating(person, preferences=preferences) if person else table


def after_absence(table: Table) -> Table:
    """Passes the hosting on, and pauses a game that nobody is watching."""
    heirs = table.present or table.people
    if all(person.id != table.host for person in heirs):
        table = replace(table, host=heirs[0].id).noting(Happening.NEW_HOST, heirs[0].name)
    if not table.present and table.stage is Stage.PLAYING:
        return replace(table.noting(Happening.ALL_AWAY), stage=Stage.PAUSED, since=table.now)
    return table


def _woken(before: Table, table: Table) -> Table:
    """The first person back resumes a game that paused because everyone was away."""
    if not before.present:
        table = replace(table, stage=Stage.PLAYING).calling()
    return after_absence(table)


def _free_seat(table: Table) -> Seat:
    free = [
        seat
        for seat, player in enumerate(table.players)
        if isinstance(player, Computer) and table.state.hands[seat]
    ]
    if not free:
        raise Refused(Why.NO_FREE_SEAT)
    vacated = {gone.seat for gone in table.departed}
    return min(free, key=lambda seat: seat in vacated)


def _remove(table: Table, seat: Seat, *, kicked: bool) -> Table:
    if table.stage is Stage.LOBBY:
        return lobby.remove(table, seat, kicked=kicked)
    person = table.players[seat]
    assert isinstance(person, Person)
    if len(table.people) == 1:
        return table.closed(Happening.DESERTED)
    if not kicked and person.left_at is None:
        person = replace(person, left_at=len(table.state.events))
    computer = new_computer(table.setup.level, table.players)
    table = replace(table, departed=(*table.departed, Departure(person, seat, kicked)))
    what = Happening.KICKED if kicked else Happening.LEFT
    return after_absence(_swap(table.noting(what, person.name, marked(computer)), seat, computer))


def _swap(table: Table, seat: Seat, player: Player) -> Table:
    table = replace(table.seating(seat, player), step=table.step + 1)
    return table.calling() if table.stage is Stage.PLAYING and table.state.turn == seat else table
