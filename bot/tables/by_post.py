"""Play by post: a thread for the game, and a bank of time and a weekly pause for each player.

A turn that outlasts its clock draws on its player's bank. At all other times the bank fills again,
an hour for each hour.
"""

from bot.config.timings import DAY
from bot.tables.players import Person
from bot.tables.table import Place, Stage, Table

LONGEST_PAUSE = 3 * DAY
BETWEEN_PAUSES = 5 * DAY
"""The least time between the starts of one player's pauses. It allows one every weekend."""


def needs_a_thread(table: Table) -> bool:
    in_play = table.stage in (Stage.PLAYING, Stage.PAUSED)
    return in_play and table.setup.by_post and table.place is Place.CHANNEL


def moved(table: Table, thread_id: int | None) -> Table:
    """The game in its own thread. If none could be made, it goes on in its channel."""
    if not needs_a_thread(table):
        return table
    if thread_id is None:
        return table._replace(place=Place.NO_THREADS)
    return table._replace(channel_id=thread_id, place=Place.OWN_THREAD)


def bank(table: Table, person: Person) -> float:
    """What the person to move will have in their bank when this turn's clock runs out."""
    if not table.setup.by_post:
        return 0
    return max(0, table.timings.bank - max(0, person.bank_full_at - _clock_ends(table)))


def charged(table: Table) -> Table:
    """The table once the turn that is ending has been paid for."""
    person, over = table.players[table.state.turn], table.now - _clock_ends(table)
    if not table.setup.by_post or not isinstance(person, Person) or table.ping_pending or over <= 0:
        return table
    left = max(0, bank(table, person) - over)
    return table.updating(person, bank_full_at=table.now + table.timings.bank - left)


def may_pause(table: Table, person: Person) -> bool:
    """Pauses are limited, or a player could pause again each time that another resumed."""
    rested = person.paused_at is None or table.now - person.paused_at >= BETWEEN_PAUSES
    return table.setup.by_post and rested


def pause_ends(table: Table) -> float | None:
    """When a pause ends by itself, so that nobody can pause their way out of a lost game."""
    is_timed = table.setup.by_post and table.stage is Stage.PAUSED and table.present
    return table.since + LONGEST_PAUSE if is_timed else None


def _clock_ends(table: Table) -> float:
    return table.since + (table.setup.turn_seconds or 0)
