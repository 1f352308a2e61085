"""The lobby's message."""

from bot.display import setup
from bot.display.layout import Button, Public, Row, Style, heading, small
from bot.display.names import roster_entry
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.table import Stage
from bot.tables.views import TableView
from game.house import FEWEST_SEATS

_CROWDED = 7


def lobby(words: Words, table: TableView) -> Public:
    if table.stage is Stage.CLOSED:
        return Public([words.say("🐟 This lobby has closed.")])
    if table.stage is not Stage.LOBBY:
        return Public([words.say("🐟 The cards are dealt.")])
    seats, rules = len(table.seats), table.setup.rules
    taken = words.say("{n} of {most} seats.", n=seats, most=rules.most_seats)
    safe = small(words.say("With one deck, a complete set cannot be snatched."))
    crowded = words.say(
        "💡 With this many players, choose **Turns go clockwise** so that nobody is shut out."
    )
    buttons = [
        Button(words.say("Join"), Tap.at(table, Action.JOIN), Style.MAIN),
        Button(words.say("Deal"), Tap.at(table, Action.DEAL), Style.GO),
        Button(words.say("Leave"), Tap.at(table, Action.LEAVE)),
        Button(words.say("Add computer"), Tap.at(table, Action.ADD_COMPUTER)),
    ]
    if any(seat.level for seat in table.seats):
        buttons.append(Button(words.say("Remove computer"), Tap.at(table, Action.REMOVE_COMPUTER)))
    return Public(
        [
            heading("🐟 Backstab Fish"),
            words.say("Ask, steal, and trust no one."),
            *(f"`{at}` {roster_entry(words, seat)}" for at, seat in enumerate(table.seats, 1)),
            small(f"{taken} {_next_step(words, table)}"),
            safe if rules.decks == 1 else None,
            crowded if seats >= _CROWDED and rules.turn_order == "asked" else None,
            Row(buttons),
            *setup.menus(words, table.setup, Tap.at(table, Action.HOUSE_RULE)),
        ]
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
            "Deal now to play with {n} computer added.",
            "Deal now to play with {n} computers added.",
            short,
        )
    return words.say("The host deals when everyone is in.")
