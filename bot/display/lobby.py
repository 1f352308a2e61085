"""The lobby's message."""

from bot.display import setup
from bot.display.controls import GO, MAIN, Action, Tap, button
from bot.display.message import Message, lines
from bot.display.names import roster_entry
from bot.tables.players import Computer
from bot.tables.table import Stage, Table
from game.house import FEWEST_SEATS
from game.words import counted

_CROWDED = 7


def lobby(table: Table) -> Message:
    if table.stage is Stage.CLOSED:
        return Message("🐟 This lobby has closed.")
    if table.stage is not Stage.LOBBY:
        return Message("🐟 The cards are dealt.")
    seats, rules = len(table.players), table.setup.rules
    text = lines(
        "### 🐟 Backstab Fish",
        "Ask, steal, and trust no one.",
        *(f"`{seat + 1}` {roster_entry(table, seat)}" for seat in range(seats)),
        f"-# {seats} of {rules.most_seats} seats. {_next_step(table)}",
        "-# With one deck, a complete set cannot be snatched." if rules.decks == 1 else None,
        "💡 With this many players, choose **Turns go clockwise** so that nobody is shut out."
        if seats >= _CROWDED and rules.turn_order == "asked"
        else None,
    )
    buttons = [
        button("Join", Tap.at(table, Action.JOIN), MAIN),
        button("Deal", Tap.at(table, Action.DEAL), GO),
        button("Leave", Tap.at(table, Action.LEAVE)),
        button("Add computer", Tap.at(table, Action.ADD_COMPUTER)),
    ]
    if any(isinstance(player, Computer) for player in table.players):
        buttons.append(button("Remove computer", Tap.at(table, Action.REMOVE_COMPUTER)))
    return Message(text, [buttons, *setup.menus(table.setup, Tap.at(table, Action.HOUSE_RULE))])


def _next_step(table: Table) -> str:
    if missing := sum(not table.person(user_id) for user_id in table.awaited):
        return f"The rematch deals itself after {counted(missing, 'more player')}, or tap Deal."
    if (short := FEWEST_SEATS - len(table.players)) > 0:
        return f"Deal now to play with {counted(short, 'computer')} added."
    return "The host deals when everyone is in."
