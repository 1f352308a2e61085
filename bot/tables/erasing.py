"""Takes someone who is no longer seated out of an open table's memory."""

from dataclasses import replace

from bot.tables.choices import Preferences
from bot.tables.players import ANONYMOUS, Departure, Person
from bot.tables.table import Stage, Table


def forget(table: Table, user_id: int) -> Table:
    """An alias takes the place of their id, so that they still cannot see a second hand."""
    alias = table.alias(user_id)
    if person := table.person(user_id):
        if table.stage is not Stage.CLOSED:
            return table
        table = table.seating(table.seat_of(user_id), _anonymous(person, alias))

    def masked(some_id: int) -> int:
        return alias if some_id == user_id else some_id

    def unnamed(gone: Departure) -> Departure:
        if gone.person.id == user_id:
            return replace(gone, person=_anonymous(gone.person, alias))
        return replace(gone, kicked_by=alias) if gone.kicked_by == user_id else gone

    return table._replace(
        host=masked(table.host),
        departed=tuple(map(unnamed, table.departed)),
        barred=tuple(map(masked, table.barred)),
        rematch_players=tuple(each for each in table.rematch_players if each != user_id),
        lobby_pings=tuple(ping.without(user_id) for ping in table.lobby_pings),
        stop_votes=tuple(vote for vote in table.stop_votes if vote[0] != user_id),
        tenures=tuple(
            replace(tenure, name=ANONYMOUS, user_id=alias) if tenure.user_id == user_id else tenure
            for tenure in table.tenures
        ),
        events=tuple(event.without({user_id}) for event in table.events),
    )


def _anonymous(person: Person, alias: int) -> Person:
    return replace(person, id=alias, name=ANONYMOUS, preferences=Preferences(), also=(), locale="")
