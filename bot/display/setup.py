"""The menus for house rules, the clock and the computers' level, and reading a choice back."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.display.controls import Control, Tap, menu
from bot.storage.preferences import Setup
from game.computer import Level
from game.house import HouseRules, TurnOrder

CLOCKS = {
    30: "30 seconds",
    60: "1 minute",
    120: "2 minutes",
    300: "5 minutes",
    900: "15 minutes",
    3600: "1 hour",
    8 * 3600: "8 hours",
    24 * 3600: "1 day",
}


class _Option(NamedTuple):
    label: str
    about: str | None
    apply: Callable[[Setup], Setup]


def _game(decks: int, jokers: bool, label: str, about: str) -> _Option:
    def apply(setup: Setup) -> Setup:
        return replace(setup, rules=HouseRules(decks, jokers, setup.rules.turn_order))

    return _Option(label, about, apply)


def _order(order: TurnOrder, label: str, about: str) -> _Option:
    return _Option(label, about, lambda s: replace(s, rules=replace(s.rules, turn_order=order)))


def _clock(seconds: int | None, label: str, about: str | None = None) -> _Option:
    return _Option(label, about, lambda setup: replace(setup, clock=seconds))


def _level(level: Level, about: str) -> _Option:
    return _Option(f"Computers: {level}", about, lambda setup: replace(setup, level=level))


_QUICK = "One deck, up to 7 players. Complete sets cannot be snatched."
_MENUS = {
    "game": {
        "full": _game(2, False, "Full game: about 140 turns", "Two decks, 26 sets."),
        "quick": _game(1, False, "Quick game: about 60 turns", _QUICK),
        "full-jokers": _game(2, True, "Full game with jokers", "One more set. They are not wild."),
        "quick-jokers": _game(1, True, "Quick game with jokers", _QUICK),
    },
    "order": {
        "asked": _order("asked", "Whoever is asked goes next", "The published rule."),
        "clockwise": _order("clockwise", "Turns go clockwise", "Suggested from 7 players."),
    },
    "clock": {
        **{str(seconds): _clock(seconds, f"{span} a turn") for seconds, span in CLOCKS.items()},
        "off": _clock(None, "No turn clock", "A turn can be skipped after 10 idle minutes."),
    },
    "level": {
        "easy": _level("easy", "They forget."),
        "normal": _level("normal", "They remember every ask."),
        "hard": _level("hard", "They work out the odds."),
    },
}


def menus(setup: Setup, tap: Tap) -> list[list[Control]]:
    rows = []
    for name, options in _MENUS.items():
        chosen = next(
            (value for value, each in options.items() if each.apply(setup) == setup), None
        )
        shown = {value: (option.label, option.about) for value, option in options.items()}
        rows.append([menu(replace(tap, detail=name), shown, chosen)])
    return rows


def with_choice(setup: Setup, menu_name: str, value: str) -> Setup:
    option = _MENUS.get(menu_name, {}).get(value)
    return option.apply(setup) if option else setup


def summary(setup: Setup) -> str:
    rules = setup.rules
    parts = [
        "Full game" if rules.decks == 2 else "Quick game",
        "jokers" if rules.jokers else "",
        "clockwise" if rules.turn_order == "clockwise" else "whoever is asked goes next",
        f"{CLOCKS[setup.clock]} a turn" if setup.clock else "no clock",
    ]
    return " · ".join(filter(None, parts))
