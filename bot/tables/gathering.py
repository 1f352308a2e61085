"""Whom a lobby pings, and when. A ping never seats anyone."""

from collections.abc import Iterable, Mapping

from bot.tables import lobby, seating
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.players import Caller, Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Table
from game.house import FEWEST_SEATS

INVITED_AT_ONCE = 9
MOST_INVITED = 20


def check_seated(table: Table, caller: Caller) -> None:
    lobby.check_open(table)
    if not table.person(caller.id):
        raise Refused(Refusal.JOIN_FIRST)


def invited(table: Table) -> set[int]:
    kinds = Occasion.INVITATION, Occasion.NEXT_GAME
    return {who for ping in table.lobby_pings if ping.occasion in kinds for who in ping.user_ids}


def invited_names(table: Table) -> list[str]:
    """The names of those who were invited, and could still take a seat."""
    named = (each for ping in table.lobby_pings for each in ping.names)
    return [name for user_id, name in named if seating.can_join(table, user_id)]


def yet_to_invite(table: Table, user_ids: Iterable[int]) -> list[int]:
    """Those of them who could take a seat, and have had no invitation to this table."""
    already = invited(table)
    fresh = [each for each in user_ids if each not in already and seating.can_join(table, each)]
    if len(already) + len(fresh) > MOST_INVITED:
        raise too_many_invited()
    return fresh


def too_many_invited() -> Refused:
    return Refused(Refusal.TOO_MANY_INVITED, at_once=INVITED_AT_ONCE, n=MOST_INVITED)


def pinging(table: Table, ping: LobbyPing) -> Table:
    lobby.check_open(table)
    return table._replace(lobby_pings=(*table.lobby_pings, ping), since=table.now)


def invitation(occasion: Occasion, names: Mapping[int, str], sender: int) -> LobbyPing:
    return LobbyPing(occasion, tuple(names), sender=sender, names=tuple(names.items()))


def inviting_watchers(table: Table, names: Mapping[int, str], sender: int) -> Table:
    """Invites those who asked for the next game, as far as there are seats for them.

    A rematch waits for them as it does for its own players, or it could deal before they came.
    """
    due = {*table.rematch_players, *(each.id for each in table.people)}
    room = max(0, table.setup.rules.most_seats - len(due))
    guests = [each for each in names if each not in due][:room]
    if not guests:
        return table
    if table.rematch_players:
        table = table._replace(rematch_players=(*table.rematch_players, *guests))
        # They take the computers' places, so that the table keeps its size.
        table = table._replace(players=table.players[: max(1, len(table.players) - len(guests))])
    return pinging(
        table, invitation(Occasion.NEXT_GAME, {each: names[each] for each in guests}, sender)
    )


def join(table: Table, person: Person) -> Table:
    """Seats someone. If they are the fourth, those who have been waiting for a while are told."""
    before, table = table, seating.join(table, person)
    counts = (len(before.people), len(table.people)), (len(before.players), len(table.players))
    is_fourth = (FEWEST_SEATS - 1, FEWEST_SEATS) in counts
    waited = (
        each for each in before.people if table.now - each.seated_at >= table.timings.long_wait
    )
    told = tuple(each.id for each in waited if each.id in before.pingable)
    if table.dealt or not is_fourth or not told:
        return table
    return pinging(table, LobbyPing(Occasion.FOUR_SEATED, told))


def keep_open(table: Table, caller: Caller) -> Table:
    check_seated(table, caller)
    return table._replace(since=table.now)
