"""One lobby or game, as an immutable value."""

from dataclasses import replace
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any, NamedTuple, Self

from bot.config.timings import ROUNDING, TableTimings
from bot.tables.choices import Setup
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.lobby_pings import LobbyPing
from bot.tables.modes import CHANNEL, Mode
from bot.tables.players import Caller, Computer, Departure, Person, Player, marked
from bot.tables.refusals import Refusal, Refused
from game.moves import Seat
from game.rules import State
from game.tenures import SeatTenure
from game.view import PublicView, SeatView, public_view, seat_view

_EVENTS_KEPT = 500


class Stage(StrEnum):
    """The values are stored."""

    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    CLOSED = auto()


class Place(StrEnum):
    """Where a table is, which says whether a game by post needs a thread. The values are stored."""

    CHANNEL = auto()
    NO_THREADS = auto()
    """A channel in which the bot cannot make one."""
    THREAD = auto()
    OWN_THREAD = auto()
    """The game moved there at the deal."""


class Table(NamedTuple):
    """A tuple, because each move copies it many times."""

    id: int
    guild_id: int
    channel_id: int
    host: int
    setup: Setup
    players: tuple[Player, ...]
    timings: TableTimings = TableTimings()
    mode: Mode = CHANNEL
    day: str = ""
    """The date of a daily deal."""
    night_id: int | None = None
    language: str = ""
    """The language of its public messages."""
    pictures: bool = True
    place: Place = Place.CHANNEL
    stage: Stage = Stage.LOBBY
    dealt: State | None = None
    turn_began: State | None = None
    """The game before this turn's first move, for as long as the turn is unfinished."""
    salt: str = ""
    tenures: tuple[SeatTenure, ...] = ()
    departed: tuple[Departure, ...] = ()
    barred: tuple[int, ...] = ()
    """Those who were kicked from the lobby."""
    rematch_players: tuple[int, ...] = ()
    """The people whose arrival deals the cards."""
    lobby_pings: tuple[LobbyPing, ...] = ()
    stop_votes: tuple[tuple[int, float], ...] = ()
    events: tuple[TableEvent, ...] = ()
    version: int = 1
    """This goes up with each change that others may know of."""
    ping_number: int = 0
    """How many times someone has been told that it is their turn."""
    ping_pending: bool = False
    """The latest ping has yet to reach its player, whose clock waits for it."""
    reminded: bool = False
    """The latest ping is a slow game's one reminder, or an idle lobby's."""
    standing_in: bool = False
    """The person to move ran out of time, so a stand-in is finishing this turn."""
    now: float = 0
    """The table's own clock. It stands still while the bot is offline."""
    since: float = 0
    """When the wait for this turn, deal or resumption began."""
    unix_time: float = 0
    """What a wall clock showed at `now`."""
    played: float = 0
    """How long it has been in play, without pauses."""
    looked_at: float = 0
    """When its host last had a private table on screen, in Unix time."""

    def __repr__(self) -> str:
        """Without the salt, so that it can never reach a log."""
        return f"<Table {self.id}: {self.stage} after {self.moves} moves>"

    @property
    def state(self) -> State:
        if not self.dealt:
            raise Refused(Refusal.NOT_DEALT)
        return self.dealt

    @property
    def announced(self) -> State:
        """The game as others know it. They learn of a turn only when it is over.

        Otherwise a turn that waits for Lay or Keep would show that its player holds a set.
        """
        return self.turn_began or self.state

    @property
    def public(self) -> PublicView:
        return public_view(self.announced)

    def known_to(self, seat: Seat) -> State:
        return self.state if seat == self.state.turn else self.announced

    def view_for(self, user_id: int) -> SeatView:
        seat = self.seat_of(user_id)
        return seat_view(self.known_to(seat), seat)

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
    def pingable(self) -> list[int]:
        return [person.id for person in self.people if person.preferences.pings != "never"]

    @property
    def involved(self) -> set[int]:
        """Everyone whose id the table holds."""
        people = (*self.people, *(gone.person for gone in self.departed))
        kickers = (gone.kicked_by for gone in self.departed if gone.kicked_by)
        noted = (event.user_id for event in self.events if event.user_id)
        voters = (user_id for user_id, _ in self.stop_votes)
        others = {self.host, *self.barred, *self.rematch_players, *kickers, *noted, *voters}
        pinged = (user_id for ping in self.lobby_pings for user_id in ping.involved)
        return others.union(pinged, (person.id for person in people))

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
    def was_stopped(self) -> bool:
        """Whether a vote or a moderator ended a game that had been dealt."""
        stops = (TableEventKind.STOPPED, TableEventKind.STOPPED_BY_MODERATOR)
        return bool(self.dealt and self.events) and self.events[-1].what in stops

    @property
    def is_quiet(self) -> bool:
        return self.stage is Stage.LOBBY and self.now - self.since >= self.timings.quiet_host

    @property
    def is_held_up(self) -> bool:
        """With the clock off, the person to move has kept the others waiting for too long."""
        waiting = self.person_to_move and not self.ping_pending and not self.setup.turn_seconds
        return bool(waiting) and self.now - self.since >= self.timings.skip - ROUNDING

    @property
    def time_left(self) -> float | None:
        limit = self.setup.time_limit
        return None if limit is None else limit - self.played

    def at(self, now: float, unix_time: float) -> Self:
        played = self.played + (now - self.now if self.stage is Stage.PLAYING else 0)
        return self._replace(now=now, unix_time=unix_time, played=played)

    def newer(self, at_least: int = 0) -> Self:
        return self._replace(version=max(self.version + 1, at_least))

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
        """A negative number that takes the place of an erased person's id."""
        return -1 - int(sha256(f"{self.id} {user_id}".encode()).hexdigest()[:15], 16)

    def departure(self, user_id: int) -> Departure | None:
        ids = (user_id, self.alias(user_id)) if self.departed else ()
        return next((gone for gone in self.departed if gone.person.id in ids), None)

    def was_kicked(self, user_id: int) -> bool:
        """Whether they were kicked, either from the lobby or from the game."""
        if gone := self.departure(user_id):
            return gone.kicked_by is not None
        return bool(self.barred) and not {user_id, self.alias(user_id)}.isdisjoint(self.barred)

    def check_dealt_in(self, user_id: int) -> None:
        if not self.person(user_id):
            raise Refused(Refusal.NOT_SEATED)
        if not self.dealt:
            raise Refused(Refusal.NOT_DEALT)

    def check_host(self, caller: Caller) -> None:
        """Anyone in a lobby has the host's powers while it is quiet, or its host has yet to sit."""
        self.check_has_not_left(caller)
        hostless = self.is_quiet or (self.stage is Stage.LOBBY and not self.person(self.host))
        if not (
            caller.id == self.host or caller.moderator or (hostless and self.person(caller.id))
        ):
            raise Refused(Refusal.NOT_HOST)

    def check_has_not_left(self, caller: Caller) -> None:
        """A moderator could otherwise leave, and then wipe out the loss."""
        if self.departure(caller.id):
            kicked = self.was_kicked(caller.id)
            raise Refused(Refusal.WAS_KICKED if kicked else Refusal.LEFT_THE_GAME)

    def seating(self, seat: Seat, player: Player) -> Self:
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def updating(self, person: Person, **changes: Any) -> Self:
        return self.seating(self.seat_of(person.id), replace(person, **changes))

    def tenure_for(self, seat: Seat) -> SeatTenure:
        """A tenure that begins now, for whoever is in the seat."""
        player = self.players[seat]
        first_move = len(self.known_to(seat).moves) + 1
        if isinstance(player, Computer):
            return SeatTenure(seat, first_move, marked(player), computer=True)
        return SeatTenure(seat, first_move, player.name, user_id=player.id)

    def with_event(
        self,
        what: TableEventKind,
        who: Person | Caller | None = None,
        computer: str = "",
        after: int | None = None,
    ) -> Self:
        """It follows the moves that have been announced, unless `after` gives another number."""
        name, user_id = (who.name, who.id) if who else ("", None)
        if after is None:
            after = len(self.announced.moves) if self.dealt else 0
        event = TableEvent(after, what, name, user_id, computer)
        return self._replace(events=(*self.events, event)[-_EVENTS_KEPT:])

    def with_new_ping(self) -> Self:
        """The table with a fresh clock, and a ping due, for the player to move."""
        return self._replace(
            ping_number=self.ping_number + 1,
            ping_pending=not self.mode.private,
            reminded=False,
            since=self.now,
        )

    def closed(self, why: TableEventKind) -> Self:
        return self._replace(stage=Stage.CLOSED, turn_began=None).with_event(why)
