"""What a table is for. Code asks a mode for the trait that it needs, and never which it is."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mode:
    name: str
    """This is stored."""
    private: bool = False
    """One person plays it in their panel. It has no channel and no pings, and is not rated."""
    hosted: bool = True
    """Its players may pause it, stop it and take over seats. Otherwise it always plays on."""
    hints: bool = False
    coached: bool = False
    """The computers follow the lesson's script, and the panel explains each turn."""
    shared_deal: bool = False
    """A whole server plays the same cards, once each, against computers that repeat themselves."""


CHANNEL = Mode("channel")
NIGHT = Mode("night", hosted=False)
SOLO = Mode("solo", private=True, hints=True)
LESSON = Mode("lesson", private=True, coached=True)
DAILY = Mode("daily", private=True, shared_deal=True)

MODES = {mode.name: mode for mode in (CHANNEL, NIGHT, SOLO, LESSON, DAILY)}
