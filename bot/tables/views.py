"""What may be shown of a table. Views are built up from what may be seen, never censored down."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.tables.choices import Preferences, Setup
from bot.tables.clock import turn_ends
from bot.tables.news import NewsCursor, Note
from bot.tables.players import Computer, Person, marked
from bot.tables.refusals import Refused, Why
from bot.tables.table import Stage, Table
from game.computer import Level
from game.legal import LegalMoves, legal_moves
from game.moves import Seat
from game.phrases import SeatNames, seat_labels
from game.record import shuffle_hash
from game.spells import Spell, holder
from game.view import PublicView, SeatView


class Occupant(NamedTuple):
    name: str
    label: str
    """The name, with whatever marks it as a computer's or tells it from another."""
    user_id: int | None = None
    level: Level | None = None
    away: bool = False
    host: bool = False


@dataclass(frozen=True, slots=True)
class TableView:
    """What anyone may see."""

    id: int
    channel_id: int
    stage: Stage
    setup: Setup
    seats: tuple[Occupant, ...]
    rematch_awaits: int
    dealt: PublicView | None
    shuffle_hash: str
    spells: tuple[Spell, ...]
    notes: tuple[Note, ...]
    step: int
    cursor: NewsCursor
    person_to_move: int | None
    turn_ends: float | None
    """In Unix time."""

    @property
    def game(self) -> PublicView:
        if not self.dealt:
            raise Refused(Why.NOT_DEALT)
        return self.dealt

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(seat.label for seat in self.seats)

    def label_of(self, spell: Spell) -> str:
        now = self.seats[spell.seat]
        return now.label if spell.name == now.name else spell.name

    def label_at(self, seat: Seat, move: int) -> str:
        return self.label_of(holder(self.spells, seat, move))

    @property
    def seat_names(self) -> list[SeatNames]:
        """What each seat answers to when typed."""
        return [SeatNames(seat.name, _exactly(seat)) for seat in self.seats]


@dataclass(frozen=True, slots=True)
class PlayerView:
    """What one seated person may see."""

    table: TableView
    own: SeatView
    legal: LegalMoves
    preferences: Preferences
    to_move: bool


def table_view(table: Table) -> TableView:
    ends, to_move = turn_ends(table), table.person_to_move
    if ends is not None:
        # A clock starts only when its call goes out.
        ends += table.unix_time - (table.since if table.is_calling else table.now)
    return TableView(
        id=table.id,
        channel_id=table.channel_id,
        stage=table.stage,
        setup=table.setup,
        seats=_occupants(table),
        rematch_awaits=sum(not table.person(user_id) for user_id in table.rematch_players),
        dealt=table.public if table.dealt else None,
        shuffle_hash=shuffle_hash(table.salt, table.dealt.deck) if table.dealt else "",
        spells=table.spells,
        notes=table.notes,
        step=table.step,
        cursor=table.cursor,
        person_to_move=to_move.id if to_move else None,
        turn_ends=ends,
    )


def player_view(table: Table, user_id: int) -> PlayerView:
    own, seen = table.view_for(user_id), table_view(table)
    person = table.players[own.seat]
    assert isinstance(person, Person)
    return PlayerView(
        seen, own, legal_moves(own), person.preferences, to_move=seen.person_to_move == user_id
    )


def _occupants(table: Table) -> tuple[Occupant, ...]:
    gone_home = {gone.seat: gone.person for gone in table.departed if gone.out}
    players = [gone_home.get(seat, player) for seat, player in enumerate(table.players)]
    labels = seat_labels(tuple((player.name, marked(player)) for player in players))
    return tuple(
        Occupant(player.name, label, level=player.level)
        if isinstance(player, Computer)
        else Occupant(player.name, label, player.id, None, player.away, player.id == table.host)
        for player, label in zip(players, labels, strict=True)
    )


def _exactly(seat: Occupant) -> tuple[str, ...]:
    mentions = (f"<@{seat.user_id}>", f"<@!{seat.user_id}>") if seat.user_id else ()
    return mentions if seat.label == seat.name else (seat.label, *mentions)
