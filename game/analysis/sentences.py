"""The judge's findings in the English of the command line. `names` has one name for each seat."""

from collections.abc import Sequence

from game.analysis import flaws, purposes
from game.analysis.flaws import Sequel
from game.analysis.judge import Advice, Mistake
from game.analysis.purposes import Postponed, Purpose
from game.moves import Ask
from game.words import cards, plural


def asked(ask: Ask, names: Sequence[str]) -> str:
    """Such as "Ann for 3 aces"."""
    return f"{names[ask.target]} for {cards(ask.count, ask.rank)}"


def advice(given: Advice, names: Sequence[str]) -> str:
    said = purpose(given.purpose, names)
    return f"{said} {_postponed(given.postponed, names)}" if given.postponed else said


def purpose(kind: Purpose, names: Sequence[str]) -> str:
    match kind:
        case purposes.CompletesSet(target, held, rank):
            return f"{names[target]} has shown {cards(held, rank)}, so this completes a set."
        case purposes.CompletesSetByElimination(target, held, rank):
            return (
                f"By elimination {names[target]} holds at least {cards(held, rank)}, "
                "so this completes a set."
            )
        case purposes.TakesFirst(target, held, rank, rival):
            return (
                f"{names[target]} has shown {cards(held, rank)}. "
                f"{names[rival]} has shown that rank too, and could get there first."
            )
        case purposes.TakesCards(target, held, rank):
            return f"{names[target]} has shown {cards(held, rank)}, so this is sure to hit."
        case purposes.TakesCardsByElimination(target, held, rank):
            return (
                f"By elimination {names[target]} holds at least {cards(held, rank)}, "
                "so this is sure to hit."
            )
        case purposes.SetOrDraw(chance):
            return f"The chance of a set is about {chance:.0%}, and a miss draws a card."
        case purposes.TriesForSet(chance):
            return f"The pile is empty, and the chance of a set is about {chance:.0%}."
        case purposes.TriesForCards(chance):
            return f"The chance that this brings you closer to a set is about {chance:.0%}."
        case purposes.PassesSafely(target, threat, rank):
            return (
                f"The turn passes to {names[target]}, who has shown none of the ranks that you "
                f"have shown. {names[threat]} has shown {plural(rank)}, and could take yours."
            )
        case purposes.HidesBestRank(held, rank):
            return (
                "This will probably miss and draw a card, "
                f"and it hides that you hold {cards(held, rank)}."
            )
        case purposes.FishesUnseen(rank):
            return (
                "This will probably miss and draw a card, "
                f"and you have shown {plural(rank)} already."
            )
        case purposes.Fishes():
            return "This fishes on purpose: it will probably miss, and a miss draws a card."
        case purposes.Waits():
            return "This cannot hit and the pile is empty, so it only passes the turn."
        case purposes.LaysSet(rank):
            return f"Laying four {plural(rank)} scores a point that nobody can take away."
        case purposes.KeepsSet(rank):
            return (
                f"Keep your set of {plural(rank)}: nobody can snatch it, "
                "and asking for that rank draws a card."
            )
        case purposes.EndsTurn():
            return "You have no ask left to make this turn."


def _postponed(kind: Postponed, names: Sequence[str]) -> str:
    asking = "Asking" if isinstance(kind, purposes.SetCanWait) else "By elimination, asking"
    return (
        f"{asking} {asked(kind.ask, names)} is sure to complete a set, but it can wait while you "
        "draw: nobody else has shown that rank, and the table has not seen all of yours."
    )


def flaw(mistake: Mistake, names: Sequence[str]) -> str:
    better = asked(mistake.better, names)
    match mistake.flaw:
        case flaws.MissedSet(target, held, rank):
            return (
                f"{names[target]} had shown {cards(held, rank)}, "
                f"so asking {better} was sure to complete a set."
            )
        case flaws.MissedSetByElimination(target, held, rank):
            return (
                f"By elimination {names[target]} held at least {cards(held, rank)}, "
                f"so asking {better} was sure to complete a set."
            )
        case flaws.MissedCards(target, held, rank):
            return (
                f"{names[target]} had shown {cards(held, rank)}, "
                f"so asking {better} was sure to hit."
            )
        case flaws.MissedCardsByElimination(target, held, rank):
            return (
                f"By elimination {names[target]} held at least {cards(held, rank)}, "
                f"so asking {better} was sure to hit."
            )
        case flaws.ExposedCards(shown, rank):
            return (
                f"A hit would show {cards(shown, rank)} in your hand, "
                "short of a set and open to being taken."
            )
        case flaws.MissedChanceOfSet(chance):
            return f"Asking {better} had a better chance of a set, about {chance:.0%}."
        case flaws.MissedLikelierCards(chance):
            return f"Asking {better} had a better chance of a hit, about {chance:.0%}."


def sequel(kind: Sequel, names: Sequence[str]) -> str:
    match kind:
        case flaws.CardsLost(thief, count, rank, move):
            return f"{names[thief]} took {cards(count, rank)} from you at move {move}."
        case flaws.SetLost(seat, rank):
            return f"The next set of {plural(rank)} went to {names[seat]}."
        case flaws.SetMadeAnyway(rank):
            return f"You still made the next set of {plural(rank)}."
