"""Every sentence of a hint or a review, for Discord and the command line alike.

`names` has one name for each seat, ready to be shown.
"""

from collections.abc import Sequence
from dataclasses import fields

from bot.language.words import Words, phrase
from game.analysis import flaws, purposes
from game.analysis.flaws import Flaw, Sequel
from game.analysis.judge import Advice
from game.analysis.purposes import Purpose, SetCanWait
from game.moves import Ask, End, Lay

Finding = Purpose | SetCanWait | Flaw | Sequel

_SENTENCES: dict[type[Finding], str] = {
    purposes.CompletesSet: phrase("{target} has shown {cards}, so this completes a set."),
    purposes.CompletesSetByElimination: phrase(
        "By elimination {target} holds at least {cards}, so this completes a set."
    ),
    purposes.TakesFirst: phrase(
        "{target} has shown {cards}. {rival} has shown that rank too, and could get there first."
    ),
    purposes.TakesCards: phrase("{target} has shown {cards}, so this is sure to hit."),
    purposes.TakesCardsByElimination: phrase(
        "By elimination {target} holds at least {cards}, so this is sure to hit."
    ),
    purposes.SetOrDraw: phrase(
        "The chance of a set is about {chance}, and even a miss draws you a card."
    ),
    purposes.TriesForSet: phrase(
        "This tries for a set, since there is nothing left to draw. The chance is about {chance}."
    ),
    purposes.TriesForCards: phrase(
        "A hit brings you closer to a set. The chance is about {chance}."
    ),
    purposes.PassesSafely: phrase(
        "This keeps the turn from {rival}, who could take your {ranks}. "
        "{target} has shown none of the ranks that you have shown."
    ),
    purposes.HidesBestRank: phrase(
        "This fishes on purpose: a miss draws a card, and nobody learns that you hold {cards}."
    ),
    purposes.FishesUnseen: phrase(
        "This fishes on purpose: a miss draws a card, and you have shown {ranks} already."
    ),
    purposes.Fishes: phrase("This fishes on purpose: a miss draws a card that nobody else sees."),
    purposes.Waits: phrase("This cannot hit and the pile is empty, so it only passes the turn."),
    purposes.LaysSet: phrase("Laying four {ranks} scores a point that nobody can take away."),
    purposes.KeepsSet: phrase(
        "Nobody can snatch your set of {ranks}, and asking for that rank draws you a card."
    ),
    purposes.EndsTurn: phrase("You have no ask left to make this turn."),
    purposes.SetCanWait: phrase(
        "A sure set of {ranks} can wait: no rival but {target} has shown any, "
        "and some of yours are hidden."
    ),
    flaws.MissedSet: phrase("You missed a sure set: {target} had shown {cards}."),
    flaws.MissedSetByElimination: phrase(
        "You missed a sure set: by elimination {target} held at least {cards}."
    ),
    flaws.MissedCards: phrase("You missed sure cards: {target} had shown {cards}."),
    flaws.MissedCardsByElimination: phrase(
        "You missed sure cards: by elimination {target} held at least {cards}."
    ),
    flaws.ExposedCards: phrase("That risked showing {cards} for others to take."),
    flaws.MissedChanceOfSet: phrase("Another ask had a better chance of a set, about {chance}."),
    flaws.MissedLikelierCards: phrase("Another ask had a better chance of a hit, about {chance}."),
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


def reason(words: Words, advice: Advice, names: Sequence[str], gap: str = " ") -> str:
    """What the move is for, and why any sure set can wait."""
    findings = filter(None, (advice.purpose, advice.postponed))
    return gap.join(sentence(words, each, names) for each in findings)


def hint_text(words: Words, advice: Advice, names: Sequence[str]) -> str:
    match advice.move:
        case Ask(target, count, rank):
            cards = words.cards(count, rank)
            move = words.say("💡 **Ask {who} for {cards}.**", who=names[target], cards=cards)
        case Lay(rank):
            move = words.say("💡 **Lay your {ranks}.**", ranks=words.ranks(rank))
        case End():
            move = words.say("💡 **Keep your set.**")
    return f"{move}\n" + reason(words, advice, names, gap="\n-# ")
