"""Private pages that stand apart from any turn: the rules, settings and confirmations."""

from bot.display import setup
from bot.display.controls import DANGER, Action, Tap, button, menu
from bot.display.message import Message, lines
from bot.storage.preferences import Preferences, Setup
from bot.tables.table import Table

RULES = Message(
    """\
### 🐟 How to play
Collect the most **sets**: four of a rank. Suits don't matter.
1. **Ask** one player for a number of a rank that you hold: tap **Play**, or `/ask @Ben 3 aces`.
2. If they have that many, you get **exactly** that many. If not, you get none and draw a card.
3. **Lay** a set to score it. Or **keep** it to ask for the other four, and risk a snatch.
4. **Whoever you asked goes next.** No second ask, even after a hit.

Out of cards? Draw 7. The game ends when the cards run out, or after 50 turns with no draw or set.
-# `/hand` shows your cards, and `/fish table` the game."""
)

CANCELLED = Message("Nothing has changed.")
FORGOTTEN = Message("Done. Your name, id, settings and standings are erased on every server.")
DONE = Message("Done.")

_SET_PLANS = {
    "ask": ("Complete sets: ask me each time", "The table can notice the pause."),
    "lay": ("Complete sets: lay them at once", "Straight after your ask."),
    "keep": ("Complete sets: keep them", "You can still lay them before an ask."),
}
_DMS = {
    "off": ("My hand: in the channel only", None),
    "on": ("My hand: also by DM on my turn", "For slow games."),
}


def settings(chosen: Preferences) -> Message:
    rows = [
        [menu(Tap(Action.SETTING, detail="sets"), _SET_PLANS, chosen.sets)],
        [menu(Tap(Action.SETTING, detail="dm"), _DMS, "on" if chosen.dm_channel_id else "off")],
    ]
    return Message(
        lines("### Your settings", "They are saved as you choose, for every server."), rows
    )


def server_setup(defaults: Setup) -> Message:
    text = lines("### This server's defaults", "New lobbies start like this. Saved as you choose.")
    return Message(text, setup.menus(defaults, Tap(Action.SERVER_RULE)))


def confirm_stop(table: Table, *, decisive: bool) -> Message:
    how = "" if decisive else " It stops once most of the people present agree."
    label = "Stop the game" if decisive else "Vote to stop"
    text = f"Stop this game? It will count for nothing.{how}"
    return _confirm(text, label, Tap.at(table, Action.STOP))


def confirm_forget() -> Message:
    text = (
        "Erase your name, id, settings and standings on **every** server? "
        "Past games keep an anonymous seat. This cannot be undone."
    )
    return _confirm(text, "Erase my data", Tap(Action.FORGET))


def _confirm(text: str, label: str, tap: Tap) -> Message:
    return Message(text, [[button(label, tap, DANGER), button("Cancel", Tap(Action.CANCEL))]])
