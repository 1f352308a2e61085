"""Finds the true thing most worth saying about an ask. The values are the judge's business."""

from game.analysis import flaws, purposes
from game.analysis.flaws import Flaw
from game.analysis.offer import Offer
from game.analysis.purposes import Purpose
from game.cards import SET_SIZE
from game.moves import Ask

# A hit less likely than this is not what an ask is about.
_REAL_CHANCE = 0.25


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


def flaw(offer: Offer, ask: Ask, better: Ask) -> Flaw | None:
    """The plainest way that the screen shows in which an ask falls short of a better one."""
    cards = better.target, offer.held(better), better.rank
    if better in offer.shown_sets:
        return flaws.MissedSet(*cards)
    if offer.is_shown(ask) and offer.takes_for_no_set(ask) and offer.shown_after(ask):
        return flaws.TookForNoSet(offer.shown_after(ask), ask.rank)
    is_risky = offer.would_show_three(ask) and offer.chance(ask) >= _REAL_CHANCE
    if is_risky and not offer.would_show_three(better):
        return flaws.ExposedCards(offer.shown_after(ask), ask.rank)
    takes_more = not offer.is_sure(ask) or better.count > ask.count
    if not offer.pile and offer.is_shown(better) and takes_more:
        return flaws.MissedCards(*cards)
    return None


def _taking(offer: Offer, ask: Ask) -> Purpose:
    cards, shown = (ask.target, offer.held(ask), ask.rank), offer.is_shown(ask)
    if offer.would_make_set(ask):
        return (purposes.CompletesSet if shown else purposes.CompletesSetByElimination)(*cards)
    if shown and not offer.pile:
        return purposes.TakesWithNoPile(*cards)
    return (purposes.TakesCards if shown else purposes.TakesCardsByElimination)(*cards)


def _passing_safely(offer: Offer, ask: Ask) -> Purpose | None:
    mine, theirs = offer.shown[offer.view.seat], offer.shown[ask.target]
    if not offer.passes_to_target(ask) or any(theirs[rank] for rank in (*mine, ask.rank)):
        return None
    exposed = offer.exposed()
    for rank in sorted(exposed, key=exposed.__getitem__, reverse=True):
        if threats := offer.showing(rank, but=ask.target):
            return purposes.PassesSafely(threats[0], rank)
    return None


def _fishing(offer: Offer, ask: Ask) -> Purpose:
    shown = offer.shown[offer.view.seat]
    loose = {rank: held for rank, held in offer.mine.items() if held < SET_SIZE}
    best = max(loose, key=lambda rank: (loose[rank], -shown[rank]), default=ask.rank)
    if loose.get(best, 0) > max(1, loose.get(ask.rank, 0)) and not shown[best]:
        return purposes.HidesBestRank(loose[best], best)
    return purposes.FishesUnseen(ask.rank) if shown[ask.rank] else purposes.Fishes()
