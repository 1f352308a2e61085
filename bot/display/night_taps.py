"""A night's buttons. They share one action, and carry the night's id in place of a table's."""

from enum import StrEnum, auto

from bot.display.layout import Button, Style
from bot.display.taps import Action, Tap
from bot.language.words import Words


class Deed(StrEnum):
    """The values are in buttons already sent, so they never change."""

    JOIN = auto()
    LEAVE = auto()
    START = auto()
    STANDINGS = auto()
    OFFER_END = auto()
    END = auto()
    PAST = auto()
    PICK = auto()


def night_tap(deed: Deed, night_id: int = 0, page: int | None = None) -> Tap:
    return Tap(Action.NIGHT, night_id, detail=deed if page is None else f"{deed}/{page}")


def read_deed(tap: Tap) -> tuple[Deed | None, int | None]:
    """With the page, if it names one."""
    name, _, page = tap.detail.partition("/")
    deed = next((each for each in Deed if each == name), None)
    return deed, int(page) if page.isdecimal() else None


def join_button(words: Words, night_id: int) -> Button:
    return Button(words.say("Join"), night_tap(Deed.JOIN, night_id), Style.MAIN)


def standings_button(words: Words, night_id: int, style: Style = Style.PLAIN) -> Button:
    return Button(words.say("Standings"), night_tap(Deed.STANDINGS, night_id), style)


def way_back(words: Words, occasion: str) -> Button:
    """From one of a night's tables."""
    return standings_button(words, int(occasion) if occasion.isdecimal() else 0, Style.GO)
