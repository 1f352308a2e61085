"""Reads second thoughts, as in "2 kings, no wait, 3"."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from game.cards import SET_SIZE
from game.phrases.cards import read_cards, salvage_cards
from game.phrases.numbers import number_in
from game.phrases.partial import PartialAsk
from game.phrases.text import Words
from game.phrases.vocabulary import FILLERS, INDEFINITE, RankName, Role, Term, Vocabulary


class Correction(NamedTuple):
    before: Words
    after: Words
    certain: bool
    """Whether the words between them can only correct, unlike "sorry"."""


def correction_in(words: Words, vocabulary: Vocabulary) -> Correction | None:
    phrases, terms = vocabulary.phrases(words), vocabulary.terms(words)
    places = [place for place, term in enumerate(terms) if Role.CORRECTION in term]
    if not places:
        return None
    start, end = places[0], places[-1] + 1
    if any(not term or term - FILLERS for term in terms[start:end] if Role.CORRECTION not in term):
        return None
    certain = any(Role.FILLER not in terms[place] for place in places)
    return Correction(tuple(chain(*phrases[:start])), tuple(chain(*phrases[end:])), certain)


def corrected_cards(first: PartialAsk, before: Sequence[Term], terms: Sequence[Term]) -> PartialAsk:
    """The count and the rank once the terms have replaced one or both of those said before."""
    telling = [term for term in terms if not term <= FILLERS]
    stated = salvage_cards(terms)
    if not telling:
        return PartialAsk(count=first.count, rank=first.rank)
    if {Role.OPENER} in telling:
        # "Sorry, and queens" adds to the ask.
        return PartialAsk()
    if stated.count is not None:
        return PartialAsk(count=stated.count, rank=stated.rank or first.rank)
    if stated.rank:
        # "2 kings, no wait, queens" keeps its count, but not with "queen" or "any queens".
        singular = (read_cards(telling) or stated).count == 1
        kept = singular == (first.count == 1) and not any(term & INDEFINITE for term in terms)
        return PartialAsk(count=first.count if kept else None, rank=stated.rank)
    # A small number alone is the new count, unless the rank was a bare number too.
    count = number_in(terms[0]) if len(telling) == 1 else None
    if (
        count in range(2, SET_SIZE + 1)
        and count != first.count
        and any(map(_is_only_a_rank, before))
    ):
        return PartialAsk(count=count, rank=first.rank)
    return PartialAsk()


def _is_only_a_rank(term: Term) -> bool:
    return bool(term) and all(isinstance(each, RankName) for each in term)
