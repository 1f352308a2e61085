"""The tables at which a night's matches are played."""

from collections.abc import Sequence
from random import Random

from bot.config.timings import TableTimings
from bot.nights.night import Night, NightMatch
from bot.standings.verdicts import part_of
from bot.tables import lobby, turns
from bot.tables.choices import Setup
from bot.tables.events import TableEventKind
from bot.tables.modes import NIGHT
from bot.tables.players import Person
from bot.tables.table import Table
from game.house import HouseRules

_NO_HOST = 0


def deal(
    night: Night,
    match: NightMatch,
    people: Sequence[Person],
    shuffler: Random,
    timings: TableTimings,
) -> Table:
    rules = HouseRules(decks=1, turn_order=night.turn_order)
    table = Table(
        id=match.thread_id,
        guild_id=night.guild_id,
        channel_id=match.thread_id,
        host=_NO_HOST,
        setup=Setup(rules, night.timings.night_turn, time_limit=night.time_limit),
        players=tuple(people),
        timings=timings,
        mode=NIGHT,
        night_id=night.id,
        language=night.language,
        pictures=night.pictures,
    )
    return lobby.shuffled(table, shuffler)


def call_time(table: Table) -> Table:
    """Ends a game that has outlasted its round. A stand-in finishes the turn, and it counts."""
    table = table._replace(played=max(table.played, table.setup.time_limit or 0))
    if late := table.person_to_move:
        table = turns.time_out(table, late, TableEventKind.TIMED_OUT)
    while table.computer_to_move:
        table = turns.computer_moves(table, table.moves, turns.next_run(table, str(table.id))())
    # Being cut off is not missing a turn.
    return table.seating(table.seat_of(late.id), late) if late else table


def call_off(table: Table) -> Table:
    return table.closed(TableEventKind.STOPPED_BY_MODERATOR)


def missing(table: Table) -> set[int]:
    """Those who had gone, or had mostly been played for."""
    absent = (each for each in table.people if each.away or part_of(table, each).comes_last)
    return {each.id for each in absent} | {gone.person.id for gone in table.departed}
