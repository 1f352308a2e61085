"""What may be shown of a table. Views are built up from what may be seen, never censored down."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.tables.by_post import may_pause, pause_ends
from bot.tables.choices import Preferences, Setup
from bot.tables.deadlines import turn_ends
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.modes import CHANNEL, Mode
from bot.tables.players import Computer, Person, marked
from bot.tables.refusals import Refusal, Refused
from bot.tables.stopping import voters, votes_needed
from bot.tables.table import Place, Stage, Table
from game.analysis.proven import proven_cards
from game.cards import Rank
from game.computer import Level
from game.events import Asked, Event, Finished
from game.legal import LegalMoves, legal_moves
from game.moves import Seat
from game.phrases import SeatNames, seat_labels
from game.recap import Incident, recap
from game.record import Record, shuffle_hash
from game.rules import State
from game.tenures import SeatTenure, holder, mover
from game.view import Played, PublicView, SeatView, public_view

_GOING = (TableEventKind.LEFT, TableEventKind.KICKED)


class Occupant(NamedTuple):
    name: str
    label: str
    """The name, with whatever marks it as a computer's or tells it from another."""
    user_id: int | None = None
    level: Level | None = None
    away: bool = False
    host: bool = False
    also: tuple[str, ...] = ()
    gone: bool = False
    """They have left, and their finished hand stays in their name."""
    may_pause: bool = False
    """They can pause a game by post, even if they are not its host."""
    voted: bool = False
    no_show: bool = False
    """The game is over, and they never came to it."""


@dataclass(frozen=True, slots=True)
class Story:
    """All that has happened in public, at an open table or in a finished game."""

    game: PublicView
    labels: tuple[str, ...]
    tenures: tuple[SeatTenure, ...]
    events: tuple[TableEvent, ...] = ()

    def label_of(self, tenure: SeatTenure) -> str:
        """The table's labels tell namesakes apart, but only know those who are there now."""
        label = self.labels[tenure.seat]
        return label if label.rpartition(" #")[0] == tenure.name else tenure.name

    def label_at(self, seat: Seat, move: int) -> str:
        return self.label_of(holder(self.tenures, seat, move))


@dataclass(frozen=True)
class TableView:
    """What anyone may see."""

    id: int
    channel_id: int
    stage: Stage
    setup: Setup
    seats: tuple[Occupant, ...]
    rematch_awaits: int
    dealt: PublicView | None
    tenures: tuple[SeatTenure, ...]
    events: tuple[TableEvent, ...]
    votes_needed: int
    """How many more votes would stop the game, or 0 if no vote is open."""
    person_to_move: int | None
    turn_ends: float | None
    """The turn's deadline, in Unix time."""
    reminded: bool = False
    mode: Mode = CHANNEL
    time_left: float | None = None
    night_id: int | None = None
    place: Place = Place.CHANNEL
    pause_ends: float | None = None
    """When a paused game by post goes on by itself, in Unix time."""
    held_up: bool = False

    @property
    def game(self) -> PublicView:
        if not self.dealt:
            raise Refused(Refusal.NOT_DEALT)
        return self.dealt

    @property
    def moves(self) -> int:
        return self.dealt.moves if self.dealt else 0

    @cached_property
    def proven(self) -> list[Counter[Rank]]:
        """Each seat's face-up cards. A memory game has none."""
        face_up = self.dealt and self.setup.notes
        return proven_cards(self.game) if face_up else [Counter() for _ in self.seats]

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(seat.label for seat in self.seats)

    @cached_property
    def story(self) -> Story:
        return Story(self.game, self.labels, self.tenures, self.events)

    @property
    def seat_names(self) -> list[SeatNames]:
        """What each seat answers to when typed."""
        return [SeatNames(seat.name, _exactly(seat), seat.also) for seat in self.seats]

    @property
    def absent(self) -> list[str]:
        """The names of people who were dealt in or took a seat, and have since gone."""
        gone = {event.user_id: event.who for event in self.events if event.what in _GOING}
        seated = {seat.user_id for seat in self.seats}
        return [name for user_id, name in gone.items() if user_id not in seated]


@dataclass(frozen=True, slots=True)
class PlayerView:
    """What one seated person may see."""

    table: TableView
    own: SeatView
    legal: LegalMoves
    preferences: Preferences
    to_move: bool
    recap: list[Incident]
    """What happened to them from their own last ask onwards."""


def table_view(table: Table) -> TableView:
    return _view(table, table.turn_began or table.dealt)


def _view(table: Table, state: State | None) -> TableView:
    ends, goes_on, to_move = turn_ends(table), pause_ends(table), table.person_to_move
    if ends is not None:
        # A clock starts only when its ping goes out.
        ends += table.unix_time - (table.since if table.ping_pending else table.now)
    return TableView(
        id=table.id,
        channel_id=table.channel_id,
        stage=table.stage,
        setup=table.setup,
        seats=_occupants(table),
        rematch_awaits=sum(not table.person(user_id) for user_id in table.rematch_players),
        dealt=public_view(state) if state else None,
        tenures=table.tenures,
        events=table.events,
        votes_needed=max(1, votes_needed(table)) if voters(table) else 0,
        person_to_move=to_move.id if to_move else None,
        turn_ends=ends,
        reminded=table.reminded,
        mode=table.mode,
        time_left=table.time_left,
        night_id=table.night_id,
        place=table.place,
        held_up=table.is_held_up,
        pause_ends=goes_on and goes_on + table.unix_time - table.now,
    )


def player_view(table: Table, user_id: int) -> PlayerView:
    own = table.view_for(user_id)
    known = table.known_to(own.seat)
    seen = _view(table, known)
    person = table.players[own.seat]
    assert isinstance(person, Person)
    arrived = next((each.first_move for each in table.tenures if each.user_id == user_id), 1)

    def is_first(move: Played) -> bool:
        asked = move.seat == own.seat and isinstance(move.events[0], Asked)
        who = mover(table.tenures, move.seat, move.number) if asked else None
        return move.number <= arrived or (who is not None and who.user_id == user_id)

    lately = [each for each in recap(known, own.seat, is_first) if each.move >= arrived]
    to_move = seen.person_to_move == user_id
    return PlayerView(seen, own, legal_moves(own), person.preferences, to_move, lately)


def passes_by(before: Table, after: Table, user_id: int) -> bool:
    """Whether all that happened is that other people played, with no effect on this waiting one."""
    if not (before.stage is after.stage is Stage.PLAYING) or after.mode.private:
        return False
    if not (person := after.person(user_id)) or person != before.person(user_id):
        return False
    seat = after.seat_of(user_id)
    news = after.announced.events[len(before.announced.events) :]
    return (
        seat not in (before.state.turn, after.state.turn)
        and (before.tenures, before.events) == (after.tenures, after.events)
        and not any(_concerns(event, seat) for event in news)
    )


def story_of(record: Record, events: tuple[TableEvent, ...] = ()) -> Story:
    labels = seat_labels(tuple((name, name) for name in record.players))
    return Story(public_view(record.state), labels, record.tenures, events)


def deal_hash(table: Table) -> str:
    return shuffle_hash(table.salt, table.state.deck)


def _concerns(event: Event, seat: Seat) -> bool:
    if isinstance(event, Asked):
        return seat in (event.seat, event.target)
    return isinstance(event, Finished) or event.seat == seat


def _occupants(table: Table) -> tuple[Occupant, ...]:
    gone_home = {gone.seat: gone.person for gone in table.departed if gone.out}
    players = [gone_home.get(seat, player) for seat, player in enumerate(table.players)]
    voted = voters(table)
    labels = seat_labels(tuple((player.name, marked(player)) for player in players))
    return tuple(
        Occupant(player.name, label, level=player.level)
        if isinstance(player, Computer)
        else Occupant(
            player.name,
            label,
            player.id,
            away=player.away,
            host=player.id == table.host,
            also=player.also,
            gone=not table.person(player.id),
            may_pause=may_pause(table, player),
            voted=player.id in voted,
            no_show=table.stage is Stage.CLOSED and not player.came,
        )
        for player, label in zip(players, labels, strict=True)
    )


def _exactly(seat: Occupant) -> tuple[str, ...]:
    mentions = (f"<@{seat.user_id}>", f"<@!{seat.user_id}>") if seat.user_id else ()
    return mentions if seat.label == seat.name else (seat.label, *mentions)
