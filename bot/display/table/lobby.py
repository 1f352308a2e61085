"""The lobby's message, and the host's page of options."""

from bot.display.layout import Button, Private, Public, Row, Style, Tone, heading, small
from bot.display.names import roster_entry
from bot.display.table import setup
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.views import TableView
from game.house import FEWEST_SEATS

_CROWDED = 7


def lobby(words: Words, table: TableView) -> Public:
    rules = table.setup.rules
    safe = small(words.say("With one deck, a complete set cannot be snatched."))
    crowded = words.say("💡 With this many, make turns go clockwise in **Options**.")

    def button(label: str, action: Action, style: Style = Style.PLAIN) -> Button:
        return Button(label, Tap(action, table.id), style)

    return Public(
        [
            heading("🐟 Backstab Fish"),
            *(f"`{at}` {roster_entry(words, seat)}" for at, seat in enumerate(table.seats, 1)),
            small(_next_step(words, table)),
            small(setup.summary(words, table.setup, length=False)),
            safe if rules.decks == 1 else None,
            crowded if len(table.seats) >= _CROWDED and rules.turn_order == "asked" else None,
            *setup.menus(words, table.setup, Tap(Action.HOUSE_RULE, table.id), ["game"]),
            Row(
                [
                    button(words.say("Join"), Action.JOIN, Style.MAIN),
                    button(words.say("Deal"), Action.DEAL, Style.GO),
                    button(words.say("Leave"), Action.LEAVE),
                ]
            ),
            Row(
                [
                    button(words.say("Rules"), Action.RULES),
                    button(words.say("Options"), Action.OPTIONS),
                ]
            ),
        ],
        Tone.TABLE,
    )


def options(words: Words, table: TableView) -> Private:
    computers = sum(bool(seat.level) for seat in table.seats)
    full = len(table.seats) == table.setup.rules.most_seats
    buttons = [
        Button(words.say("Add computer"), Tap(Action.ADD_COMPUTER, table.id), enabled=not full),
        Button(
            words.say("Remove one"), Tap(Action.REMOVE_COMPUTER, table.id), enabled=computers > 0
        ),
    ]
    tap = Tap(Action.HOUSE_RULE, table.id)
    return Private(
        [
            heading(words.say("Options for this game")),
            *setup.menus(words, table.setup, tap, ["order", "clock", "limit", "notes", "level"]),
            small(words.say_n("{n} computer is seated.", "{n} computers are seated.", computers))
            if computers
            else None,
            Row(buttons),
        ],
        Tone.QUIET,
    )


def _next_step(words: Words, table: TableView) -> str:
    if table.rematch_awaits:
        return words.say_n(
            "The rematch deals itself after {n} more player, or tap Deal.",
            "The rematch deals itself after {n} more players, or tap Deal.",
            table.rematch_awaits,
        )
    if (short := FEWEST_SEATS - len(table.seats)) > 0:
        return words.say_n(
            "Deal now to play with {n} computer, or wait for friends.",
            "Deal now to play with {n} computers, or wait for friends.",
            short,
        )
    seats, most = len(table.seats), table.setup.rules.most_seats
    return words.say("{n} of {most} seats. The host deals when all are in.", n=seats, most=most)
