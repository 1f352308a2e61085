"""Every sentence of a hint or a review, for Discord and the command line alike.

`names` has one name for each seat, ready to be shown.
"""

from collections.abc import Sequence
from dataclasses import fields

from bot.display.markup import lines, small
from bot.language.words import Words, phrase
from game.analysis import flaws, purposes
from game.analysis.flaws import Flaw, Sequel
from game.analysis.judge import Advice
from game.analysis.purposes import Purpose
from game.moves import Ask, End, Lay

Finding = Purpose | Flaw | Sequel

_SENTENCES: dict[type[Finding], str] = {
    purposes.CompletesSet: phrase("{target} has shown {cards}, so this completes a set."),
    purposes.CompletesSetByElimination: phrase("By elimination {target} has {cards}: a sure set."),
    purposes.TakesWithNoPile: phrase("{target} has shown {cards}, and the pile is empty."),
    purposes.TakesCards: phrase("{target} has shown {cards}, so this is sure to hit."),
    purposes.TakesCardsByElimination: phrase("By elimination {target} has {cards}."),
    purposes.SetOrDraw: phrase("The chance of a set is about {chance}, and a miss draws a card."),
    purposes.TriesForSet: phrase("The chance of a set is about {chance}."),
    purposes.TriesForCards: phrase("The chance of getting cards is about {chance}."),
    purposes.PassesSafely: phrase("This keeps the turn from {rival}, who wants your {ranks}."),
    purposes.HidesBestRank: phrase("Miss on purpose, to draw and keep {cards} secret."),
    purposes.FishesUnseen: phrase("Miss on purpose, to draw. You have shown {ranks} already."),
    purposes.Fishes: phrase("Miss on purpose, to draw a card that nobody sees."),
    purposes.Waits: phrase("This gets no cards, and only passes the turn."),
    purposes.LaysSet: phrase("Laying four {ranks} scores a point that nobody can take away."),
    purposes.KeepsSet: phrase("Nobody can snatch your {ranks}, and asking for more draws a card."),
    purposes.EndsTurn: phrase("You have no ask left to make this turn."),
    flaws.MissedSet: phrase("You missed a sure set: {target} had shown {cards}."),
    flaws.MissedCards: phrase("The pile was empty, and {target} had shown {cards} to take."),
    flaws.TookForNoSet: phrase("That made no set, and showed everyone that you held {cards}."),
    flaws.ExposedCards: phrase("That risked showing {cards} for others to take."),
    flaws.CardsLost: phrase("{rival} later took {cards} from you."),
    flaws.GotAway: phrase("It missed, so you got away with it."),
    flaws.SetLost: phrase("The next set of {ranks} went to {rival}."),
    flaws.SetMadeAnyway: phrase("You still made the next set of {ranks}."),
}


def sentence(words: Words, finding: Finding, names: Sequence[str]) -> str:
    facts = {field.name: getattr(finding, field.name) for field in fields(finding)}
    values: dict[str, str] = {
        role: names[facts[role]] for role in ("target", "rival") if role in facts
    }
    if "rank" in facts:
        values["ranks"] = words.ranks(facts["rank"])
    if "count" in facts:
        values["cards"] = words.cards(facts["count"], facts["rank"])
    if "chance" in facts:
        values["chance"] = words.percent(facts["chance"])
    return words.say(_SENTENCES[type(finding)], **values)


def hint_text(words: Words, advice: Advice, names: Sequence[str]) -> str:
    match advice.move:
        case Ask(target, count, rank):
            cards = words.cards(count, rank)
            move = words.say("💡 **Ask {who} for {cards}.**", who=names[target], cards=cards)
        case Lay(rank):
            move = words.say("💡 **Lay your {ranks}.**", ranks=words.ranks(rank))
        case End():
            move = words.say("💡 **Keep your set.**")
    return lines(move, small(sentence(words, advice.purpose, names)))
