"""The lobby's message, and its page of options."""

from collections.abc import Sequence

from bot.display.buttons import alerts_button
from bot.display.layout import Block, Button, Divider, Private, Public, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.names import bold, escape, roster_entry
from bot.display.table import setup
from bot.display.table.gathering import invite_button
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.table import Place
from bot.tables.views import TableView
from game.house import FEWEST_SEATS

CLOCKWISE = "clockwise"
_CLOCKWISE_FROM = 7


def lobby(words: Words, table: TableView, awaited: Sequence[str] = ()) -> Public:
    """`awaited` has the names, as far as they are known, of those whom a rematch waits for."""
    safe = small(words.say("With one deck, a complete set cannot be snatched."))
    no_thread = words.say(
        "⚠️ I can't make a thread here, so the game will take up this channel. "
        "To keep it free, open a table in a thread of your own."
    )
    people, seats = sum(not seat.level for seat in table.seats), len(table.seats)
    rule = Tap(Action.HOUSE_RULE, table.id)

    def button(label: str, action: Action, style: Style = Style.PLAIN) -> Button:
        return Button(label, Tap(action, table.id), style)

    return Public(
        [
            heading("🐟 Backstab Fish"),
            *(f"`{at}` {roster_entry(words, seat)}" for at, seat in enumerate(table.seats, 1)),
            small(_next_step(words, table, awaited)),
            small(setup.summary(words, table.setup, length=False)),
            safe if table.setup.rules.decks == 1 else None,
            small(no_thread) if table.setup.by_post and table.place is Place.NO_THREADS else None,
            *setup.menus(
                words,
                table.setup,
                rule,
                ["game"],
                people=people + table.rematch_awaits,
                seats=seats + table.rematch_awaits,
            ),
            Row(
                [
                    button(words.say("Join"), Action.JOIN, Style.MAIN),
                    button(words.say("Deal"), Action.DEAL, Style.GO),
                    button(words.say("Leave"), Action.LEAVE),
                ]
            ),
            *_offer_of_clockwise(words, table),
            Row([invite_button(words, table.id), button(words.say("Options"), Action.OPTIONS)]),
        ],
        Tone.TABLE,
    )


def options(words: Words, table: TableView) -> Private:
    """For whoever may act as the host."""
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
            Divider(),
            _for_anyone(words, table),
        ],
        Tone.QUIET,
    )


def options_of_a_guest(words: Words, table: TableView) -> Private:
    host = next((bold(seat.label) for seat in table.seats if seat.host), words.say("the host"))
    return Private(
        [
            heading(words.say("Options for this game")),
            setup.summary(words, table.setup),
            small(words.say("Only {host} or a moderator can change them.", host=host)),
            _for_anyone(words, table),
        ],
        Tone.QUIET,
    )


def _for_anyone(words: Words, table: TableView) -> Row:
    return Row([Button(words.say("Rules"), Tap(Action.RULES, table.id)), alerts_button(words)])


def _offer_of_clockwise(words: Words, table: TableView) -> list[Block]:
    if len(table.seats) < _CLOCKWISE_FROM or table.setup.rules.turn_order != "asked":
        return []
    why = words.say(
        "💡 With this many, anyone who isn't asked waits a long time. "
        "Clockwise, all get equal turns."
    )
    deal = Tap(Action.DEAL, table.id, detail=CLOCKWISE)
    return [small(why), Row([Button(words.say("Deal clockwise"), deal, Style.GO)])]


def _next_step(words: Words, table: TableView, awaited: Sequence[str]) -> str:
    if awaited:
        names = list(map(escape, awaited))
        if unknown := table.rematch_awaits - len(names):
            names.append(words.say_n("{n} other", "{n} others", unknown))
        return words.say(
            "Waiting for {names}. Then the rematch deals itself, or tap Deal.",
            names=words.listed(names),
        )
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
