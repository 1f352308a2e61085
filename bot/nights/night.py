"""One game night, as an immutable value. Nothing in it is secret."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from bot.config.timings import MINUTE, NightTimings
from bot.tables.players import ANONYMOUS
from game.house import TurnOrder

_CLOCK_DRIFT = MINUTE


class Phase(StrEnum):
    """The values are stored."""

    SIGN_UP = auto()
    ROUND = auto()
    BREAK = auto()
    OVER = auto()


class Status(StrEnum):
    """Whether someone is seated in the next round. The values are stored."""

    IN = auto()
    NO_SHOW = auto()
    LEFT = auto()


class MatchStage(StrEnum):
    """How far a match has got. The values are stored."""

    SEATED = auto()
    ANNOUNCED = auto()
    THREADED = auto()
    CALLED = auto()
    DEALT = auto()
    PLAYED = auto()
    VOID = auto()


class Identity(NamedTuple):
    user_id: int
    name: str
    banned: bool = False


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    """The rest of the night knows them only by this, so erasing them changes only `who`."""
    who: Identity | None = None
    status: Status = Status.IN
    tapped_in: int = 0
    """The round during or after which they last tapped Join."""
    tapped_at: float = 0
    """When that was, in Unix time."""

    @property
    def name(self) -> str:
        return self.who.name if self.who else ANONYMOUS


class NightScore(NamedTuple):
    points: float
    sets: int = 0
    share: float = 0
    """Of the table's sets, where 1 is an even share at any size of table."""


@dataclass(frozen=True, slots=True)
class NightMatch:
    """One table of one round."""

    round: int
    number: int
    entrants: tuple[int, ...]
    stage: MatchStage = MatchStage.SEATED
    thread_id: int = 0
    """Also the id of the message that the thread hangs on, and of the table."""
    attempt: int = 0
    scores: tuple[tuple[int, NightScore], ...] = ()

    @property
    def is_settled(self) -> bool:
        return self.stage in (MatchStage.PLAYED, MatchStage.VOID)

    @property
    def is_being_set_up(self) -> bool:
        return self.stage in (MatchStage.SEATED, MatchStage.ANNOUNCED, MatchStage.THREADED)


@dataclass(frozen=True, slots=True)
class Night:
    """Two nights are equal if they would be shown alike, whatever their clocks say."""

    id: int
    guild_id: int
    channel_id: int
    rounds: int
    """Not counting the final."""
    seconds: int
    """From the first deal to the podium, at most, unless Discord holds a table up."""
    timings: NightTimings = field(default=NightTimings(), repr=False)
    turn_order: TurnOrder = "clockwise"
    starts_at: float | None = None
    """In Unix time, so that downtime does not move it."""
    reminded: tuple[int, ...] | None = None
    """The entrants who were in when that start drew near. It is None until then."""
    language: str = ""
    pictures: bool = True
    phase: Phase = Phase.SIGN_UP
    round: int = 0
    entrants: tuple[Entrant, ...] = ()
    matches: tuple[NightMatch, ...] = ()
    began: float = 0
    until: float = 0
    """When this round or break ends."""
    time_limit: int = 0
    """Each of this round's games has this long from its own deal."""
    hindered: bool = False
    """Discord is refusing to open its tables."""
    ended_at: float = 0
    """In Unix time."""
    now: float = field(default=0, compare=False)
    """The night's own clock. It starts at sign-up, and stands still while nobody could play."""
    unix_time: float = field(default=0, compare=False)
    jumped_at: float | None = field(default=None, compare=False)
    """When the wall clock was last out of step with its own, through a jump or through downtime."""
    version: int = field(default=1, compare=False)
    """This goes up with each change that its message should show."""

    @property
    def playing(self) -> list[Entrant]:
        return [each for each in self.entrants if each.who and each.status is Status.IN]

    @property
    def unsettled(self) -> list[NightMatch]:
        return [match for match in self.matches if not match.is_settled]

    @property
    def final(self) -> NightMatch | None:
        return next((match for match in self.matches if match.round > self.rounds), None)

    @property
    def has_a_final(self) -> bool:
        return any(match.number > 1 for match in self.matches)

    @property
    def has_results(self) -> bool:
        return any(match.stage is MatchStage.PLAYED for match in self.matches)

    @property
    def is_decided(self) -> bool:
        return self.phase is Phase.OVER and not self.unsettled

    def at(self, now: float, unix_time: float) -> Self:
        jumped = abs(unix_time - self.in_unix_time(now)) > _CLOCK_DRIFT
        return replace(
            self, now=now, unix_time=unix_time, jumped_at=now if jumped else self.jumped_at
        )

    def newer(self, at_least: int = 0) -> Self:
        return replace(self, version=max(self.version + 1, at_least))

    def entrant(self, user_id: int) -> Entrant | None:
        return next((e for e in self.entrants if e.who and e.who.user_id == user_id), None)

    def match_of(self, user_id: int) -> NightMatch | None:
        me = self.entrant(user_id)
        return next((each for each in self.unsettled if me and me.number in each.entrants), None)

    def people_at(self, match: NightMatch, *, banned_too: bool = False) -> dict[int, Identity]:
        """By number, in the order of their seats."""
        known = {
            e.number: e.who for e in self.entrants if e.who and (banned_too or not e.who.banned)
        }
        return {number: who for number in match.entrants if (who := known.get(number))}

    def in_unix_time(self, when: float) -> float:
        return self.unix_time + when - self.now

    def with_match(self, match: NightMatch, **changes: Any) -> Self:
        """Does nothing if the match has moved on since it was looked at."""
        matches = (replace(each, **changes) if each == match else each for each in self.matches)
        return replace(self, matches=tuple(matches))
