"""All that is kept of a game once it has ended."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.standings.verdicts import Verdict, judge
from bot.tables.choices import Setup
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.modes import CHANNEL, Mode
from bot.tables.players import ANONYMOUS
from bot.tables.table import Stage, Table
from game.drama import backstabs
from game.events import Asked
from game.moves import Seat
from game.record import Record
from game.tenures import holder, mover


@dataclass(slots=True)
class AskCounts:
    """What one person did, and had done to them, in their own time at the table."""

    asks: int = 0
    hits: int = 0
    stolen: int = 0
    lost: int = 0
    stolen_from: Counter[int] = field(default_factory=Counter)
    backstabs: int = 0


class Score(NamedTuple):
    verdict: Verdict
    counts: AskCounts


class Sitter(NamedTuple):
    """Where a person's name stands in a record."""

    seat: Seat | None
    """Their place in the record's list of players, if they are named there."""
    movers: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Result:
    game_id: int
    guild_id: int
    channel_id: int
    finished_at: float
    setup: Setup
    record: dict[str, Any] = field(repr=False)
    sitters: Mapping[int, Sitter]
    scores: Sequence[Score]
    mode: Mode = CHANNEL
    day: str = ""
    night_id: int | None = None
    events: Sequence[TableEvent] = ()
    sets: Sequence[int] = ()
    """Each seat's score."""
    people: int = 0
    """How many people sat in it, whatever became of them."""


def has_a_result(table: Table) -> bool:
    """A stopped game counts for nothing. It is kept for its History and its Rematch."""
    finished = bool(table.dealt and table.dealt.finish)
    return finished or (table.was_stopped and not table.mode.private)


def result_of(table: Table) -> Result | None:
    """None for a game that is still going, was abandoned, or was private and given up."""
    taught = bool(table.events) and table.events[-1].what is TableEventKind.LESSON_OVER
    if not taught and not has_a_result(table):
        return None
    verdicts = judge(table)
    counts = _ask_counts(table)
    return Result(
        game_id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        finished_at=table.unix_time,
        setup=table.setup,
        record=record_of(table).to_json(),
        sitters=_sitters(table),
        scores=[Score(each, counts[each.user_id]) for each in verdicts if each.part.counts],
        mode=table.mode,
        day=table.day,
        night_id=table.night_id,
        events=table.events,
        sets=table.public.scores,
        people=len(table.people) + len(table.departed),
    )


def record_of(table: Table) -> Record:
    assert table.stage is Stage.CLOSED, "the cards are still secret"
    seats = range(len(table.players))
    names = tuple(holder(table.tenures, seat, table.moves + 1).name for seat in seats)
    return Record(names, table.state, table.salt, table.tenures)


def anonymised(record: dict[str, Any], sitter: Sitter) -> dict[str, Any]:
    names = [ANONYMOUS if at == sitter.seat else name for at, name in enumerate(record["players"])]
    movers = [
        each | {"name": ANONYMOUS} if at in sitter.movers else each
        for at, each in enumerate(record.get("movers", ()))
    ]
    return record | {"players": names} | ({"movers": movers} if movers else {})


def _sitters(table: Table) -> dict[int, Sitter]:
    final = [holder(table.tenures, seat, table.moves + 1) for seat in range(len(table.players))]
    people = (*table.people, *(gone.person for gone in table.departed))
    return {
        person.id: Sitter(
            next((tenure.seat for tenure in final if tenure.user_id == person.id), None),
            [at for at, tenure in enumerate(table.tenures) if tenure.user_id == person.id],
        )
        for person in people
        if person.id > 0
    }


def _ask_counts(table: Table) -> defaultdict[int | None, AskCounts]:
    """Returns the counts by user id. Those of computers and stand-ins go under None."""
    counts: defaultdict[int | None, AskCounts] = defaultdict(AskCounts)
    stabs = backstabs(table.public)
    for move in table.public.played():
        if isinstance(ask := move.events[0], Asked):
            asker = mover(table.tenures, ask.seat, move.number)
            victim = holder(table.tenures, ask.target, move.number).user_id
            thief, taken = counts[asker.user_id if asker else None], ask.count * ask.got
            thief.asks += 1
            thief.hits += ask.got
            thief.backstabs += move.number in stabs
            thief.stolen += taken
            counts[victim].lost += taken
            if victim and taken:
                thief.stolen_from[victim] += taken
    return counts
