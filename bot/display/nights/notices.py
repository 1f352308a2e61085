"""Short private answers about a night."""

from bot.display.buttons import join_night_button
from bot.display.layout import Private, Row
from bot.language.words import Words, phrase
from bot.nights.night import Night, Phase

STARTED = phrase("Started. Everyone will be pinged into their table.")
ENDED = phrase("The night is over.")


def opened(words: Words, night: Night) -> Private:
    text = words.say("Sign-up is open. `/fish night` here again lets you end it early.")
    return Private([text, Row([join_night_button(words, night.id)])])


def joined(words: Words, night: Night) -> Private:
    if night.phase is Phase.SIGN_UP:
        return Private([words.say("You're in. I'll ping you when your table is ready.")])
    if night.round == night.rounds:
        return Private([words.say("You're in. I'll ping you if you reach the final.")])
    return Private([words.say("You're in. I'll ping you for the next round.")])


def left(words: Words, night: Night, user_id: int) -> Private:
    if (me := night.entrant(user_id)) and night.match_of(me):
        return Private([words.say("This game is your last. Finish it to keep its points.")])
    return Private([words.say("You've left the night.")])
