"""One lobby or game, as an immutable value."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any, Self

from bot.config.tuning import Timings
from bot.tables.choices import Setup
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.players import Caller, Computer, Departure, Person, Player, marked
from bot.tables.refusals import Refusal, Refused
from game.moves import Seat
from game.rules import State
from game.tenures import SeatTenure
from game.view import PublicView, SeatView, public_view, seat_view

_NOTES_KEPT = 100


class Stage(StrEnum):
    """The values are stored."""

    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    CLOSED = auto()


class Kind(StrEnum):
    """What a table is for. The values are stored."""

    CHANNEL = auto()
    NIGHT = auto()
    SOLO = auto()
    LESSON = auto()
    DAILY = auto()

    @property
    def is_private(self) -> bool:
        """Played by its host alone, in their panel. It has no channel."""
        return self not in (Kind.CHANNEL, Kind.NIGHT)


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    host: int
    setup: Setup
    players: tuple[Player, ...]
    timings: Timings = field(repr=False)
    kind: Kind = Kind.CHANNEL
    occasion: str = ""
    """Which one of its kind it is: a daily deal's day, or a night's id."""
    language: str = ""
    """Of its public messages."""
    pictures: bool = True
    stage: Stage = Stage.LOBBY
    dealt: State | None = field(default=None, repr=False)
    salt: str = field(default="", repr=False)
    tenures: tuple[SeatTenure, ...] = ()
    departed: tuple[Departure, ...] = ()
    barred: tuple[int, ...] = ()
    """Those who were kicked from the lobby."""
    rematch_players: tuple[int, ...] = ()
    """The people whose arrival deals the cards."""
    stop_votes: tuple[tuple[int, float], ...] = ()
    events: tuple[TableEvent, ...] = ()
    step: int = 0
    """Goes up with each move. A tap from an earlier step makes no move."""
    calls: int = 0
    """How many times someone has been called on to play."""
    ping_pending: bool = False
    """The latest call has yet to reach its player, whose clock waits for that."""
    reminded: bool = False
    """The latest call is a slow game's one reminder."""
    standing_in: bool = False
    """The person to move ran out of time, so a stand-in is finishing this turn."""
    now: float = 0
    """The table's own clock, which stands still while the bot is away. No change reads another."""
    since: float = 0
    """When the wait for this turn, deal or resumption began."""
    unix_time: float = 0
    """What a wall clock showed at `now`."""
    played: float = 0
    """How long it has been in play, without pauses."""
    looked_at: float = 0
    """When its host last had a private table on screen, in Unix time."""

    @property
    def state(self) -> State:
        if not self.dealt:
            raise Refused(Refusal.NOT_DEALT)
        return self.dealt

    @property
    def public(self) -> PublicView:
        return public_view(self.state)

    def view_for(self, user_id: int) -> SeatView:
        return seat_view(self.state, self.seat_of(user_id))

    @property
    def moves(self) -> int:
        return len(self.dealt.moves) if self.dealt else 0

    @property
    def people(self) -> list[Person]:
        return [player for player in self.players if isinstance(player, Person)]

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if not person.away]

    @property
    def involved(self) -> set[int]:
        """Everyone whose id the table holds."""
        people = (*self.people, *(gone.person for gone in self.departed))
        kickers = (gone.kicked_by for gone in self.departed if gone.kicked_by)
        noted = (note.user_id for note in self.events if note.user_id)
        voters = (user_id for user_id, _ in self.stop_votes)
        others = {self.host, *self.barred, *self.rematch_players, *kickers, *noted, *voters}
        return others | {person.id for person in people}

    @property
    def person_to_move(self) -> Person | None:
        """None where a computer or a stand-in will make the move, or nobody will."""
        if self.stage is not Stage.PLAYING or self.standing_in:
            return None
        player = self.players[self.state.turn]
        return player if isinstance(player, Person) and not player.away else None

    @property
    def computer_to_move(self) -> bool:
        return self.stage is Stage.PLAYING and not self.person_to_move

    @property
    def time_left(self) -> float | None:
        limit = self.setup.time_limit
        return None if limit is None else limit - self.played

    def at(self, now: float, unix_time: float) -> Self:
        played = self.played + (now - self.now if self.stage is Stage.PLAYING else 0)
        return replace(self, now=now, unix_time=unix_time, played=played)

    def person(self, user_id: int) -> Person | None:
        for player in self.players:
            if isinstance(player, Person) and player.id == user_id:
                return player
        return None

    def seat_of(self, user_id: int) -> Seat:
        for seat, player in enumerate(self.players):
            if isinstance(player, Person) and player.id == user_id:
                return seat
        raise Refused(Refusal.NOT_SEATED)

    def alias(self, user_id: int) -> int:
        """What stands for someone who has had their data erased. It is negative."""
        return -1 - int(sha256(f"{self.id} {user_id}".encode()).hexdigest()[:15], 16)

    def departure(self, user_id: int) -> Departure | None:
        ids = (user_id, self.alias(user_id)) if self.departed else ()
        return next((gone for gone in self.departed if gone.person.id in ids), None)

    def check_host(self, caller: Caller) -> None:
        self.check_has_not_left(caller)
        if caller.id != self.host and not caller.moderator:
            raise Refused(Refusal.NOT_HOST)

    def check_has_not_left(self, caller: Caller) -> None:
        """A moderator could otherwise leave, and then wipe out the loss."""
        if self.departure(caller.id):
            raise Refused(Refusal.LEFT_THE_GAME)

    def seating(self, seat: Seat, player: Player) -> Self:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def updating(self, person: Person, **changes: Any) -> Self:
        return self.seating(self.seat_of(person.id), replace(person, **changes))

    def tenure_for(self, seat: Seat) -> SeatTenure:
        """One that begins now, for whoever is in the seat."""
        player = self.players[seat]
        if isinstance(player, Computer):
            return SeatTenure(seat, self.moves + 1, marked(player), computer=True)
        return SeatTenure(seat, self.moves + 1, player.name, user_id=player.id)

    def with_event(
        self, what: TableEventKind, who: Person | Caller | None = None, **more: Any
    ) -> Self:
        name, user_id = (who.name, who.id) if who else ("", None)
        note = TableEvent(self.moves, what, name, user_id, **more)
        return replace(self, events=(*self.events, note)[-_NOTES_KEPT:])

    def with_new_ping(self) -> Self:
        """The table with a fresh clock, and a call due, for the player to move."""
        due = not self.kind.is_private
        return replace(self, calls=self.calls + 1, ping_pending=due, reminded=False, since=self.now)

    def closed(self, why: TableEventKind) -> Self:
        return replace(self.with_event(why), stage=Stage.CLOSED)
