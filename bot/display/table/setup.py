"""The menus for house rules, the clock and the computers' level, and reading a choice back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from bot.config.timings import DAY, HOUR, MINUTE, TableTimings
from bot.display.layout import Block, Menu, Option
from bot.display.taps import Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Setup
from bot.tables.estimate import expected_seconds
from game.computer import Level
from game.house import FEWEST_SEATS

_CLOCKS = {
    30: phrase("30 seconds a turn"),
    MINUTE: phrase("1 minute a turn"),
    2 * MINUTE: phrase("2 minutes a turn"),
    5 * MINUTE: phrase("5 minutes a turn"),
    15 * MINUTE: phrase("15 minutes a turn"),
    HOUR: phrase("1 hour a turn"),
    8 * HOUR: phrase("8 hours a turn"),
    DAY: phrase("1 day a turn"),
}
_TURN_BY_POST = 2 * HOUR
_LIMITS = {
    10 * MINUTE: phrase("Stop after 10 minutes"),
    15 * MINUTE: phrase("Stop after 15 minutes"),
    20 * MINUTE: phrase("Stop after 20 minutes"),
    30 * MINUTE: phrase("Stop after 30 minutes"),
    45 * MINUTE: phrase("Stop after 45 minutes"),
    HOUR: phrase("Stop after an hour"),
}


class _Choice(NamedTuple):
    label: str
    about: str | None
    apply: Callable[[Setup], Setup]


def _rule(label: str, about: str | None, **rule: Any) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, rules=replace(setup.rules, **rule)))


def _by_post(setup: Setup) -> Setup:
    return replace(setup, by_post=True, turn_seconds=_TURN_BY_POST, time_limit=None)


def _clock(seconds: int | None, label: str, about: str | None = None) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, turn_seconds=seconds, by_post=False))


def _limit(seconds: int | None, label: str) -> _Choice:
    return _Choice(label, None, lambda setup: replace(setup, time_limit=seconds))


def _notes(on: bool, label: str, about: str) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, notes=on))


def _level(level: Level, label: str, about: str) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, level=level))


_TITLES = {
    "game": phrase("Full or quick"),
    "jokers": phrase("Jokers"),
    "order": phrase("Who plays next"),
    "clock": phrase("Time for a turn"),
    "limit": phrase("Time limit"),
    "notes": phrase("Cards that asking reveals"),
    "level": phrase("How well computers play"),
}
_MENUS = {
    "game": {
        "full": _rule(phrase("Full game"), phrase("Two decks, 26 sets."), decks=2),
        "quick": _rule(
            phrase("Quick game"),
            phrase("One deck, up to 7 players. Complete sets cannot be snatched."),
            decks=1,
        ),
    },
    "jokers": {
        "no-jokers": _rule(phrase("No jokers"), None, jokers=False),
        "jokers": _rule(
            phrase("With jokers"), phrase("One more set. They are not wild."), jokers=True
        ),
    },
    "order": {
        "asked": _rule(
            phrase("Whoever is asked goes next"), phrase("The published rule."), turn_order="asked"
        ),
        "clockwise": _rule(
            phrase("Turns go clockwise"),
            phrase("Suggested from 6 players."),
            turn_order="clockwise",
        ),
    },
    "clock": {
        **{str(seconds): _clock(seconds, label) for seconds, label in _CLOCKS.items()},
        "off": _clock(
            None, phrase("No turn clock"), phrase("A turn can be skipped after 10 idle minutes.")
        ),
        "post": _Choice(
            phrase("Play by post"), phrase("In a thread, with time to sleep."), _by_post
        ),
    },
    "limit": {
        "no-limit": _limit(None, phrase("No time limit")),
        **{f"limit-{seconds}": _limit(seconds, label) for seconds, label in _LIMITS.items()},
    },
    "notes": {
        "notes-on": _notes(
            True,
            phrase("Shown on the table"),
            phrase("The table shows what the asks have proved."),
        ),
        "notes-off": _notes(False, phrase("Memory game"), phrase("Everyone plays from memory.")),
    },
    "level": {
        "beginner": _level(
            "beginner", phrase("Computers: beginner"), phrase("They play as newcomers do.")
        ),
        "easy": _level("easy", phrase("Computers: easy"), phrase("They forget.")),
        "normal": _level("normal", phrase("Computers: normal"), phrase("They remember every ask.")),
        "sharp": _level("sharp", phrase("Computers: sharp"), phrase("They plan, but can slip.")),
        "hard": _level("hard", phrase("Computers: hard"), phrase("They work out the odds.")),
    },
}
# Release 3's menu of games had these choices too, and may still be on someone's screen.
_OF_RELEASE_3 = {
    "full-jokers": _rule("", None, decks=2, jokers=True),
    "quick-jokers": _rule("", None, decks=1, jokers=True),
    "post": _MENUS["clock"]["post"],
}


def menus(
    words: Words, setup: Setup, tap: Tap, people: int = FEWEST_SEATS, seats: int = FEWEST_SEATS
) -> list[Block]:
    """The menus of rules, each under its title. `people` and `seats` set the games' lengths."""

    def option(name: str, value: str, choice: _Choice) -> Option:
        label = words.say(choice.label)
        if name == "game":
            label = with_length(words, label, choice.apply(setup), people, seats)
        return Option(value, label, choice.about and words.say(choice.about))

    blocks: list[Block] = []
    for name, choices in _MENUS.items():
        if name == "limit" and setup.by_post:
            continue
        options = [option(name, value, each) for value, each in choices.items()]
        chosen = next(
            (value for value, each in choices.items() if each.apply(setup) == setup), None
        )
        blocks += [
            f"**{words.say(_TITLES[name])}**",
            Menu(tap._replace(detail=name), options, chosen),
        ]
    return blocks


def game_name(words: Words, setup: Setup) -> str:
    return words.say("Full game") if setup.rules.decks == 2 else words.say("Quick game")


def with_length(words: Words, game: str, setup: Setup, people: int, seats: int) -> str:
    seconds = expected_seconds(setup, people, seats)
    if seconds < 1.5 * HOUR:
        minutes = 5 * max(1, round(seconds / (5 * MINUTE)))
        return words.say("{game}: about {n} min", game=game, n=minutes)
    if seconds < 1.5 * DAY:
        return words.say("{game}: about {n} hours", game=game, n=round(seconds / HOUR))
    return words.say("{game}: about {n} days", game=game, n=round(seconds / DAY))


def with_choice(setup: Setup, menu_name: str, value: str) -> Setup:
    choice = _MENUS.get(menu_name, {}).get(value) or _OF_RELEASE_3.get(value)
    return choice.apply(setup) if choice else setup


def summary(words: Words, setup: Setup) -> str:
    return f"{game_name(words, setup)} · {house_rules(words, setup)}"


def house_rules(words: Words, setup: Setup) -> str:
    """The clock, and whatever differs from a plain game."""
    rules = setup.rules
    clock = _CLOCKS.get(setup.turn_seconds) if setup.turn_seconds else phrase("No turn clock")
    parts = [
        phrase("Play by post") if setup.by_post else clock,
        phrase("With jokers") if rules.jokers else None,
        phrase("Turns go clockwise") if rules.turn_order == "clockwise" else None,
        None if setup.notes else phrase("Memory game"),
    ]
    said = [words.say(part) for part in parts if part]
    if setup.by_post:
        turn, bank = (round(each / HOUR) for each in (_TURN_BY_POST, TableTimings().bank))
        said.insert(
            1,
            words.say("{turn} hours a turn, and {bank} in reserve for sleep", turn=turn, bank=bank),
        )
    if setup.time_limit:
        minutes = round(setup.time_limit / MINUTE)
        said.append(words.say_n("{n} minute in all", "{n} minutes in all", minutes))
    return " · ".join(said)
