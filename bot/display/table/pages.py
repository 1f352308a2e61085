"""Private pages that stand apart from any turn: the rules, settings and confirmations."""

from collections.abc import Mapping
from dataclasses import replace

from bot.display.layout import Button, Menu, Option, Private, Row, Style, Tone, heading, small
from bot.display.names import LEVEL_NAMES, escape
from bot.display.night_taps import way_back
from bot.display.table import setup
from bot.display.table.live import overview
from bot.display.table.story import note_line
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Preferences, Setup
from bot.tables.seating import Cost
from bot.tables.table import Kind, Stage
from bot.tables.views import TableView

_SET_PLANS = {
    "ask": (phrase("Sets: ask me each time"), phrase("The table can notice the pause.")),
    "lay": (phrase("Sets: lay them at once"), phrase("Straight after your ask.")),
    "keep": (phrase("Sets: keep them"), phrase("You can still lay them before an ask.")),
}
_COSTS = {
    Cost.NOTHING: phrase("You've left the table."),
    Cost.RESULT_STANDS: phrase("You've left. Your hand was finished, so your result stands."),
    Cost.LAST_UNLESS_BACK_SOON: phrase(
        "You've left, so you will **come last** in this game. "
        "Come back before your seat moves, and that is undone."
    ),
    Cost.LAST: phrase("You've left, so you will **come last** in this game."),
}


def more(words: Words, table: TableView, user_id: int, *, hosting: bool) -> Private:
    """What else can be done at a table, for whoever is asking."""

    def button(label: str, action: Action, detail: str = "") -> Button:
        return Button(label, Tap(action, table.id, detail=detail))

    seated = any(seat.user_id == user_id for seat in table.seats)
    anyone = [
        button(words.say("Rules"), Action.RULES),
        button(words.say("Settings"), Action.SETTINGS),
    ]
    if table.kind.is_private:
        giving_up = Row([button(words.say("Give up"), Action.OFFER_LEAVE)])
        level = words.say("Level: {level}", level=words.say(LEVEL_NAMES[table.setup.level]))
        return Private([small(level), Row(anyone), giving_up], Tone.QUIET)
    host, player = [], []
    if hosting and table.stage is Stage.PLAYING:
        host.append(button(words.say("Pause"), Action.PAUSE))
    if hosting and table.setup.notes:
        host.append(button(words.say("Turn notes off"), Action.NOTES, "off"))
    elif hosting:
        host.append(button(words.say("Turn notes on"), Action.NOTES, "on"))
    if seated and table.person_to_move and not table.setup.turn_seconds:
        anyone.append(button(words.say("Skip idle turn"), Action.SKIP))
    if seated:
        player.append(button(words.say("Leave"), Action.OFFER_LEAVE))
    if seated or hosting:
        player.append(button(words.say("Stop the game"), Action.OFFER_STOP))
    if table.kind is Kind.NIGHT:
        host, player = [way_back(words, table.occasion)], player[:1]
    rows = [Row(buttons) for buttons in (anyone, host, player) if buttons]
    return Private([small(setup.summary(words, table.setup)), *rows], Tone.QUIET)


def settings(words: Words, chosen: Preferences, languages: Mapping[str, str]) -> Private:
    plans = [Option(plan, *map(words.say, wording)) for plan, wording in _SET_PLANS.items()]
    dms = [
        Option("off", words.say("DMs: none")),
        Option("on", words.say("DMs: my hand, each turn"), words.say("For slow games.")),
    ]
    pings = [
        Option("auto", words.say("Pings: if I look away")),
        Option("always", words.say("Pings: every turn")),
        Option("never", words.say("Pings: never")),
    ]
    steps = [
        Option("send", words.say("Asks: send at once"), words.say("A tap on a player sends it.")),
        Option("confirm", words.say("Asks: confirm first")),
    ]
    return Private(
        [
            heading(words.say("Your settings")),
            words.say("They are saved as you choose, for every server."),
            Menu(Tap(Action.SETTING, detail="pings"), pings, chosen.pings),
            Menu(
                Tap(Action.SETTING, detail="asks"), steps, "confirm" if chosen.confirm else "send"
            ),
            Menu(Tap(Action.SETTING, detail="sets"), plans, chosen.sets),
            Menu(Tap(Action.SETTING, detail="dm"), dms, "on" if chosen.dm_channel_id else "off"),
            _language_menu(
                words,
                Action.SETTING,
                languages,
                chosen.language,
                words.say("Language: as in my Discord"),
            ),
        ],
        Tone.QUIET,
    )


def server_setup(words: Words, defaults: Setup, zone: str, languages: Mapping[str, str]) -> Private:
    return Private(
        [
            heading(words.say("This server's defaults")),
            words.say("New lobbies start like this. Saved as you choose."),
            *setup.menus(words, defaults, Tap(Action.SERVER_RULE)),
            _language_menu(
                words,
                Action.SERVER_RULE,
                languages,
                defaults.language,
                words.say("Language: automatic"),
            ),
            small(
                words.say(
                    "Time zone: {zone}. Change it with `/fish setup time_zone`.", zone=f"`{zone}`"
                )
            ),
        ],
        Tone.QUIET,
    )


def glance(words: Words, table: TableView) -> Private:
    """Where things stand, for when the table itself cannot be the answer."""
    if table.stage is Stage.CLOSED:
        return latest_note(words, table)
    if table.dealt:
        return Private(overview(words, replace(table, turn_ends=None)), Tone.QUIET)
    names = words.listed([escape(name) for name in table.labels])
    return Private([words.say("At the table: {names}.", names=names)])


def latest_note(words: Words, table: TableView) -> Private:
    return Private([note_line(words, table.events[-1])])


def left(words: Words, table: TableView, cost: Cost) -> Private:
    back = Button(words.say("Come back"), Tap.at(table, Action.TAKE_SEAT), Style.MAIN)
    offer = Row([back]) if cost is Cost.LAST_UNLESS_BACK_SOON else None
    return Private([words.say(_COSTS[cost]), offer])


def confirm_leaving(words: Words, table: TableView, cost: Cost) -> Private:
    if cost in (Cost.LAST, Cost.LAST_UNLESS_BACK_SOON):
        text = words.say("Leave this game? A computer plays your cards, and you **come last**.")
    elif table.kind is Kind.DAILY:
        text = words.say("Give up today's deal? There is no second attempt.")
    else:
        text = words.say("Leave this game?")
    return Private([text, _confirm(words, words.say("Leave"), Tap(Action.QUIT, table.id))])


def confirm_stop(words: Words, table: TableView, *, decisive: bool, counts: bool) -> Private:
    if counts:
        cost = words.say(
            "Stop this game? Someone who was kicked is ahead, so the scores count as they stand."
        )
    else:
        cost = words.say("Stop this game? It will count for nothing.")
    how = None if decisive else words.say("It stops once most of the people present agree.")
    label = words.say("Stop the game") if decisive else words.say("Vote to stop")
    return Private([cost, how, _confirm(words, label, Tap.at(table, Action.STOP))])


def confirm_forget(words: Words) -> Private:
    text = words.say(
        "Erase your name, id, settings and standings on **every** server? "
        "Past games keep an anonymous seat. This cannot be undone."
    )
    return Private([text, _confirm(words, words.say("Erase my data"), Tap(Action.FORGET))])


def forgotten(words: Words) -> Private:
    text = words.say("Done. Your name, id, settings and standings are erased on every server.")
    return Private([text])


def cancelled(words: Words) -> Private:
    return Private([words.say("Nothing has changed.")])


def _language_menu(
    words: Words, action: Action, names: Mapping[str, str], chosen: str | None, unchosen: str
) -> Menu:
    options = [
        Option(code, words.say("Language: {name}", name=name)) for code, name in names.items()
    ]
    return Menu(
        Tap(action, detail="language"), [Option("unset", unchosen), *options], chosen or "unset"
    )


def _confirm(words: Words, label: str, tap: Tap) -> Row:
    return Row([Button(label, tap, Style.DANGER), Button(words.say("Cancel"), Tap(Action.CANCEL))])
