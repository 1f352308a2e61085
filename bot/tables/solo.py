"""Tables that one person plays at in private: solo games, the lesson and the daily deal."""

from dataclasses import replace
from random import Random

from bot.config.timings import TableTimings
from bot.tables import lesson, lobby, turns
from bot.tables.choices import Setup
from bot.tables.modes import DAILY, LESSON, SOLO, Mode
from bot.tables.players import Person
from bot.tables.table import Stage, Table
from game.computer import Level, choose_move
from game.house import FEWEST_SEATS, HouseRules
from game.record import Record
from game.rules import play, shuffle_and_deal
from game.view import seat_view

_QUICK = HouseRules(decks=1)


def blank(table_id: int, guild_id: int, person: Person, timings: TableTimings) -> Table:
    return Table(table_id, guild_id, 0, person.id, Setup(turn_seconds=None), (person,), timings)


def solo(table: Table, level: Level, shuffler: Random) -> Table:
    opening = shuffle_and_deal(HouseRules(), FEWEST_SEATS, shuffler)
    return lobby.dealt(_as(table, SOLO, level), opening, shuffler.randbytes(16).hex())


def taught(table: Table) -> Table:
    return lobby.dealt(_as(table, LESSON, "beginner"), lesson.opening(), salt="")


def daily_seed(shuffler: Random) -> str:
    """The seed is longer than release 3's, so that `turns.computers` can tell an old deal."""
    return shuffler.randbytes(20).hex()


def daily(table: Table, day: str, seed: str) -> Table:
    """The seed is a secret, and settles both the cards and the computers' replies."""
    opening = shuffle_and_deal(_QUICK, FEWEST_SEATS, Random(seed))
    return lobby.dealt(_as(table, DAILY, "normal")._replace(day=day), opening, seed)


def finished_daily(table: Table, day: str, record: Record) -> Table:
    """A daily deal as it stood at its end, for showing its result again."""
    table = daily(table, day, record.salt or "")._replace(dealt=record.state, stage=Stage.CLOSED)
    turns_taken = sum(ask.seat == table.seat_of(table.host) for ask in table.public.asks)
    return table.updating(table.people[0], turns=turns_taken)


def par(table: Table) -> int:
    """The sets that `hard` makes from the person's seat in a daily deal, against its replies."""
    state, others, rng = table.state, turns.computers(table, table.salt), Random(table.salt)
    while not state.finish:
        reply = others.get(state.turn)
        move = reply(state) if reply else choose_move(seat_view(state, state.turn), "hard", rng)
        state = play(state, move)
    return len(state.sets[0])


def fills(table: Table, mode: Mode, guild_id: int) -> bool:
    """A person has room for one solo game, one lesson, and one daily deal on each server."""
    return table.mode == mode and (not mode.shared_deal or table.guild_id == guild_id)


def expires_at(table: Table) -> float:
    """The Unix time after which a private table can no longer be resumed."""
    return 0 if table.stage is Stage.CLOSED else table.looked_at + table.timings.idle_turn.closed


def looked_at(table: Table) -> Table:
    """Brings a private table to the front, and keeps it for another week.

    A lesson that was begun under an earlier release starts again.
    """
    if not table.mode.private:
        return table
    if table.mode.coached and table.stage is Stage.PLAYING and not lesson.is_current(table.state):
        table = taught(table._replace(dealt=None, turn_began=None, events=()))
    return table._replace(looked_at=table.unix_time, since=table.now)


def _as(table: Table, mode: Mode, level: Level) -> Table:
    return table._replace(mode=mode, setup=replace(table.setup, level=level))
