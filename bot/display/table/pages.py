"""Private pages about a table that stand apart from any turn."""

from dataclasses import replace

from bot.display.buttons import (
    back_button,
    back_to_the_game,
    confirm_row,
    help_button,
    night_button,
)
from bot.display.layout import Button, Private, Row, Style, Tone
from bot.display.markup import heading, small
from bot.display.names import LEVEL_NAMES, bold, escape
from bot.display.table import setup
from bot.display.table.live import overview
from bot.display.table.story import table_event_line
from bot.display.taps import Action, Tap
from bot.language.words import Words
from bot.tables.seating import Cost
from bot.tables.table import Stage
from bot.tables.views import TableView


def menu(words: Words, table: TableView, user_id: int, *, hosting: bool) -> Private:
    """What else can be done at a table. It offers only what this person may do now."""

    def button(label: str, action: Action, detail: str = "") -> Button:
        return Button(label, Tap(action, table.id, detail=detail))

    own = next((seat for seat in table.seats if seat.user_id == user_id and not seat.gone), None)
    title, back = heading(words.say("Menu")), Row([back_to_the_game(words, table.id)])
    anyone = [
        button(words.say("Rules"), Action.RULES),
        button(words.say("Settings"), Action.SETTINGS),
    ]
    if table.mode.private:
        giving_up = Row([button(words.say("Give up"), Action.OFFER_LEAVE)])
        level = words.say("Level: {level}", level=words.say(LEVEL_NAMES[table.setup.level]))
        return Private([title, small(level), Row(anyone), giving_up, back], Tone.QUIET)
    host, player = [], []
    if table.stage is Stage.PLAYING and (hosting or (own and own.may_pause)):
        host.append(button(words.say("Pause"), Action.PAUSE))
    if hosting and table.setup.notes:
        host.append(button(words.say("Play from memory"), Action.NOTES, "off"))
    elif hosting:
        host.append(button(words.say("Show the gold cards"), Action.NOTES, "on"))
    if own and table.held_up:
        anyone.append(button(words.say("Skip idle turn"), Action.SKIP))
    if own:
        player.append(button(words.say("Leave"), Action.OFFER_LEAVE))
    if (own and not own.voted) or (hosting and not own):
        player.append(button(words.say("Stop the game"), Action.OFFER_STOP))
    if table.night_id:
        host, player = [night_button(words, table.night_id)], player[:1]
    rows = [Row(buttons) for buttons in (anyone, host, player) if buttons]
    return Private([title, small(setup.summary(words, table.setup)), *rows, back], Tone.QUIET)


def glance(words: Words, table: TableView) -> Private:
    """Where things stand, for when the table itself cannot be the answer."""
    if table.stage is Stage.CLOSED:
        return latest_event(words, table)
    if table.dealt:
        seen = overview(words, replace(table, turn_ends=None))
        return Private([*seen, _onward(words, table)], Tone.QUIET)
    names = words.listed([escape(name) for name in table.labels])
    where = words.say("🪑 The table is open in {channel}.", channel=f"<#{table.channel_id}>")
    return Private([where, words.say("At the table: {names}.", names=names), _onward(words, table)])


def latest_event(words: Words, table: TableView) -> Private:
    return Private([table_event_line(words, table.events[-1]), _onward(words, table)])


def confirm_leaving(words: Words, table: TableView, cost: Cost) -> Private:
    if cost in (Cost.LAST, Cost.LAST_UNLESS_BACK_SOON):
        text = words.say("Leave this game? A computer plays your cards, and you **come last**.")
    elif table.mode.shared_deal:
        text = words.say("Give up this deal? There is no second attempt.")
    elif table.mode.private:
        text = words.say("Give up this game? It will count for nothing.")
    else:
        text = words.say("Leave this game?")
    label = words.say("Give up") if table.mode.private else words.say("Leave")
    return Private([text, _choice(words, table, label, Tap(Action.QUIT, table.id))])


def confirm_stop(words: Words, table: TableView, *, decisive: bool) -> Private:
    if table.night_id:
        cost = words.say("Stop this game? It will not be rated, and is a draw for those who came.")
    else:
        cost = words.say("Stop this game? It will count for nothing.")
    how = None if decisive else words.say("It stops once most of the people present agree.")
    label = words.say("Stop the game") if decisive else words.say("Vote to stop")
    return Private([cost, how, _choice(words, table, label, Tap(Action.STOP, table.id))])


def confirm_stopping_own(words: Words, table: TableView) -> Private:
    """It says which game is meant, since the channel may have one too."""
    if table.mode.shared_deal:
        text = words.say("Give up this deal? There is no second attempt.")
    elif table.mode.coached:
        text = words.say("Stop your lesson?")
    else:
        text = words.say("Stop your solo game? It will count for nothing.")
    stop = Tap(Action.STOP, table.id)
    return Private([text, _choice(words, table, words.say("Stop the game"), stop)])


def confirm_kick(words: Words, table: TableView, seat: int) -> Private:
    """The button names a person by their id, and a computer by its name."""
    who = table.seats[seat]
    kick = Tap(Action.KICK, table.id, detail=str(who.user_id or who.name))
    text = words.say("Kick {who}?", who=bold(who.label))
    return Private([text, _choice(words, table, words.say("Kick"), kick)])


def kicked(words: Words, table: TableView, name: str) -> Private:
    return Private([words.say("{who} was kicked.", who=bold(name)), _onward(words, table)])


def _onward(words: Words, table: TableView) -> Row:
    in_play = table.stage in (Stage.PLAYING, Stage.PAUSED)
    return Row([back_to_the_game(words, table.id) if in_play else help_button(words)])


def _choice(words: Words, table: TableView, label: str, tap: Tap) -> Row:
    """Cancel leads back to the game's menu. A lobby has none."""
    if not table.dealt:
        return confirm_row(words, label, tap)
    cancel = back_button(words, table.id)._replace(label=words.say("Cancel"))
    return Row([Button(label, tap, Style.DANGER), cancel])
