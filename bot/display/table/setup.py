"""The menus for house rules, the clock and the computers' level, and reading a choice back."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import NamedTuple

from bot.config.tuning import DAY, HOUR, MINUTE, TableTimings
from bot.display.layout import Menu, Option
from bot.display.taps import Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Setup
from bot.tables.estimate import expected_seconds
from game.computer import Level
from game.house import FEWEST_SEATS, HouseRules, TurnOrder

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


def _game(decks: int, jokers: bool, label: str, about: str) -> _Choice:
    def apply(setup: Setup) -> Setup:
        if setup.by_post:
            setup = replace(setup, by_post=False, turn_seconds=Setup().turn_seconds)
        return replace(setup, rules=HouseRules(decks, jokers, setup.rules.turn_order))

    return _Choice(label, about, apply)


def _by_post(setup: Setup) -> Setup:
    return replace(setup, by_post=True, turn_seconds=_TURN_BY_POST, time_limit=None)


def _order(order: TurnOrder, label: str, about: str) -> _Choice:
    return _Choice(label, about, lambda s: replace(s, rules=replace(s.rules, turn_order=order)))


def _clock(seconds: int | None, label: str, about: str | None = None) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, turn_seconds=seconds, by_post=False))


def _limit(seconds: int | None, label: str) -> _Choice:
    return _Choice(label, None, lambda setup: replace(setup, time_limit=seconds))


def _notes(on: bool, label: str, about: str) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, notes=on))


def _level(level: Level, label: str, about: str) -> _Choice:
    return _Choice(label, about, lambda setup: replace(setup, level=level))


_QUICK = phrase("One deck, up to 7 players. Complete sets cannot be snatched.")
_MENUS = {
    "game": {
        "full": _game(2, False, phrase("Full game"), phrase("Two decks, 26 sets.")),
        "quick": _game(1, False, phrase("Quick game"), _QUICK),
        "full-jokers": _game(
            2, True, phrase("Full, jokers"), phrase("One more set. They are not wild.")
        ),
        "quick-jokers": _game(1, True, phrase("Quick, jokers"), _QUICK),
        "post": _Choice(
            phrase("Play by post"), phrase("In a thread, with time to sleep."), _by_post
        ),
    },
    "order": {
        "asked": _order(
            "asked", phrase("Whoever is asked goes next"), phrase("The published rule.")
        ),
        "clockwise": _order(
            "clockwise", phrase("Turns go clockwise"), phrase("Suggested from 7 players.")
        ),
    },
    "clock": {
        **{str(seconds): _clock(seconds, label) for seconds, label in _CLOCKS.items()},
        "off": _clock(
            None, phrase("No turn clock"), phrase("A turn can be skipped after 10 idle minutes.")
        ),
    },
    "limit": {
        "no-limit": _limit(None, phrase("No time limit")),
        **{f"limit-{seconds}": _limit(seconds, label) for seconds, label in _LIMITS.items()},
    },
    "notes": {
        "notes-on": _notes(
            True,
            phrase("Proven cards face up"),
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


def menus(
    words: Words,
    setup: Setup,
    tap: Tap,
    names: Collection[str] = _MENUS,
    *,
    people: int = FEWEST_SEATS,
    seats: int = FEWEST_SEATS,
) -> list[Menu]:
    """Each game says how long it would take for these people and seats."""

    def label(name: str, choice: _Choice) -> str:
        if name != "game":
            return words.say(choice.label)
        seconds = expected_seconds(choice.apply(setup), people, seats)
        return _with_length(words, words.say(choice.label), seconds)

    fixed = ("clock", "limit") if setup.by_post else ()
    return [
        Menu(
            tap._replace(detail=name),
            [
                Option(value, label(name, each), each.about and words.say(each.about))
                for value, each in choices.items()
            ],
            next((value for value, each in choices.items() if each.apply(setup) == setup), None),
        )
        for name, choices in _MENUS.items()
        if name in names and name not in fixed
    ]


def _with_length(words: Words, game: str, seconds: float) -> str:
    if seconds < 1.5 * HOUR:
        minutes = 5 * max(1, round(seconds / (5 * MINUTE)))
        return words.say("{game}: about {n} min", game=game, n=minutes)
    if seconds < 1.5 * DAY:
        return words.say("{game}: about {n} hours", game=game, n=round(seconds / HOUR))
    return words.say("{game}: about {n} days", game=game, n=round(seconds / DAY))


def with_choice(setup: Setup, menu_name: str, value: str) -> Setup:
    choice = _MENUS.get(menu_name, {}).get(value)
    return choice.apply(setup) if choice else setup


def summary(words: Words, setup: Setup, *, length: bool = True) -> str:
    rules, clockwise = setup.rules, setup.rules.turn_order == "clockwise"
    game = phrase("Full game") if rules.decks == 2 else phrase("Quick game")
    # The menu says only that a game is by post, and not which game that is.
    length = length or setup.by_post
    clock = _CLOCKS.get(setup.turn_seconds) if setup.turn_seconds else phrase("No turn clock")
    parts = [
        game if length else None,
        phrase("jokers") if rules.jokers and length else None,
        phrase("clockwise") if clockwise else None,
        clock,
        None if setup.notes else phrase("Memory game"),
    ]
    said = [words.say(part) for part in parts if part]
    if setup.by_post:
        turn, bank = (round(each / HOUR) for each in (_TURN_BY_POST, TableTimings().bank))
        said.append(
            words.say("{turn} hours a turn, and {bank} in reserve for sleep", turn=turn, bank=bank)
        )
    if setup.time_limit:
        minutes = round(setup.time_limit / MINUTE)
        said.append(words.say_n("{n} minute in all", "{n} minutes in all", minutes))
    return " · ".join(said)
