"""What a game that has ended counts for, for each person who sat in it."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.tables.events import TableEventKind
from bot.tables.players import Person
from bot.tables.table import Stage, Table
from game.events import Asked, Finish, Laid
from game.moves import Seat
from game.tenures import holder

_TURNS_TO_COUNT = 3
_NOBODYS_DOING = (TableEventKind.STOPPED_BY_MODERATOR, TableEventKind.BROKEN)


class Part(Enum):
    """The part that someone had in a game."""

    PLAYED = auto()
    KICKED_AHEAD = auto()
    """Their seat finished ahead of the player who kicked them."""
    LEFT = auto()
    ABSENT = auto()
    KICKED = auto()
    LATECOMER = auto()

    @property
    def counts(self) -> bool:
        return self not in (Part.KICKED, Part.LATECOMER)

    @property
    def comes_last(self) -> bool:
        return self in (Part.LEFT, Part.ABSENT)


@dataclass(frozen=True, slots=True)
class Verdict:
    user_id: int
    name: str
    seat: Seat
    part: Part
    place: int = 0
    """Among the people for whom the game counts."""
    won: bool = False
    sets: int = 0
    rated: bool = False
    barely_played: bool = False
    """They forfeited before their third turn, so nobody gains by beating them."""


def judge(table: Table) -> list[Verdict]:
    """Nothing, if the game is not over or counts for nothing."""
    if table.stage is not Stage.CLOSED or not table.dealt:
        return []
    seats = {person: table.seat_of(person.id) for person in table.people}
    seats |= {gone.person: gone.seat for gone in table.departed}
    parts = {person: _part(table, person) for person in seats}
    scores = table.public.scores
    merit = {each.id: -1 if parts[each].comes_last else scores[seats[each]] for each in seats}
    for gone in table.departed:
        ahead = gone.kicked_by in merit and merit[gone.person.id] > merit[gone.kicked_by]
        if ahead and parts[gone.person] is Part.KICKED:
            parts[gone.person] = Part.KICKED_AHEAD
    if not played_out(table) and not _cut_short_by_a_kicker(table, parts):
        return []

    counted = [person for person in seats if parts[person].counts]
    barely = {each for each in counted if parts[each].comes_last and _barely_played(table, each)}

    def verdict(person: Person) -> Verdict:
        seat, part = seats[person], parts[person]
        if not part.counts:
            return Verdict(person.id, person.name, seat, part)
        rivals = set(counted) - {person}
        return Verdict(
            person.id,
            person.name,
            seat,
            part,
            place=1 + sum(merit[rival.id] > merit[person.id] for rival in rivals),
            won=merit[person.id] == max(scores),
            sets=_sets_laid_by(table, person) if part is Part.LEFT else scores[seat],
            rated=bool(rivals - barely),
            barely_played=person in barely,
        )

    return [verdict(person) for person in seats if person.id > 0]


def played_out(table: Table) -> bool:
    """Two friends can force the fifty-turn end, so it counts only once the pile is used up."""
    state = table.state
    return bool(state.finish) and not (state.finish is Finish.FIFTY_TURNS and state.pile)


def _cut_short_by_a_kicker(table: Table, parts: dict[Person, Part]) -> bool:
    """Otherwise a losing host could kick whoever was ahead, and then stop or walk away."""
    blameless = not table.state.finish and table.events[-1].what in _NOBODYS_DOING
    return Part.KICKED_AHEAD in parts.values() and not blameless


def _part(table: Table, person: Person) -> Part:
    gone = table.departure(person.id)
    if person.latecomer:
        return Part.LATECOMER
    if person.left_at is not None:
        return Part.LEFT
    if gone and not gone.out:
        return Part.KICKED
    # Everyone is away in a game that was abandoned, and it goes by the scores.
    absent = played_out(table) and person.stood_in * 3 > person.turns
    return Part.ABSENT if absent else Part.PLAYED


def _barely_played(table: Table, person: Person) -> bool:
    asks = [
        move
        for move in table.public.played()[: person.left_at]
        if isinstance(move.events[0], Asked)
        and holder(table.tenures, move.seat, move.number).user_id == person.id
    ]
    return min(len(asks), person.turns - person.stood_in) < _TURNS_TO_COUNT


def _sets_laid_by(table: Table, person: Person) -> int:
    """What a computer did with a leaver's cards is not theirs."""
    return sum(
        holder(table.tenures, event.seat, move.number).user_id == person.id
        for move in table.public.played()
        for event in move.events
        if isinstance(event, Laid)
    )
