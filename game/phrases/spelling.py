"""Mends a slip of the thumb, where only one thing can have been meant."""

import re
from functools import lru_cache

from game.phrases.partial import only
from game.phrases.vocabulary import FILLERS, RankName, Vocabulary

_SHORTEST_RANK = 4
_SHORTEST_OTHER = 5
"""A shorter word is too often another real word."""

_STRETCHED = re.compile(r"(.)\1\1|(.)\2$")
_REPEATED_LETTER = re.compile(r"(.)\1+")
_LAUGHTER = re.compile(r"^(..)\1{2,}.?$")


@lru_cache(maxsize=1024)
def respelt(word: str, vocabulary: Vocabulary, *, after_a_count: bool) -> str:
    """The known word that an unknown one stands for, or else the word as it is."""
    if vocabulary.knows(laugh := _LAUGHTER.sub(r"\1\1", word)):
        return laugh
    known = sorted(each for each in vocabulary.words if each[0] == word[0])
    # "kk" may be two kings, so it is no stretched "k".
    if _STRETCHED.search(word) and len(set(word)) > 1:
        alike = {
            vocabulary.meanings(each): each for each in known if _squeezed(each) == _squeezed(word)
        }
        return only(alike.values()) or word

    near = [each for each in known if _is_jumbled(word, each)]
    if after_a_count and len(word) >= _SHORTEST_RANK:
        if len(word) >= _SHORTEST_OTHER:
            near += [each for each in known if _has_a_wrong_letter(word, each)]
        ranks = {
            meaning.rank: each
            for each in near
            for meaning in vocabulary.meanings(each)
            if isinstance(meaning, RankName)
        }
        if ranks:
            return only(ranks.values()) or word
    terms = map(vocabulary.meanings, near)
    if len(word) >= _SHORTEST_OTHER and near and all(term and term <= FILLERS for term in terms):
        return near[0]
    return word


def _squeezed(word: str) -> str:
    return _REPEATED_LETTER.sub(r"\1", word)


def _is_jumbled(typed: str, word: str) -> bool:
    """Whether a letter is missing, or two have changed places."""
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return typed in _shortened(word) or typed in swaps


def _has_a_wrong_letter(typed: str, word: str) -> bool:
    """Whether one letter is extra, or stands in place of another."""
    shorter = _shortened(typed)
    return word in shorter or any(a == b for a, b in zip(shorter, _shortened(word), strict=False))


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]
