"""Who can sit at a table."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.tables.choices import Preferences
from game.computer import Level
from game.moves import Seat

ROBOT = "🤖"
TIMEOUTS_TO_AWAY = 2
ANONYMOUS = "Anonymous"

_LONGEST_NAME = 32
_EMOJI_JOINER = "\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_COMPUTER_NAMES: dict[Level, str] = {
    "beginner": "Fry Nipper Smolt Elver Tiddler Parr Bubbles Pip Splash",
    "easy": "Guppy Minnow Sprat Tetra Blenny Dab Goldie Loach Wrasse",
    "normal": "Cod Haddock Perch Trout Salmon Mullet Bream Herring Snapper",
    "sharp": "Pike Marlin Zander Tarpon Wahoo Bonito Gar Dorado Muskie",
    "hard": "Mako Barracuda Piranha Stingray Viper Orca Hammerhead Moray Kraken",
}


@dataclass(frozen=True, slots=True)
class Caller:
    id: int
    name: str
    moderator: bool = False
    username: str = ""
    locale: str = ""


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    preferences: Preferences = field(default_factory=Preferences)
    latecomer: bool = False
    left_at: int | None = None
    """How many moves the game had when they first walked out, if they ever did."""
    turns: int = 0
    stood_in: int = 0
    timeouts: int = 0
    """How many asks in a row they have missed."""
    also: tuple[str, ...] = ()
    """Other names that they answer to: their username, and the nickname before this one."""
    locale: str = ""
    """The language of their Discord when they were last seen."""
    bank_full_at: float = 0
    """In a game by post, when their bank of time is full again, on the table's clock."""
    saw_hand: bool = False
    """Their cards were sent to them. Discord does not tell whether they then looked."""
    seated_at: float = 0
    """When they joined the lobby, on the table's clock."""
    paused_at: float | None = None
    """When they last paused the game, on the table's clock."""

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale

    @property
    def away(self) -> bool:
        return self.timeouts >= TIMEOUTS_TO_AWAY

    @property
    def came(self) -> bool:
        """Whether they ever moved or saw their hand."""
        return self.saw_hand or self.turns > self.stood_in


@dataclass(frozen=True, slots=True)
class Computer:
    name: str
    level: Level


Player = Person | Computer


@dataclass(frozen=True, slots=True)
class Departure:
    """Kept so that nobody sees a second hand, and nobody dodges a loss."""

    person: Person
    seat: Seat
    after: int
    """How many moves the game had."""
    kicked_by: int | None = None
    out: bool = False
    """They left with their hand finished, so there was nothing to walk out on."""
    undoable: bool = False
    """This is what made them a leaver, and a quick return can take it back."""


def new_computer(level: Level, others: Iterable[Player]) -> Computer:
    taken = {player.name for player in others}
    names = _COMPUTER_NAMES[level].split()
    return Computer(min(names, key=lambda name: name in taken), level)


def marked(player: Player) -> str:
    return f"{player.name} {ROBOT}" if isinstance(player, Computer) else player.name


def clean_name(name: str) -> str:
    """A name without control or direction marks, that cannot pass for a computer's."""
    kept = (
        letter
        for letter in " ".join(name.split())
        if letter not in ROBOT + _BLANKS
        and (letter == _EMOJI_JOINER or unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    )
    return " ".join("".join(kept)[:_LONGEST_NAME].split()).strip(_EMOJI_JOINER + " ") or "Player"
