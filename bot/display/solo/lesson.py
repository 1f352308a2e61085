"""What the lesson says: one idea at a time, as it comes up."""

from bot.display.buttons import lesson_button
from bot.display.layout import Button, Private, Row, Style, Tone, heading, lines, small
from bot.display.names import bold, unmarked
from bot.display.taps import Action, Draft, Tap
from bot.language.words import Words, phrase
from bot.tables.lesson import Idea, coaching
from bot.tables.views import PlayerView

# What is said where the learner can try the idea, and where their own play has left no way to.
_IDEAS = {
    Idea.ASKS_GIVE_AWAY: (
        phrase("**Asking shows what you hold.** {who} asked for {ranks}, so has one. Take it!"),
        phrase("**Asking shows what you hold.** Watch who asks for a rank of yours."),
    ),
    Idea.EXACT_COUNTS: (
        phrase(
            "**You get exactly as many as you ask for**, or none if they have fewer. "
            "{who} has shown {cards}. Take both!"
        ),
        phrase("**You get exactly as many as you ask for**, or none if they have fewer."),
    ),
    Idea.SNATCHING: (
        phrase("{who} has {cards}, and has not laid them. **A kept set can be snatched.** Do it!"),
        phrase("**A set that is kept can be snatched**, by asking for all four."),
    ),
}


def coach(words: Words, player: PlayerView, draft: Draft) -> str | None:
    if not player.to_move:
        return None
    if not player.legal.ranks:
        return "🎓 " + words.say(
            "Four of a rank is a **set**. **Lay** it to score. "
            "**Keep** it, and you can ask for the other four, but so can they."
        )
    idea, ask, again = coaching(player.own)
    if idea is Idea.ASKING and draft.ask.rank:
        return "🎓 " + words.say("Now tap a player. **Whoever you ask goes next**, hit or miss.")
    if idea is Idea.ASKING:
        text = phrase(
            "Collect four of a rank. You can ask only for a rank that you hold. Tap **{rank}**."
        )
        return "🎓 " + words.say(text, rank=words.index("K"))
    retry = small(words.say("That was allowed too. Here is the idea again.")) if again else None
    if not ask:
        return lines(retry, "🎓 " + words.say(_IDEAS[idea][1]))
    who = bold(unmarked(player.table).labels[ask.target])
    cards, ranks = words.cards(ask.count, ask.rank), words.ranks(ask.rank)
    taps = [bold(words.index(ask.rank)), who]
    return lines(
        retry,
        "🎓 " + words.say(_IDEAS[idea][0], who=who, cards=cards, ranks=ranks),
        small(words.say("Tap {buttons}", buttons=" → ".join(taps))),
    )


def graduation(words: Words) -> Private:
    ideas = (
        words.say("Asking shows what you hold. Remember who asked for what."),
        words.say("Ask for the exact number. Too many gets you none."),
        words.say("Whoever you ask goes next."),
        words.say("Lay a set to score it. A kept one can be snatched."),
    )
    solo = Button(words.say("Play a real game"), Tap(Action.SOLO), Style.GO)
    return Private(
        [
            heading(words.say("🎓 That's the whole game")),
            *(f"- {idea}" for idea in ideas),
            small(words.say("`/fish start` plays with friends.")),
            Row([solo]),
        ],
        Tone.TABLE,
    )


def offer_of_a_lesson(words: Words) -> Private:
    text = words.say("New to Backstab Fish? The lesson takes two minutes, in private.")
    return Private([text, Row([lesson_button(words)])])
