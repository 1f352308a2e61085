"""Short private answers about a night. Each refusal says what to do next."""

from bot.config.tuning import MINUTE, Limits, Timings
from bot.display.layout import Private
from bot.display.refusals import warning
from bot.language.words import Words, phrase
from bot.nights.night import Night, Phase
from bot.nights.refusals import WhyNot

OPENED = phrase(
    "Sign-up is open. Tap **Join** if you're playing too. "
    "`/fish night` here again lets you end it early."
)
STARTED = phrase("Started. Everyone will be pinged into their table.")
ENDED = phrase("The night is over.")

_WORDS = {
    WhyNot.NOT_ORGANISER: phrase("That takes a moderator, or Manage Events. Ask one of them!"),
    WhyNot.NO_THREADS_HERE: phrase("Each table needs a thread. Type that in a text channel."),
    WhyNot.CHANNEL_TAKEN: phrase("This channel already has a game night. Use another channel."),
    WhyNot.TOO_SHORT: phrase(
        "Each round and the final need {minutes} minutes. Choose more minutes, or fewer rounds."
    ),
    WhyNot.OVER: phrase("That night is over. `/fish nights` has the past ones."),
    WhyNot.GONE: phrase("I have no standings for that night. `/fish night` opens another."),
    WhyNot.FULL: phrase("The night is full, with {most} players. Try again between rounds."),
    WhyNot.TOO_FEW: phrase("It takes four players. Wait for more to tap **Join**."),
    WhyNot.STARTED: phrase("The night has already started. Tap **Join** for the next round."),
    WhyNot.NO_ROUNDS_LEFT: phrase("There are no rounds left to join. Come and watch!"),
    WhyNot.NOT_IN: phrase("You're not in this night. **Join** signs you up."),
}


def refusal(words: Words, why: WhyNot, timings: Timings, limits: Limits) -> Private:
    minutes = int(timings.night_shortest_round // MINUTE)
    return Private([warning(words.say(_WORDS[why], minutes=minutes, most=limits.people_a_night))])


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
