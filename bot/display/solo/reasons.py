"""Why an ask will work, in one true sentence."""

from bot.display.names import bold, escape
from bot.language.words import Words, phrase
from bot.tables.views import Story
from game.analysis.hints import Hint
from game.analysis.reasons import AskedFor, Counted, Gamble, Reason, SureMiss, Took, Tracked
from game.events import Asked
from game.moves import Ask
from game.view import PublicView


def hint_text(words: Words, story: Story, hint: Hint) -> str:
    advice = words.say("💡 Ask {who} for **{cards}**.", **ask_values(words, story, hint.ask))
    return f"{advice} {reason_text(words, story, hint.reason)}"


def ask_values(words: Words, story: Story, ask: Ask) -> dict[str, str]:
    who = story.label_at(ask.target, story.game.moves + 1)
    return {"who": bold(who), "cards": words.cards(ask.count, ask.rank)}


def reason_text(words: Words, story: Story, reason: Reason, *, dated: bool = False) -> str:
    """The story is as far as the game had got. If `dated`, it names the turn that proves it."""
    if isinstance(reason, Gamble):
        return words.say("That has about a {chance} chance.", chance=words.percent(reason.chance))
    if isinstance(reason, SureMiss):
        if reason.draws:
            return words.say("That will miss, but it draws you a card.")
        return words.say("That will miss, but it chooses who goes next.")
    values = {"who": escape(story.label_at(reason.seat, story.game.moves + 1))}
    match reason:
        case AskedFor():
            values["ranks"] = words.ranks(reason.rank)
            plain = phrase("{who} asked for {ranks}, and has not lost one since.")
            in_full = phrase("{who} asked for {ranks} on turn {turn}, and had not lost one since.")
        case Took():
            values["cards"] = words.cards(reason.count, reason.rank)
            plain = phrase("{who} took {cards}, had one already, and has lost none since.")
            in_full = phrase(
                "{who} took {cards} on turn {turn}, had one already, and had lost none."
            )
        case Tracked():
            values["cards"] = words.cards(reason.at_least, reason.rank)
            plain = phrase("Going by the asks, {who} must hold at least {cards}.")
            in_full = phrase("Going by turn {turn} and those before, {who} held at least {cards}.")
        case Counted():
            values["cards"] = words.cards(reason.at_least, reason.rank)
            plain = phrase("The cards can be nowhere else: {who} holds at least {cards}.")
            in_full = phrase("The cards could be nowhere else: {who} held at least {cards}.")
    turn = 0 if isinstance(reason, Counted) else turn_of(story.game, reason.move)
    return words.say(in_full if dated else plain, turn=turn, **values)


def turn_of(game: PublicView, move: int) -> int:
    """Turns count from 1, and go by their asks."""
    return 1 + sum(isinstance(each.events[0], Asked) for each in game.played()[: move - 1])
