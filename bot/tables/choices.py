"""What a person, or a table, has chosen."""

from dataclasses import dataclass, field
from typing import Literal

from game.computer import Level
from game.house import HouseRules

SetPlan = Literal["ask", "lay", "keep"]
"""What to do with complete sets after an ask."""
Pings = Literal["auto", "always", "never"]
"""With "auto", someone who is watching their panel is not pinged at once."""


@dataclass(frozen=True, slots=True)
class Preferences:
    sets: SetPlan = "ask"
    dm_channel_id: int | None = None
    """Set for those who also want their hand by DM."""
    pings: Pings = "auto"
    confirm: bool = False
    language: str | None = None
    """This overrides the language that their Discord is set to."""
    cards_in_words: bool = False
    """This is for a screen reader, which would say an emoji's English name."""


@dataclass(frozen=True, slots=True)
class Setup:
    rules: HouseRules = field(default_factory=HouseRules)
    turn_seconds: int | None = 120
    level: Level = "normal"
    time_limit: int | None = None
    """The seconds of play after which time is called."""
    notes: bool = True
    """Whether the cards that the asks have proved are shown face up."""
    language: str | None = None
    """A server's choice for its public messages."""
    by_post: bool = False
