"""The lobby's message, and its page of options."""

from collections.abc import Sequence

from bot.display.buttons import alerts_button
from bot.display.layout import Block, Button, Divider, Private, Public, Row, Style, Tone
from bot.display.markup import heading, lines, small
from bot.display.names import LEVEL_NAMES, bold, escape
from bot.display.table import setup
from bot.display.table.gathering import invite_button
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.table import Place
from bot.tables.views import Occupant, TableView
from game.house import FEWEST_SEATS

CLOCKWISE = "clockwise"
_CLOCKWISE_FROM = 6


def lobby(
    words: Words, table: TableView, awaited: Sequence[str] = (), invited: Sequence[str] = ()
) -> Public:
    """`awaited` has the names, as far as they are known, of those whom a rematch waits for."""
    no_thread = words.say(
        "⚠️ I can't make a thread here, so the game will take up this channel. "
        "To keep it free, open a table in a thread of your own."
    )
    guests = words.listed(list(map(escape, invited)))
    game = f"**{setup.game_name(words, table.setup)}**"
    options_button = Button(words.say("Options"), Tap(Action.OPTIONS, table.id))
    return Public(
        [
            heading("🐟 Backstab Fish"),
            lines(*(_seat(words, seat) for seat in table.seats)),
            words.say("Invited, but not here yet: {names}", names=guests) if invited else None,
            small(_next_step(words, table, awaited, invited)),
            _gathering_buttons(words, table, alone=_is_alone(table, invited)),
            *_offer_of_clockwise(words, table),
            Divider(),
            lines(
                setup.with_length(words, game, table.setup, *_expected(table)),
                small(setup.house_rules(words, table.setup)),
            ),
            small(no_thread) if table.setup.by_post and table.place is Place.NO_THREADS else None,
            Row([*_other_length(words, table), options_button]),
        ],
        Tone.TABLE,
    )


def options(words: Words, table: TableView) -> Private:
    """For whoever may act as the host."""
    computers = len(table.seats) - _people(table)
    deal = Button(words.say("Deal"), Tap(Action.DEAL, table.id), Style.GO)
    seating = []
    if len(table.seats) < table.setup.rules.most_seats:
        seating.append(Button(words.say("Add computer"), Tap(Action.ADD_COMPUTER, table.id)))
    if computers:
        seating.append(Button(words.say("Remove computer"), Tap(Action.REMOVE_COMPUTER, table.id)))
    return Private(
        [
            heading(words.say("Options for this game")),
            small(words.say("Each choice is saved at once.")),
            *setup.menus(words, table.setup, Tap(Action.HOUSE_RULE, table.id), *_expected(table)),
            small(words.say_n("{n} computer is seated.", "{n} computers are seated.", computers))
            if computers
            else None,
            Row(seating) if seating else None,
            Divider(),
            Row([deal, *_for_anyone(words, table)]),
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
            Row(_for_anyone(words, table)),
        ],
        Tone.QUIET,
    )


def _for_anyone(words: Words, table: TableView) -> list[Button]:
    return [Button(words.say("Rules"), Tap(Action.RULES, table.id)), alerts_button(words)]


def _seat(words: Words, seat: Occupant) -> str:
    name = bold(seat.label)
    if seat.level:
        level = words.say(LEVEL_NAMES[seat.level])
        return words.say("{name} · computer, {level}", name=name, level=level)
    return words.say("{name} · host", name=name) if seat.host else name


def _people(table: TableView) -> int:
    return sum(not seat.level for seat in table.seats)


def _expected(table: TableView) -> tuple[int, int]:
    """The people and the seats, with those whom a rematch waits for."""
    return _people(table) + table.rematch_awaits, len(table.seats) + table.rematch_awaits


def _is_alone(table: TableView, invited: Sequence[str]) -> bool:
    return len(table.seats) == 1 and not invited and not table.rematch_awaits


def _gathering_buttons(words: Words, table: TableView, *, alone: bool) -> Row:
    """Only the likeliest next steps are coloured."""
    ready = len(table.seats) >= FEWEST_SEATS
    deal = Button(words.say("Deal"), Tap(Action.DEAL, table.id), Style.GO if ready else Style.PLAIN)
    leave = Button(words.say("Leave"), Tap(Action.LEAVE, table.id))
    if _people(table) == table.setup.rules.most_seats:
        return Row([deal, leave])
    join = Button(
        words.say("Join"), Tap(Action.JOIN, table.id), Style.PLAIN if alone else Style.MAIN
    )
    return Row(
        [join, invite_button(words, table.id, Style.MAIN if alone else Style.PLAIN), deal, leave]
    )


def _other_length(words: Words, table: TableView) -> list[Button]:
    """A quick game has too few cards for the largest tables."""
    other = "quick" if table.setup.rules.decks == 2 else "full"
    chosen = setup.with_choice(table.setup, "game", other)
    tap = Tap(Action.HOUSE_RULE, table.id, detail=f"game/{other}")
    fits = len(table.seats) <= chosen.rules.most_seats
    label = words.say("Make it quick") if other == "quick" else words.say("Make it a full game")
    return [Button(label, tap)] if fits else []


def _offer_of_clockwise(words: Words, table: TableView) -> list[Block]:
    if len(table.seats) < _CLOCKWISE_FROM or table.setup.rules.turn_order != "asked":
        return []
    why = words.say(
        "Normally, whoever is asked plays next. If you deal clockwise, everyone gets equal turns."
    )
    deal = Tap(Action.DEAL, table.id, detail=CLOCKWISE)
    return [small(why), Row([Button(words.say("Deal clockwise"), deal)])]


def _next_step(
    words: Words, table: TableView, awaited: Sequence[str], invited: Sequence[str]
) -> str:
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
    if _is_alone(table, invited):
        return words.say("Invite friends, or deal now to play with 3 computers.")
    if (short := FEWEST_SEATS - len(table.seats)) > 0:
        return words.say_n(
            "Deal now to play with {n} computer, or wait for friends.",
            "Deal now to play with {n} computers, or wait for friends.",
            short,
        )
    seats, most = len(table.seats), table.setup.rules.most_seats
    if _people(table) == most:
        return words.say("All {n} seats are taken. The host taps Deal to start.", n=most)
    return words.say(
        "{n} of {most} seats are taken. The host taps Deal to start.", n=seats, most=most
    )
