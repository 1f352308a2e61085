"""One lobby or game, as an immutable value. Its fields are the stored document's."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Annotated, Any, Self

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.storage.preferences import Setup
from bot.tables.news import Happening, News, Note, Told
from bot.tables.players import Caller, Departure, Person, Player, marked
from bot.tables.refusals import Refused, Why
from game.moves import Seat
from game.record import Record, replay, shuffle_hash
from game.rules import State
from game.view import PublicView, SeatView, public_view, seat_view

# A game is stored as its record and replayed on loading, so the disk holds no derived state.
_StoredState = Annotated[
    State,
    PlainSerializer(lambda state: Record(("",) * len(state.hands), state).to_json()),
    PlainValidator(lambda data: replay(data).state),
]


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    host: int
    setup: Setup
    players: tuple[Player, ...]
    pictures: bool = True
    stage: Stage = Stage.LOBBY
    dealt: _StoredState | None = field(default=None, repr=False)
    salt: str = field(default="", repr=False)
    departed: tuple[Departure, ...] = ()
    awaited: tuple[int, ...] = ()
    """In a rematch, the people whose arrival deals the cards."""
    stop_votes: tuple[tuple[int, float], ...] = ()
    step: int = 0
    """Goes up with each move and change of seats. A tap from an earlier step makes no move."""
    now: float = 0
    """The time of the latest change, which is the only clock that a change may read."""
    since: float = 0
    """When the wait for this turn, deal or resumption began, not counting the bot's downtime."""
    calls: int = 0
    """How many times someone has been called on to play."""
    news: tuple[News, ...] = ()
    """Saved with the change that made it, and kept until the channel has been told."""
    told: Told = field(default_factory=Told)

    @property
    def state(self) -> State:
        if not self.dealt:
            raise Refused(Why.NOT_DEALT)
        return self.dealt

    @property
    def public(self) -> PublicView:
        return public_view(self.state)

    def view_for(self, user_id: int) -> SeatView:
        return seat_view(self.state, self.seat_of(user_id))

    @property
    def record(self) -> Record | None:
        """The whole game, but only once its cards are no longer secret."""
        if self.dealt and self.dealt.finish:
            return Record(tuple(map(marked, self.players)), self.dealt, self.salt)
        return None

    @property
    def shuffle_hash(self) -> str:
        return shuffle_hash(self.salt, self.state.deck)

    @property
    def people(self) -> list[Person]:
        return [player for player in self.players if isinstance(player, Person)]

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if not person.away]

    @property
    def awaiting(self) -> Person | None:
        """The person whose move it is, unless a computer or a stand-in will make it."""
        player = self.players[self.state.turn] if self.stage is Stage.PLAYING else None
        return player if isinstance(player, Person) and not player.away else None

    @property
    def has_news(self) -> bool:
        return bool(self.news) or self.is_calling

    @property
    def is_calling(self) -> bool:
        """Whether the player to move has yet to be told so."""
        return self.told.calls < self.calls

    def person(self, user_id: int) -> Person | None:
        return next((person for person in self.people if person.id == user_id), None)

    def departure(self, user_id: int) -> Departure | None:
        return next((gone for gone in self.departed if gone.person.id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if not (person := self.person(user_id)):
            raise Refused(Why.NOT_SEATED)
        return self.players.index(person)

    def check_host(self, caller: Caller) -> None:
        if caller.id != self.host and not caller.moderator:
            raise Refused(Why.NOT_HOST)

    def seating(self, seat: Seat, player: Player) -> Self:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def updating(self, person: Person, **changes: Any) -> Self:
        return self.seating(self.seat_of(person.id), replace(person, **changes))

    def noting(self, what: Happening, who: str = "", other: str = "") -> Self:
        return replace(self, news=(*self.news, Note(what, who, other)))

    def calling(self) -> Self:
        """The table with a fresh clock, and a ping due, for the player to move."""
        return replace(self, calls=self.calls + 1, since=self.now)

    def closed(self, why: Happening) -> Self:
        return replace(self.noting(why), stage=Stage.CLOSED)


DOCUMENT = TypeAdapter(Table)
