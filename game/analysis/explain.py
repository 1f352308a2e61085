"""Finds the true thing most worth saying about an ask. The values are the judge's business."""

from collections.abc import Iterator

from game.analysis import flaws, purposes
from game.analysis.flaws import Flaw
from game.analysis.offer import Offer
from game.analysis.purposes import Purpose, SetCanWait
from game.cards import SET_SIZE
from game.moves import Ask

# A hit less likely than this is not what an ask is about.
_REAL_CHANCE = 0.25
# One chance is called better than another only by this much.
_CLEARLY_LIKELIER = 0.15


def purpose(offer: Offer, ask: Ask) -> Purpose:
    if offer.is_sure(ask):
        return _taking(offer, ask)
    chance, makes_set = offer.chance(ask), offer.would_make_set(ask)
    if makes_set and offer.pile and chance >= _REAL_CHANCE:
        return purposes.SetOrDraw(chance)
    if makes_set and not offer.pile and chance:
        return purposes.TriesForSet(chance)
    if chance < _REAL_CHANCE and (safely := _passing_safely(offer, ask)):
        return safely
    if offer.probably_draws(ask):
        return _fishing(offer, ask)
    return purposes.TriesForCards(chance) if chance else purposes.Waits()


def postponed(offer: Offer, sure_set: Ask) -> SetCanWait | None:
    """Why a sure set can be left for later, if the table gives a reason."""
    rank = sure_set.rank
    hidden = offer.shown[offer.view.seat][rank] < offer.mine[rank]
    if hidden and offer.is_shown(sure_set) and not offer.showing(rank, but=sure_set.target):
        return SetCanWait(sure_set.target, offer.held(sure_set), rank)
    return None


def flaw(offer: Offer, ask: Ask, better: Ask) -> Flaw | None:
    """The plainest way in which an ask falls short of a better one, if there is one."""
    return next(_flaws(offer, ask, better), None)


def _taking(offer: Offer, ask: Ask) -> Purpose:
    cards, shown = (ask.target, offer.held(ask), ask.rank), offer.is_shown(ask)
    if offer.would_make_set(ask):
        return (purposes.CompletesSet if shown else purposes.CompletesSetByElimination)(*cards)
    if shown and (rivals := offer.showing(ask.rank, but=ask.target)):
        return purposes.TakesFirst(*cards, rivals[0])
    return (purposes.TakesCards if shown else purposes.TakesCardsByElimination)(*cards)


def _passing_safely(offer: Offer, ask: Ask) -> Purpose | None:
    mine, theirs = offer.shown[offer.view.seat], offer.shown[ask.target]
    if not offer.passes_to_target(ask) or any(theirs[rank] for rank in (*mine, ask.rank)):
        return None
    exposed = offer.exposed()
    for rank in sorted(exposed, key=exposed.__getitem__, reverse=True):
        if threats := offer.showing(rank, but=ask.target):
            return purposes.PassesSafely(ask.target, threats[0], rank)
    return None


def _fishing(offer: Offer, ask: Ask) -> Purpose:
    shown = offer.shown[offer.view.seat]
    loose = {rank: held for rank, held in offer.mine.items() if held < SET_SIZE}
    best = max(loose, key=lambda rank: (loose[rank], -shown[rank]), default=ask.rank)
    if loose.get(best, 0) > max(1, shown[best], loose.get(ask.rank, 0)):
        return purposes.HidesBestRank(loose[best], best)
    return purposes.FishesUnseen(ask.rank) if shown[ask.rank] else purposes.Fishes()


def _flaws(offer: Offer, ask: Ask, better: Ask) -> Iterator[Flaw]:
    chance, hope = offer.chance(ask), offer.chance(better)
    cards, shown = (better.target, offer.held(better), better.rank), offer.is_shown(better)
    if offer.is_sure_set(better):
        yield (flaws.MissedSet if shown else flaws.MissedSetByElimination)(*cards)
    if chance >= _REAL_CHANCE and _exposes(offer, ask) > (hope >= 0.5) * _exposes(offer, better):
        yield flaws.ExposedCards(_exposes(offer, ask), ask.rank)
    if hope == 1 and (chance < 1 or better.count > ask.count):
        yield (flaws.MissedCards if shown else flaws.MissedCardsByElimination)(*cards)
    if hope < 1:
        chance_of_set = chance * offer.would_make_set(ask)
        if offer.would_make_set(better) and hope >= chance_of_set + _CLEARLY_LIKELIER:
            yield flaws.MissedChanceOfSet(hope)
        if hope >= chance + _CLEARLY_LIKELIER:
            yield flaws.MissedLikelierCards(hope)


def _exposes(offer: Offer, ask: Ask) -> int:
    """How many cards a hit would leave on show, or 0 if there would be a set to lay."""
    if offer.mine[ask.rank] + ask.count >= SET_SIZE:
        return 0
    return max(1, offer.shown[offer.view.seat][ask.rank]) + ask.count
