"""Changes to a table before the deal."""

from dataclasses import replace
from random import Random

from bot.tables.choices import Setup
from bot.tables.events import TableEventKind
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.players import Caller, Computer, Person, Player, new_computer
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage, Table
from game.house import FEWEST_SEATS
from game.moves import Seat
from game.rules import State, shuffle_and_deal


def check_open(table: Table) -> None:
    if table.stage is not Stage.LOBBY:
        raise Refused(Refusal.ALREADY_DEALT)


def join(table: Table, person: Person) -> Table:
    players = table.players
    if len(players) == table.setup.rules.most_seats:
        players = _without_a_computer(players, Refusal.TABLE_FULL)
    person = replace(person, seated_at=table.now)
    # A newcomer earns the lobby another reminder before it closes.
    return _seated(table._replace(reminded=False), (*players, person))


def remove(table: Table, seat: Seat, *, kicked: bool) -> Table:
    player = table.players[seat]
    if kicked and isinstance(player, Person):
        table = table._replace(barred=(*table.barred, player.id))
    table = _seated(table, table.players[:seat] + table.players[seat + 1 :])
    if not table.people:
        return table.closed(TableEventKind.DESERTED)
    hosted = isinstance(player, Person) and player.id == table.host
    return table._replace(host=table.people[0].id) if hosted else table


def add_computer(table: Table, caller: Caller) -> Table:
    table = hosted_by(table, caller)
    if len(table.players) == table.setup.rules.most_seats:
        raise Refused(Refusal.TABLE_FULL)
    return filled(table, len(table.players) + 1)


def remove_computer(table: Table, caller: Caller) -> Table:
    return _seated(
        hosted_by(table, caller), _without_a_computer(table.players, Refusal.NO_COMPUTER)
    )


def set_up(table: Table, caller: Caller, setup: Setup) -> Table:
    table = hosted_by(table, caller)
    if len(table.players) > setup.rules.most_seats:
        raise Refused(Refusal.TOO_MANY_FOR_ONE_DECK)
    if setup.level == table.setup.level:
        return _seated(table._replace(setup=setup), table.players)
    return filled(_seated(table._replace(setup=setup), (*table.people,)), len(table.players))


def deal(table: Table, caller: Caller, shuffler: Random) -> Table:
    return shuffled(hosted_by(table, caller), shuffler)


def deal_clockwise(table: Table, caller: Caller, shuffler: Random) -> Table:
    setup = replace(table.setup, rules=replace(table.setup.rules, turn_order="clockwise"))
    return deal(table._replace(setup=setup), caller, shuffler)


def deal_if_all_back(table: Table, shuffler: Random) -> Table:
    awaited = table.rematch_players
    return shuffled(table, shuffler) if awaited and all(map(table.person, awaited)) else table


def dealt(table: Table, opening: State, salt: str) -> Table:
    """Starts a given deal, with computers in any seats that it has to spare."""
    table = filled(table, len(opening.hands))
    table = table._replace(
        stage=Stage.PLAYING,
        setup=replace(table.setup, rules=opening.rules),
        dealt=opening,
        salt=salt,
        rematch_players=(),
        lobby_pings=(),
    )
    table = table._replace(tenures=tuple(map(table.tenure_for, range(len(opening.hands)))))
    if table.mode.hosted and not table.person(table.host):
        table = table._replace(host=table.people[0].id)
    # The event names the host, so that a rematch can have the same one.
    return table.with_event(TableEventKind.DEALT, table.person(table.host)).with_new_ping()


def filled(table: Table, seats: int) -> Table:
    """The table with computers added until it has this many players."""
    players = table.players
    while len(players) < seats:
        players += (new_computer(table.setup.level, players),)
    return _seated(table, players)


def shuffled(table: Table, shuffler: Random) -> Table:
    opening = shuffle_and_deal(table.setup.rules, max(FEWEST_SEATS, len(table.players)), shuffler)
    return dealt(table, opening, salt=shuffler.randbytes(16).hex())


def hosted_by(table: Table, caller: Caller) -> Table:
    """Checks that the caller may host. Whoever acts in a quiet lobby becomes its host."""
    check_open(table)
    table.check_host(caller)
    return table._replace(host=caller.id) if table.is_quiet and table.person(caller.id) else table


def _seated(table: Table, players: tuple[Player, ...]) -> Table:
    table = table._replace(players=players, since=table.now)
    pings = (
        each if _is_still_true(table, each) else replace(each, user_ids=(), names=())
        for each in table.lobby_pings
    )
    return table._replace(lobby_pings=tuple(pings))


def _is_still_true(table: Table, ping: LobbyPing) -> bool:
    if ping.occasion is Occasion.FOUR_SEATED:
        return len(table.players) >= FEWEST_SEATS
    return len(table.people) < table.setup.rules.most_seats


def _without_a_computer(players: tuple[Player, ...], otherwise: Refusal) -> tuple[Player, ...]:
    computers = [player for player in players if isinstance(player, Computer)]
    if not computers:
        raise Refused(otherwise)
    return tuple(player for player in players if player is not computers[-1])
