"""Reads a count and a rank from words that hold no name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from game.cards import Rank
from game.phrases.numbers import LARGEST_COUNT, in_context, is_signalled, may_be_a_slip
from game.phrases.partial import PartialAsk, agreed, only
from game.phrases.text import LONGEST_TEXT, fold
from game.phrases.vocabulary import (
    FILLERS,
    INDEFINITE,
    NAME,
    Count,
    RankName,
    Role,
    Term,
    Vocabulary,
)
from game.phrases.words import typed_words

MOST_TERMS = 5
"""Fillers apart. Every combination of their meanings is tried."""

_ACE = RankName("A", plural=False)
_ASIDES = FILLERS | INDEFINITE
_NEGATIONS: Term = frozenset({Role.NEGATION, Role.NEGATIVE_QUESTION, Role.NO})
_NOT_ABOUT_CARDS: Term = frozenset({Role.FROM, Role.SEAT, Role.LAYING, Role.OPENER, Role.OTHER})


def read_cards(terms: Sequence[Term]) -> PartialAsk | None:
    """The count and the rank, or None unless every word makes sense."""
    readings = _readings(tuple(terms))
    if sum(term != NAME for term in terms) == 1:
        # With no sentence around it, "A" is a rank rather than an article.
        readings = readings - {PartialAsk(count=1)} or readings
    if terms and Role.OPENER in terms[0] and (not readings or NAME in terms[1:2]):
        readings = _stated(terms[1:])
    return agreed(readings) if readings else None


def salvage_cards(terms: Sequence[Term]) -> PartialAsk:
    """What is clear among words that make no sense together."""
    # Each word that is not understood still keeps the numbers beside it apart.
    understood = [frozenset({Role.FILLER}) if term <= _NOT_ABOUT_CARDS else term for term in terms]
    if readings := _stated(understood):
        return agreed(readings)
    ranks = (term for term in understood if all(isinstance(each, RankName) for each in term))
    return PartialAsk(
        rank=only(each.rank for term in ranks for each in term if isinstance(each, RankName))
    )


def is_negated(terms: Iterable[Term]) -> bool:
    return any(term & _NEGATIONS or term == {Role.CORRECTION} for term in terms)


def read_rank(text: str, vocabulary: Vocabulary) -> Rank | None:
    """The rank in "aces", "7" or "four kings", where a count would add nothing."""
    return only(each.rank for each in _readings(_to_lay(text, vocabulary)) if each.rank)


def means_all(text: str, vocabulary: Vocabulary) -> bool:
    """Whether it names every set, as "all of them" does, and as saying nothing does."""
    terms = _to_lay(text, vocabulary)
    return all(Role.ALL in term for term in terms) if terms else not text.strip()


def _to_lay(text: str, vocabulary: Vocabulary) -> tuple[Term, ...]:
    if len(text) > LONGEST_TEXT:
        return ()
    terms = vocabulary.terms(typed_words(fold(text), vocabulary))
    return tuple(term for term in terms if not term or term - FILLERS - {Role.LAYING})


def _stated(terms: Sequence[Term]) -> frozenset[PartialAsk]:
    """The readings, with a count only where one is given: "king" is not taken for one king."""
    return _readings((*terms, frozenset({Role.VAGUE})))


@lru_cache(maxsize=1024)
def _readings(typed: tuple[Term, ...]) -> frozenset[PartialAsk]:
    terms = in_context(typed)
    telling = [
        [(place, meaning) for meaning in term]
        for place, term in enumerate(terms)
        if not term or not term <= FILLERS
    ]
    # Two suits may stand for two cards.
    suits = sum(Role.SUIT in term for term in terms)
    if len(telling) > MOST_TERMS or suits > 1 or is_negated(terms):
        return frozenset()

    halves: set[PartialAsk] = set()
    wholes: set[tuple[PartialAsk, int, int]] = set()
    for meanings in product(*telling):
        definite = not any(meaning in INDEFINITE for _, meaning in meanings)
        said = [(place, meaning) for place, meaning in meanings if meaning not in _ASIDES]
        if len(said) == 3:
            said = said[:1] + [each for each in said[1:] if each[1] is not Role.TIMES]
        match said:
            case []:
                halves.add(PartialAsk())
            case [(_, Count(count))]:
                halves.add(PartialAsk(count=count))
            case [(_, RankName(rank, plural))]:
                halves.add(PartialAsk(count=1 if definite and not plural else None, rank=rank))
            case [(count_at, Count(count)), (rank_at, RankName(rank))]:
                wholes.add((PartialAsk(count=count, rank=rank), count_at, rank_at))
            # The article "a" never follows its rank.
            case [(rank_at, RankName(rank)), (count_at, Count(count))] if (
                _ACE not in terms[count_at]
            ):
                wholes.add((PartialAsk(count=count, rank=rank), count_at, rank_at))
                if may_be_a_slip(terms, count_at, rank_at):
                    halves.add(PartialAsk())

    signalled = {ask for ask, count_at, rank_at in wholes if is_signalled(terms, count_at, rank_at)}
    return _plausible(halves | (signalled or {ask for ask, _, _ in wholes}))


def _plausible(readings: set[PartialAsk]) -> frozenset[PartialAsk]:
    """Nobody can ask for nine cards, so "9" is a rank."""
    return frozenset([each for each in readings if (each.count or 0) <= LARGEST_COUNT] or readings)
