"""Refusals in words. Each says what to do next."""

from bot.display.controls import MAIN, Action, Tap, button
from bot.display.message import Message
from bot.display.names import bold
from bot.tables import limits
from bot.tables.refusals import Why
from bot.tables.table import Table
from game.errors import Fault
from game.house import HouseRules
from game.words import listed

NOT_SAVED = (
    "⚠️ I couldn't reach my database, so that was not done and no move was made. "
    "Try again in a moment."
)
BROKEN = "⚠️ Something went wrong on my side. Check `/fish table`, then try again."
UNCLEAR_ASK = "I need a player, a number and a rank, as in `@Ben 3 aces`. Pick the rest below."
UNCLEAR_RANK = "I don't know that rank. Try `/lay aces`, or just `/lay` for every complete set."
UNKNOWN_COMMAND = "That command is out of date. Restart Discord and try again."

_WORDS = {
    Why.NOT_IN_A_SERVER: "Games are played in a server. Type that in your game's channel.",
    Why.NO_TABLE: "There's no game in this channel. `/fish start` opens one.",
    Why.OLD_BUTTON: "That button is from an earlier game. `/fish table` shows this channel's.",
    Why.CHANNEL_TAKEN: (
        "This channel already has a game. `/fish table` shows it and `/fish join` joins it, "
        "or start yours in a thread."
    ),
    Why.NOT_DEALT: "The cards aren't dealt yet. The host starts the game with `/fish deal`.",
    Why.ALREADY_DEALT: "The cards are already dealt. `/fish table` shows the game.",
    Why.NOT_SEATED: "You're not in this game. `/fish join` gets you a seat if there is one.",
    Why.ALREADY_SEATED: "You're already at this table. `/fish table` shows it.",
    Why.TABLE_FULL: "The table is full. Start another with `/fish start` in a thread.",
    Why.NO_FREE_SEAT: "There's no computer's seat to take over. Join the rematch!",
    Why.OWN_SEAT_TAKEN: "Your seat is taken, and nobody may see two hands. Join the next game!",
    Why.WAS_KICKED: "You were kicked from this game. You can join the next one.",
    Why.NOT_HOST: "Only {host} or a moderator can do that. Ask them!",
    Why.NOT_MANAGER: "That takes the Manage Server permission. Ask an admin.",
    Why.NO_COMPUTER: "There's no computer to remove. **Add computer** seats one.",
    Why.TOO_MANY_FOR_ONE_DECK: "A quick game seats at most 7. Play a full game, or free a seat.",
    Why.NOT_YOUR_TURN: "It's not your turn. I'll ping you when it is.",
    Why.MOVED_ON: "The game moved on, so that did nothing. This is how things stand.",
    Why.NO_SET: "You have no complete set to lay. It takes four of a rank.",
    Why.PAUSED: "The game is paused, so that did nothing. A player can use `/fish resume`.",
    Why.NOT_PAUSED: "The game isn't paused. `/fish table` shows where it stands.",
    Why.ALL_AWAY: "Every player is away. One of them can resume, or `/fish start` begins afresh.",
    Why.NO_SUCH_PLAYER: "I can't tell which player you mean. Pick one of the suggestions.",
    Why.KICKING_SELF: "To leave the game, use `/fish leave`.",
    Why.KICKING_COMPUTER: "A computer can't be kicked now, but `/fish join` takes over its seat.",
    Why.MAY_NOT_STOP: "Only the players, or a moderator who hasn't played, can stop it. Ask them!",
    Why.ALREADY_VOTED: "Your vote is in. The others can add theirs with `/fish stop`.",
    Why.CLOCK_IS_ON: "This game has a clock. Wait for it, and a stand-in will play the turn.",
    Why.TOO_SOON_TO_SKIP: "A turn can be skipped once it has been idle for 10 minutes. Try later.",
    Why.NO_RECORD: "No game has finished in this channel yet. `/fish start` opens one.",
    Why.STILL_PLAYING: "You're part of a game that is still open. Try again when it has ended.",
    Why.DM_REFUSED: "I couldn't open a DM with you. Check your privacy settings, then try again.",
    Why.TOO_MANY_TABLES: f"You're at {limits.TABLES_A_PERSON} tables already. Leave one first.",
    Why.SERVER_FULL: f"This server has {limits.TABLES_A_SERVER} tables open. Finish one first.",
    Why.TOO_FAST: "That's too fast for me. Wait a second, then try again.",
    Why.TOO_LONG: f"That's too long. Keep it to {limits.OPTION_LENGTH} characters.",
    Why.RESTARTING: "I'm restarting, and your game is safe. Try again in a moment.",
}
_FAULTS = {
    Fault.GAME_OVER: "The game is over. `/fish start` opens a new one.",
    Fault.ALREADY_ASKED: "You've asked already this turn. Now lay your set or keep it.",
    Fault.NO_SUCH_SEAT: "There's no such player. Pick someone at the table.",
    Fault.ASKED_SELF: "You can't ask yourself. Pick another player.",
    Fault.TARGET_OUT: "That player is out of cards. Pick someone else.",
    Fault.BAD_COUNT: "Ask for 1 to {most} cards.",
    Fault.RANK_NOT_HELD: "You can only ask for a rank that you hold. Pick one of yours.",
    Fault.INCOMPLETE_SET: "You need four of that rank to lay it.",
    Fault.MUST_ASK: "Ask someone first. You can keep your sets after that.",
}


def explain(why: Why | Fault, table: Table | None) -> Message:
    if isinstance(why, Fault):
        rules = table.setup.rules if table else HouseRules()
        return Message("⚠️ " + _FAULTS[why].format(most=rules.most_asked))
    host = table.person(table.host) if table else None
    text = "⚠️ " + _WORDS[why].format(host=bold(host.name) if host else "the host")
    if why is Why.NOT_SEATED and table and len(table.people) < len(table.players):
        return Message(text, [[button("Take a seat", Tap.at(table, Action.TAKE_SEAT), MAIN)]])
    return Message(text)


def missing_permissions(names: list[str]) -> str:
    needed = listed([f"**{name}**" for name in names])
    return f"⚠️ I need {needed} in this channel. Ask an admin to allow that, then try again."


NO_PICTURES = "I lack **Attach Files** here, so this game is played in text, without pictures."
