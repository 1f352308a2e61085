"""Refusals in words. Each says what to do next."""

from bot.display.names import bold
from bot.language.words import Words, phrase
from bot.tables.refusals import Refusal, Refused
from bot.tables.views import TableView
from game.errors import Fault, IllegalMove
from game.house import HouseRules

NOT_SAVED = phrase(
    "I couldn't reach my database, so that was not done and no move was made. "
    "Try again in a moment."
)
STILL_TRYING = phrase(
    "My database is slow to answer, so I can't tell yet whether that went through. "
    "Check `/fish table` before you try again."
)
BROKEN = phrase("Something went wrong on my side. Check `/fish table`, then try again.")
UNCLEAR_ASK = phrase("Pick the rest below, or type it as in `@Ben 3 aces`.")
UNCLEAR_RANK = phrase(
    "I don't know that rank. Try `/lay aces`, or just `/lay` for every complete set."
)
UNKNOWN_COMMAND = phrase("That command is out of date. Restart Discord and try again.")
NO_PICTURES = phrase("I lack **Attach Files** here, so the result will have no picture.")
NOT_SHOWN = phrase("I couldn't show my answer. `/hand` and `/fish table` show where things stand.")

PERMISSIONS = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
    "create_public_threads": phrase("Create Public Threads"),
    "read_message_history": phrase("Read Message History"),
    "attach_files": phrase("Attach Files"),
}

_WORDS = {
    Refusal.NOT_IN_A_SERVER: phrase(
        "Games with friends are played in a server, so do that in your game's channel. "
        "Here, try `/fish solo`. To add me to a server: {invite}"
    ),
    Refusal.NOT_INVITED: phrase(
        "That needs me in this server. Until then, try `/fish solo`. An admin can add me: {invite}"
    ),
    Refusal.READ_ONLY: phrase(
        "You can't post in this channel. To start a game, type `/help` in one where you can."
    ),
    Refusal.NO_TABLE: phrase("There's no game in this channel. `/fish start` opens one."),
    Refusal.OLD_BUTTON: phrase(
        "That button is from an earlier game. `/fish table` shows this channel's."
    ),
    Refusal.CHANNEL_TAKEN: phrase(
        "This channel already has a game. `/fish table` shows it and `/fish join` joins it, "
        "or start yours in a thread."
    ),
    Refusal.NOT_DEALT: phrase(
        "The cards aren't dealt yet. The host starts the game with `/fish deal`."
    ),
    Refusal.ALREADY_DEALT: phrase("The cards are already dealt. `/fish table` shows the game."),
    Refusal.NOT_SEATED: phrase("You're not in this game."),
    Refusal.ALREADY_SEATED: phrase("You're already at this table. `/fish table` shows it."),
    Refusal.JOIN_FIRST: phrase("That is for those at the table. Join it first."),
    Refusal.TOO_MANY_INVITED: phrase(
        "That's too many. Invite up to {at_once} people at once, and {n} to one table."
    ),
    Refusal.IN_A_THREAD: phrase("That game is played by post, in {thread}."),
    Refusal.TABLE_FULL: phrase("The table is full. Start another with `/fish start` in a thread."),
    Refusal.NO_FREE_SEAT: phrase("There's no computer's seat to take over. Join the rematch!"),
    Refusal.OWN_SEAT_TAKEN: phrase(
        "Your seat is taken, and nobody may see two hands. Join the next game!"
    ),
    Refusal.WAS_KICKED: phrase("You were kicked from this game. You can join the next one."),
    Refusal.NOT_HOST: phrase("Only {host} or a moderator can do that. Ask them!"),
    Refusal.LEFT_THE_GAME: phrase(
        "You left this game, so you have no say in it. Join the next one!"
    ),
    Refusal.NOT_MANAGER: phrase("That takes the Manage Server permission. Ask an admin."),
    Refusal.BANNED: phrase("You're banned from games on this server. An admin can undo that."),
    Refusal.NO_COMPUTER: phrase("There's no computer to remove."),
    Refusal.TOO_MANY_FOR_ONE_DECK: phrase(
        "A quick game seats at most 7. Play a full game, or free a seat."
    ),
    Refusal.NOT_YOUR_TURN: phrase("It's not your turn yet."),
    Refusal.MOVED_ON: phrase("That came too late, so it was not played. This is how things stand."),
    Refusal.NO_SET: phrase("You have no complete set to lay. It takes four of a rank."),
    Refusal.LESSON_SURE_SET: phrase("That would pass up a sure set. Try again."),
    Refusal.LESSON_TOO_MANY: phrase(
        "That is more than they have, so you would get none. Try again."
    ),
    Refusal.LESSON_TOO_FEW: phrase("That is too few to make your set. Try again."),
    Refusal.LESSON_BAIT: phrase(
        "That makes no set, and would show everyone your nines. Try again."
    ),
    Refusal.LESSON_ANOTHER_ASK: phrase(
        "You could ask that in a real game. For now, follow the lesson below."
    ),
    Refusal.LESSON_LAY_IT: phrase("It could be snatched back, so lay it this time."),
    Refusal.PAUSED: phrase(
        "The game is paused, so that did nothing. A player can use `/fish resume`."
    ),
    Refusal.NOT_PAUSED: phrase("The game isn't paused. `/fish table` shows where it stands."),
    Refusal.ALL_AWAY: phrase(
        "Every player is away. One of them can resume, or `/fish start` begins afresh."
    ),
    Refusal.NO_SUCH_PLAYER: phrase(
        "I can't tell which player you mean. Pick one of the suggestions."
    ),
    Refusal.KICKING_SELF: phrase("To leave the game, use `/fish leave`."),
    Refusal.KICKING_COMPUTER: phrase(
        "A computer can't be kicked now, but `/fish join` takes over its seat."
    ),
    Refusal.NOT_MISSING: phrase(
        "A player can kick only someone who missed their last turn, or has held this one up for "
        "10 minutes with the clock off. Wait for that, vote with `/fish stop`, or ask a moderator "
        "who isn't playing."
    ),
    Refusal.OUT_OF_CARDS: phrase(
        "They are out of cards, so they hold nobody up. "
        "If something is wrong, ask a moderator who isn't playing."
    ),
    Refusal.PAUSED_LATELY: phrase(
        "You can pause this game once in five days. Ask {host} or another player."
    ),
    Refusal.MAY_NOT_STOP: phrase("Only the players, or a moderator, can stop it. Ask them!"),
    Refusal.ALREADY_VOTED: phrase("Your vote is in. The others can add theirs with `/fish stop`."),
    Refusal.CLOCK_IS_ON: phrase(
        "This game has a clock. Wait for it, and a stand-in will play the turn."
    ),
    Refusal.TOO_SOON_TO_SKIP: phrase(
        "A turn can be skipped once it has been idle for 10 minutes. Try later."
    ),
    Refusal.NOT_YOUR_GAME: phrase("A review is for those who played in the game."),
    Refusal.NOTHING_TO_REVIEW: phrase("You have no game to review yet. Try `/fish solo`."),
    Refusal.ANOTHER_SERVER: phrase(
        "That deal is another server's. Use `/fish daily` there to share it."
    ),
    Refusal.NOT_POSTED: phrase("That can't be posted here. Use `/fish daily` in another channel."),
    Refusal.NO_RECORD: phrase("No game has finished in this channel yet. `/fish start` opens one."),
    Refusal.DM_REFUSED: phrase(
        "I couldn't open a DM with you. Check your privacy settings, then try again."
    ),
    Refusal.TOO_MANY_TABLES: phrase("You're at {n} tables already. Leave one first."),
    Refusal.SERVER_FULL: phrase("This server has {n} tables open. Finish one first."),
    Refusal.TOO_FAST: phrase("That's too fast for me. Wait a second, then try again."),
    Refusal.TOO_LONG: phrase("That's too long. Keep it to {n} characters."),
    Refusal.AT_A_NIGHT: phrase(
        "A game night's table keeps its players and its clock. "
        "If something is wrong, ask a moderator who isn't playing at it."
    ),
    Refusal.NOT_ORGANISER: phrase("That takes a moderator, or Manage Events. Ask one of them!"),
    Refusal.NO_THREADS_HERE: phrase("Each table needs a thread. Type that in a text channel."),
    Refusal.NIGHT_IN_CHANNEL: phrase("This channel already has a game night. Use another channel."),
    Refusal.NIGHT_TOO_SHORT: phrase(
        "Each round and the final need {n} minutes. Choose more minutes, or fewer rounds."
    ),
    Refusal.NIGHT_OVER: phrase("That night is over. `/fish nights` has the past ones."),
    Refusal.NO_SUCH_NIGHT: phrase(
        "I have no standings for that night. `/fish night` opens another."
    ),
    Refusal.NIGHT_FULL: phrase("The night is full, with {n} players. Try again between rounds."),
    Refusal.NIGHT_TOO_FEW: phrase("It takes four players. Wait for more to join."),
    Refusal.NIGHT_STARTED: phrase("The night has already started. You can join its next round."),
    Refusal.NO_ROUNDS_LEFT: phrase("There are no rounds left to join. Come and watch!"),
    Refusal.NOT_IN_NIGHT: phrase("You're not in this night, so there is nothing to leave."),
    Refusal.STILL_SEATED: phrase(
        "You're seated at a game in {channel}. Finish it or `/fish leave` it, then try again."
    ),
    Refusal.PARTLY_OFFLINE: phrase(
        "I can't reach one of your games just now, so you are not erased yet. Try again later."
    ),
    Refusal.MISSING_PERMISSIONS: phrase(
        "I need {needed} in this channel. Ask an admin to allow that, then try again."
    ),
    Refusal.PRIVATE_THREAD: phrase(
        "I'm not in this private thread. Mention {bot} here to add me, then try again."
    ),
    Refusal.RESTARTING: phrase("I'm restarting, and your game is safe. Try again in a moment."),
}
_FAULTS = {
    Fault.GAME_OVER: phrase("The game is over. `/fish start` opens a new one."),
    Fault.ALREADY_ASKED: phrase("You've asked already this turn. Now lay your set or keep it."),
    Fault.NO_SUCH_SEAT: phrase("There's no such player. Pick someone at the table."),
    Fault.ASKED_SELF: phrase("You can't ask yourself. Pick another player."),
    Fault.TARGET_OUT: phrase("That player is out of cards. Pick someone else."),
    Fault.BAD_COUNT: phrase("Ask for 1 to {most} cards."),
    Fault.RANK_NOT_HELD: phrase("You can only ask for a rank that you hold. Pick one of yours."),
    Fault.INCOMPLETE_SET: phrase("You need four of that rank to lay it."),
    Fault.TURN_UNDER_WAY: phrase("The turn under way is finished first."),
    Fault.MUST_ASK: phrase("Ask someone first. You can keep your sets after that."),
}


def explain(words: Words, refused: Refused | IllegalMove, table: TableView | None) -> str:
    if isinstance(refused, IllegalMove):
        rules = table.setup.rules if table else HouseRules()
        return warning(words.say(_FAULTS[refused.fault], most=rules.most_asked))
    hosts = [bold(seat.label) for seat in table.seats if seat.host] if table else []
    host = hosts[0] if hosts else words.say("the host")
    return warning(words.say(_WORDS[refused.why], host=host, **refused.values))


def warning(text: str) -> str:
    return f"⚠️ {text}"
