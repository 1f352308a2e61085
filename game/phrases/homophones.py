"""Finds the numbers that may stand for words, as in "got twos 4 me?" or "besoin 2 rois"."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise

from game.phrases.numbers import number_in
from game.phrases.partial import PartialAsk
from game.phrases.text import Words
from game.phrases.vocabulary import PAUSE, Cue, RankName, Role, Term, Vocabulary

_UNITS: Term = frozenset({Role.CARDS, Role.TIMES})
_BEFORE_A_NUMBER: Term = frozenset({Role.SEAT, Role.TIMES})
_AROUND_A_NAME: Term = frozenset({Role.FROM, Role.SEAT, Role.ADDRESS})


def without_doubtful_numbers(
    reading: PartialAsk, words: Words, vocabulary: Vocabulary, names: Collection[str]
) -> PartialAsk:
    """The reading, with any part left open that may come from such a number."""
    addressing = set(_before_a_name(words, vocabulary, names))
    words = tuple(word for word in words if not _is_a_name(word, vocabulary, names))
    idioms = set(_in_idioms(words, vocabulary))
    if reading.count in idioms | addressing | set(_astray(words, vocabulary)):
        reading = replace(reading, count=None)
    if reading.rank in set(map(str, idioms)) and not _is_named(reading, words, vocabulary):
        return PartialAsk(reading.target)
    return reading


def _is_a_name(word: str, vocabulary: Vocabulary, names: Collection[str]) -> bool:
    """A word that is not known can only be a name, or the start of one, in an ask that was read."""
    term = vocabulary.meanings(word)
    is_about_cards = _is_a_rank(term) or number_in(term) is not None
    return word == "@" or (not is_about_cards and (word in names or not vocabulary.knows(word)))


def _before_a_name(
    words: Words, vocabulary: Vocabulary, names: Collection[str]
) -> Iterator[int | None]:
    """The numbers that may be the "to" of "2 Ben: kings", where the cards are yet to come."""
    for word, after in pairwise(words):
        term = vocabulary.meanings(word)
        if (word,) in vocabulary.cues(Cue.HOMOPHONE):
            if _is_a_name(after, vocabulary, names):
                yield number_in(term)
        elif _is_a_rank(term):
            return


def _in_idioms(words: Words, vocabulary: Vocabulary) -> Iterator[int | None]:
    for idiom in vocabulary.cues(Cue.IDIOM):
        if any(words[at : at + len(idiom)] == idiom for at in range(len(words))):
            yield from (number_in(vocabulary.meanings(word)) for word in idiom)


def _astray(words: Words, vocabulary: Vocabulary) -> Iterator[int | None]:
    """The numbers that sound like a word, and stand where a count seldom does."""
    phrases, terms = vocabulary.phrases(words), vocabulary.terms(words)
    for at, phrase in enumerate(phrases):
        if phrase not in vocabulary.cues(Cue.HOMOPHONE) or (
            at and terms[at - 1] & _BEFORE_A_NUMBER
        ):
            continue
        after = terms[at + 1] if at + 1 < len(terms) else None
        if after and (after & _UNITS or _is_a_rank(after)):
            continue
        # "Kings 2" is a count, but "got any kings 2" may end in "too".
        ends_a_sentence = at > 1 and _is_a_rank(terms[at - 1]) and number_in(terms[at - 1]) is None
        may_follow = (
            after is None or after & _AROUND_A_NAME or _may_follow(phrases[at + 1], vocabulary)
        )
        if ends_a_sentence or not may_follow:
            yield number_in(terms[at])


def _may_follow(phrase: Words, vocabulary: Vocabulary) -> bool:
    return phrase[0] == PAUSE or phrase[:1] in vocabulary.cues(Cue.AFTER_A_COUNT)


def _is_named(reading: PartialAsk, words: Words, vocabulary: Vocabulary) -> bool:
    """Whether a word other than a digit gives the rank, as in "twos 2 me"."""
    terms = (vocabulary.meanings(word) for word in words if not word.isdecimal())
    return any(
        isinstance(each, RankName) and each.rank == reading.rank for t in terms for each in t
    )


def _is_a_rank(term: Term) -> bool:
    return any(isinstance(each, RankName) for each in term)
