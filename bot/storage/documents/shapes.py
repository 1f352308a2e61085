"""Version 2 of a table's document. To change it, raise the version and upgrade the one before."""

from typing import Literal, NotRequired

from pydantic import ConfigDict, TypeAdapter, with_config
from typing_extensions import TypedDict  # Before Python 3.12, pydantic takes no other.

from bot.tables.choices import Pings, SetPlan
from game.computer import Level
from game.house import TurnOrder

exact = with_config(ConfigDict(extra="forbid"))


@exact
class Rules(TypedDict):
    decks: int
    jokers: bool
    turn_order: TurnOrder


@exact
class Setup(TypedDict):
    """A server's defaults and a finished game's setup are stored like this too."""

    rules: Rules
    clock: int | None
    level: Level
    notes: NotRequired[bool]
    language: NotRequired[str | None]
    time_limit: NotRequired[int | None]


@exact
class Person(TypedDict):
    id: int
    name: str
    sets: SetPlan
    dm_channel_id: int | None
    pings: Pings
    confirm: bool
    language: str | None
    locale: str
    also: tuple[str, ...]
    latecomer: bool
    left_at: int | None
    turns: int
    stood_in: int
    timeouts: int


@exact
class Computer(TypedDict):
    name: str
    level: Level


@exact
class Departure(TypedDict):
    person: Person
    seat: int
    after: int
    kicked_by: int | None
    out: bool
    undoable: bool


@exact
class Spell(TypedDict):
    seat: int
    first_move: int
    name: str
    user_id: int | None
    computer: bool
    stand_in: tuple[int, ...]


@exact
class Note(TypedDict):
    after: int
    what: str
    who: str
    user_id: int | None
    computer: str
    votes_needed: int


@exact
class Game(TypedDict):
    """Replayed on loading, so that the disk holds nothing that could be worked out."""

    dealer: int
    deck: str
    salt: str
    moves: tuple[str, ...]
    spells: list[Spell]


@exact
class Clock(TypedDict):
    now: float
    since: float
    unix_time: float
    played: float
    looked_at: float


@exact
class Outbox(TypedDict):
    changes: int
    shown: int
    deal_id: int | None
    message_id: int | None
    posted_at: float
    nonce: str
    litter: tuple[int, ...]
    called: int
    calls: list[tuple[int, int | None, str]]


@exact
class Document(TypedDict):
    version: Literal[2]
    id: int
    guild_id: int
    channel_id: int
    host: int
    kind: str
    occasion: str
    language: str
    stage: str
    setup: Setup
    pictures: bool
    players: list[Person | Computer]
    departed: list[Departure]
    barred: tuple[int, ...]
    rematch_players: tuple[int, ...]
    stop_votes: tuple[tuple[int, float], ...]
    game: Game | None
    notes: list[Note]
    step: int
    calls: int
    is_calling: bool
    reminded: bool
    standing_in: bool
    clock: Clock
    outbox: Outbox


class _Versioned(TypedDict):
    version: NotRequired[int]


VERSIONED = TypeAdapter(_Versioned)
DOCUMENT = TypeAdapter(Document)
SETUP = TypeAdapter(Setup)
