"""A table's pings: whom each is for, what it says, and which allowance it uses."""

from collections.abc import Callable, Sequence

from bot.delivery.pings import ping as quotas
from bot.delivery.pings.ping import OfATurn, Ping, Quota
from bot.display.layout import Public
from bot.display.table import gathering, live
from bot.language.words import Words
from bot.tables import seating
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.players import Person
from bot.tables.table import Place, Table
from bot.tables.views import table_view

_Layout = Callable[[Words, Sequence[int]], Public]


def lobby_ping(table: Table, ping: LobbyPing, *, named: bool = True) -> Ping:
    def layout(words: Words, to: Sequence[int]) -> Public:
        return gathering.lobby_ping(words, table_view(table), ping, to, named=named)

    quota = quotas.for_a_lobby(table.id)
    if ping.occasion is Occasion.FOUR_SEATED:
        return _ping(table, [each for each in ping.user_ids if table.person(each)], layout, quota)
    if ping.occasion is Occasion.ALERT:
        quota = quotas.for_an_alert(table)
    elif ping.occasion is Occasion.INVITATION:
        quota = quotas.for_an_invitation(table)
    to = [each for each in ping.user_ids if seating.can_join(table, each)]
    return _ping(table, to, layout, quota)._replace(sender=ping.sender)


def closing_ping(table: Table) -> Ping:
    def layout(words: Words, to: Sequence[int]) -> Public:
        return gathering.closing_soon(words, table.id, to)

    return _notice(table, table.pingable, layout, quotas.for_a_lobby(table.id))


def where_ping(table: Table) -> Ping:
    def layout(words: Words, to: Sequence[int]) -> Public:
        return gathering.where_by_post(words, table.place, to)

    to = table.pingable if table.place is Place.OWN_THREAD else []
    return _notice(table, to, layout, Quota())._replace(holds_up_a_game=True)


def turn_ping(table: Table, mover: Person) -> Ping:
    """It is a notice too, since the turn's clock starts when it has been posted."""

    def layout(words: Words, to: Sequence[int]) -> Public:
        return live.turn_ping(words, table_view(table), ping=bool(to))

    what: OfATurn = "reminder" if table.reminded else "turn"
    to = [mover.id] if mover.id in table.pingable else []
    ping = _notice(table, to, layout, quotas.for_a_turn(table, what))
    return ping._replace(holds_up_a_game=True, afresh=False)


def turn_by_dm(table: Table, mover: Person) -> Ping:
    """A DM has a layout of its own, so this only asks the gate whether it may go."""
    return turn_ping(table, mover)._replace(to=[mover.id], quota=quotas.for_a_turn(table, "dm"))


def _ping(table: Table, to: Sequence[int], layout: _Layout, quota: Quota) -> Ping:
    languages = {each.id: each.language for each in table.people}
    return Ping(
        table.guild_id, table.channel_id, to, layout, table.language, quota, languages=languages
    )


def _notice(table: Table, to: Sequence[int], layout: _Layout, quota: Quota) -> Ping:
    return _ping(table, to, layout, quota)._replace(is_also_a_notice=True)
