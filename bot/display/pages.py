"""Private pages that stand apart from any turn: the rules, settings and confirmations."""

from bot.display import setup
from bot.display.layout import Button, Menu, Option, Private, Row, Style, heading, small
from bot.display.taps import Action, Tap
from bot.language.words import Words, phrase
from bot.tables.choices import Preferences, Setup
from bot.tables.seating import Cost
from bot.tables.views import TableView

_SET_PLANS = {
    "ask": (phrase("Complete sets: ask me each time"), phrase("The table can notice the pause.")),
    "lay": (phrase("Complete sets: lay them at once"), phrase("Straight after your ask.")),
    "keep": (phrase("Complete sets: keep them"), phrase("You can still lay them before an ask.")),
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


def rules(words: Words) -> Private:
    steps = (
        words.say(
            "**Ask** one player for a number of a rank that you hold: "
            "tap **Play**, or `/ask @Ben 3 aces`."
        ),
        words.say(
            "If they have that many, you get **exactly** that many. "
            "If not, you get none and draw a card."
        ),
        words.say(
            "**Lay** a set to score it. "
            "Or **keep** it to ask for the other four, and risk a snatch."
        ),
        words.say("**Whoever you asked goes next.** No second ask, even after a hit."),
    )
    ending = words.say(
        "Out of cards? Draw 7. The game ends when the cards run out, "
        "or after 50 turns with no draw or set."
    )
    return Private(
        [
            heading(words.say("🐟 How to play")),
            words.say("Collect the most **sets**: four of a rank. Suits don't matter."),
            *(f"{number}. {step}" for number, step in enumerate(steps, start=1)),
            "\n" + ending,
            small(words.say("`/hand` shows your cards, and `/fish table` the game.")),
        ]
    )


def settings(words: Words, chosen: Preferences) -> Private:
    plans = [Option(plan, *map(words.say, wording)) for plan, wording in _SET_PLANS.items()]
    dms = [
        Option("off", words.say("My hand: in the channel only")),
        Option("on", words.say("My hand: also by DM on my turn"), words.say("For slow games.")),
    ]
    return Private(
        [
            heading(words.say("Your settings")),
            words.say("They are saved as you choose, for every server."),
            Menu(Tap(Action.SETTING, detail="sets"), plans, chosen.sets),
            Menu(Tap(Action.SETTING, detail="dm"), dms, "on" if chosen.dm_channel_id else "off"),
        ]
    )


def server_setup(words: Words, defaults: Setup) -> Private:
    return Private(
        [
            heading(words.say("This server's defaults")),
            words.say("New lobbies start like this. Saved as you choose."),
            *setup.menus(words, defaults, Tap(Action.SERVER_RULE)),
        ]
    )


def left(words: Words, table: TableView, cost: Cost) -> Private:
    back = Button(words.say("Come back"), Tap.at(table, Action.TAKE_SEAT), Style.MAIN)
    offer = Row([back]) if cost is Cost.LAST_UNLESS_BACK_SOON else None
    return Private([words.say(_COSTS[cost]), offer])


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


def done(words: Words) -> Private:
    return Private([words.say("Done.")])


def _confirm(words: Words, label: str, tap: Tap) -> Row:
    return Row([Button(label, tap, Style.DANGER), Button(words.say("Cancel"), Tap(Action.CANCEL))])
