"""What one move does to a table, whoever makes it."""

from bot.tables import by_post, lesson
from bot.tables.events import TableEventKind
from bot.tables.table import Stage, Table
from game.cards import Rank, complete_sets
from game.moves import End, Lay, Move, Time
from game.rules import play


def make(table: Table, move: Move) -> Table:
    state = play(table.state, move)
    if table.mode.coached:
        lesson.check(table.state, move)
    if state.finish:
        return table._replace(dealt=state, turn_began=None, stage=Stage.CLOSED)
    if isinstance(move, End):
        table = by_post.charged(table)._replace(dealt=state, turn_began=None, standing_in=False)
        if (left := table.time_left) is not None and left <= 0:
            return make(table, Time())
        if table.mode.coached and lesson.is_over(table.public):
            return table.closed(TableEventKind.LESSON_OVER)
        return table.with_new_ping()
    return table._replace(dealt=state, turn_began=table.announced)


def lay_every_set(table: Table) -> Table:
    """This includes any that comes with a refill."""
    while sets := sets_in_hand(table):
        table = make(table, Lay(sets[0]))
    return table


def ended_if_done(table: Table, *, keeping: bool) -> Table:
    """Ends the turn once nothing is left to decide."""
    state = table.state
    if state.finish or (state.asked is None and state.hands[state.turn]):
        return table
    return table if sets_in_hand(table) and not keeping else make(table, End())


def sets_in_hand(table: Table) -> list[Rank]:
    return complete_sets(table.state.hands[table.state.turn])
