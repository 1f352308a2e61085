"""Reads a count and a rank from words that hold no name."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product

from game.cards import Rank
from game.phrases.partial import PartialAsk, agreed, only
from game.phrases.text import LONGEST_TEXT, fold
from game.phrases.vocabulary import Count, Meaning, RankName, Role, Term, Vocabulary
from game.phrases.words import typed_words

MOST_TERMS = 5
"""Fillers apart. Every combination of their meanings is tried."""

_LARGEST_COUNT = 7
_FILLERS: Term = frozenset({Role.FILLER, Role.ADDRESS, Role.CARDS})
_INDEFINITE: Term = frozenset({Role.ALL, Role.VAGUE})
_NOT_ABOUT_CARDS: Term = frozenset({Role.FROM, Role.SEAT, Role.LAYING, Role.OTHER})


def read_cards(terms: Sequence[Term]) -> PartialAsk | None:
    """The count and the rank, or None unless every word makes sense."""
    readings = _readings(terms)
    if len(terms) == 1:
        # With no sentence around it, "A" is a rank rather than an article.
        readings = readings - {PartialAsk(count=1)} or readings
    return agreed(readings) if readings else None


def salvage_cards(terms: Sequence[Term]) -> PartialAsk:
    """What is clear among words that make no sense together."""
    understood = [term for term in terms if not term <= _NOT_ABOUT_CARDS]
    # Any of the others might have been a count.
    if readings := _readings([*understood, frozenset({Role.VAGUE})]):
        return agreed(readings)
    ranks = (term for term in understood if all(isinstance(each, RankName) for each in term))
    return PartialAsk(
        rank=only(each.rank for term in ranks for each in term if isinstance(each, RankName))
    )


def is_negated(terms: Iterable[Term]) -> bool:
    return any(Role.NEGATION in term for term in terms)


def read_rank(text: str, vocabulary: Vocabulary) -> Rank | None:
    """The rank in "aces", "7" or "four kings", where a count would add nothing."""
    return only(each.rank for each in _readings(_to_lay(text, vocabulary)) if each.rank)


def means_all(text: str, vocabulary: Vocabulary) -> bool:
    """Whether it names every set, as "all of them" does, and as saying nothing does."""
    terms = _to_lay(text, vocabulary)
    return all(Role.ALL in term for term in terms) if terms else not text.strip()


def _to_lay(text: str, vocabulary: Vocabulary) -> list[Term]:
    if len(text) > LONGEST_TEXT:
        return []
    terms = vocabulary.terms(typed_words(fold(text), vocabulary))
    return [term for term in terms if not term or term - _FILLERS - {Role.LAYING}]


def _readings(terms: Sequence[Term]) -> frozenset[PartialAsk]:
    if not all(terms):
        return frozenset()
    telling = tuple(term for term in terms if not term <= _FILLERS)
    return _every_reading(telling) if len(telling) <= MOST_TERMS else frozenset()


@lru_cache(maxsize=1024)
def _every_reading(terms: tuple[Term, ...]) -> frozenset[PartialAsk]:
    if is_negated(terms):
        return frozenset()
    count_first: set[PartialAsk] = set()
    rank_first: set[PartialAsk] = set()
    unordered: set[PartialAsk] = set()
    for meanings in product(*terms):
        definite = _INDEFINITE.isdisjoint(meanings)
        match _without_asides(meanings):
            case []:
                unordered.add(PartialAsk())
            case [Count(count)]:
                unordered.add(PartialAsk(count=count))
            case [RankName(rank, plural)]:
                unordered.add(PartialAsk(count=1 if definite and not plural else None, rank=rank))
            case [Count(count), RankName(rank)] | [Count(count), Role.TIMES, RankName(rank)]:
                count_first.add(PartialAsk(count=count, rank=rank))
            case [RankName(rank), Count(count)] | [RankName(rank), Role.TIMES, Count(count)]:
                rank_first.add(PartialAsk(count=count, rank=rank))
    # "3 2" is three twos, as it is spoken, but "7x2" is as likely to be two sevens.
    if any(Role.TIMES in term for term in terms) and _counts_more(count_first, rank_first):
        return _plausible(count_first | rank_first | unordered)
    return _plausible((count_first or rank_first) | unordered)


def _without_asides(meanings: Iterable[Meaning]) -> list[Meaning]:
    return [each for each in meanings if each not in _FILLERS and each not in _INDEFINITE]


def _counts_more(these: set[PartialAsk], those: set[PartialAsk]) -> bool:
    return any((this.count or 0) > (that.count or 0) for this, that in product(these, those))


def _plausible(readings: set[PartialAsk]) -> frozenset[PartialAsk]:
    """Nobody can ask for nine cards, so "9" is a rank."""
    return frozenset([each for each in readings if (each.count or 0) <= _LARGEST_COUNT] or readings)
