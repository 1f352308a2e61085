"""Short private answers about a night."""

from bot.language.words import Words, phrase
from bot.nights.night import Night, Phase

STARTED = phrase("Started. Everyone will be pinged into their table.")
ENDED = phrase("The night is over.")
CHANGED = phrase("✅ The new plan is saved.")
OPENED = phrase("Sign-up is open. `/fish night` here again lets you change or end it.")


def own_state(words: Words, night: Night, user_id: int) -> str | None:
    match = night.match_of(user_id)
    if match and not match.is_being_set_up:
        return words.say(
            "🎲 Your game is in {thread}. Play it there.", thread=f"<#{match.thread_id}>"
        )
    if match or (night.entrant(user_id) in night.playing and not night.final):
        return joined(words, night, seated=bool(match))
    return words.say("You haven't joined yet.") if night.phase is Phase.SIGN_UP else None


def joined(words: Words, night: Night, *, seated: bool = False) -> str:
    if seated or night.phase is Phase.SIGN_UP:
        return words.say("You're in. I'll ping you when your table is ready.")
    if night.round == night.rounds:
        return words.say("You're in. I'll ping you if you reach the final.")
    return words.say("You're in. I'll ping you for the next round.")


def left(words: Words, night: Night, user_id: int) -> str:
    if night.match_of(user_id):
        return words.say("This game is your last. Finish it to keep its points.")
    return words.say("You've left the night.")


def taken_off(words: Words, night: Night, user_id: int, name: str) -> str:
    if match := night.match_of(user_id):
        return words.say(
            "{who} won't be seated again. Their game in {thread} goes on.",
            who=name,
            thread=f"<#{match.thread_id or night.channel_id}>",
        )
    return words.say("{who} is off the list.", who=name)
