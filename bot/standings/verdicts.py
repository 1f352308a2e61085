"""What a game that has ended counts for, for each person who sat in it."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.tables.players import TIMEOUTS_TO_AWAY, Person
from bot.tables.table import Table
from game.events import Asked, Finish, Laid
from game.moves import Seat
from game.tenures import mover
from game.view import Played

_TURNS_TO_COUNT = 3


class Part(Enum):
    """The part that someone had in a game."""

    PLAYED = auto()
    LEFT = auto()
    ABSENT = auto()
    NO_SHOW = auto()
    """They never moved, and never saw their hand."""
    KICKED = auto()
    LATECOMER = auto()

    @property
    def counts(self) -> bool:
        return self in (Part.PLAYED, Part.LEFT, Part.ABSENT)

    @property
    def comes_last(self) -> bool:
        """They stand above nobody who played, whatever their seat won."""
        return self in (Part.LEFT, Part.ABSENT, Part.NO_SHOW)


@dataclass(frozen=True, slots=True)
class Verdict:
    user_id: int
    name: str
    seat: Seat
    part: Part
    place: int = 0
    """Their place among the people for whom the game counts."""
    won: bool = False
    sets: int = 0
    rated: bool = False
    barely_played: bool = False
    """They forfeited before their third turn."""
    shut_out: bool = False
    """They were there, but had under a quarter of an even share of the turns."""

    @property
    def is_worth_beating(self) -> bool:
        return not self.barely_played and not self.shut_out


def judge(table: Table) -> list[Verdict]:
    """Returns no verdicts if the game is not over, or counts for nothing."""
    if not played_out(table):
        return []
    seats = {person: table.seat_of(person.id) for person in table.people}
    seats |= {gone.person: gone.seat for gone in table.departed}
    parts = {person: part_of(table, person) for person in seats}
    scores = table.public.scores
    merit = {each.id: -1 if parts[each].comes_last else scores[seats[each]] for each in seats}
    if not any(_asks_made_by(table, each) for each in seats if parts[each] is Part.PLAYED):
        return []
    counted = [person for person in seats if parts[person].counts]

    def verdict(person: Person) -> Verdict:
        seat, part = seats[person], parts[person]
        if not part.counts:
            return Verdict(person.id, person.name, seat, part)
        played = part is Part.PLAYED
        barely = part.comes_last and _asks_made_by(table, person) < _TURNS_TO_COUNT
        sets = scores[seat] if played else 0 if barely else _sets_laid_by(table, person)
        return Verdict(
            person.id,
            person.name,
            seat,
            part,
            place=1 + sum(merit[each.id] > merit[person.id] for each in counted),
            won=played and 0 < sets == max(scores),
            sets=sets,
            rated=len(counted) > 1,
            barely_played=barely,
            shut_out=played and _is_shut_out(table, seat),
        )

    return [verdict(person) for person in seats if person.id > 0]


def played_out(table: Table) -> bool:
    """Two friends can force the fifty-turn end, so it counts only once the pile is used up."""
    if not (state := table.dealt) or not state.finish:
        return False
    return not (state.finish is Finish.FIFTY_TURNS and state.pile)


def part_of(table: Table, person: Person) -> Part:
    if table.was_kicked(person.id):
        return Part.KICKED
    if person.latecomer:
        return Part.LATECOMER
    if not person.came:
        return Part.NO_SHOW
    if person.left_at is not None:
        return Part.LEFT
    # A game is abandoned only once everyone has missed two turns, so those are not held against
    # anyone who had played before.
    excused = 0 if played_out(table) else min(person.timeouts, TIMEOUTS_TO_AWAY)
    absent = (person.stood_in - excused) * 3 > person.turns or 0 < person.turns == person.stood_in
    return Part.ABSENT if absent else Part.PLAYED


def _is_shut_out(table: Table, seat: Seat) -> bool:
    return _turns_of(table, seat) * 4 * len(table.players) < len(table.public.asks)


def _turns_of(table: Table, seat: Seat) -> int:
    return sum(ask.seat == seat for ask in table.public.asks)


def _asks_made_by(table: Table, person: Person) -> int:
    """A game begun by release 1 counted its stand-ins' moves, but did not mark them."""
    asks = sum(isinstance(move.events[0], Asked) for move in _moves_of(table, person))
    return min(asks, person.turns - person.stood_in)


def _sets_laid_by(table: Table, person: Person) -> int:
    moves = _moves_of(table, person)
    return sum(event.seat == moves[0].seat for event in _lays(moves))


def _moves_of(table: Table, person: Person) -> list[Played]:
    """Returns the moves that they made themselves, until they first walked out."""
    return [
        move
        for move in table.public.played()[: person.left_at]
        if (maker := mover(table.tenures, move.seat, move.number)) and maker.user_id == person.id
    ]


def _lays(moves: list[Played]) -> list[Laid]:
    return [event for move in moves for event in move.events if isinstance(event, Laid)]
