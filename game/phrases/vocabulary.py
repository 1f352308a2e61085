"""The words of one language or of several, and what each can mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.cards import Rank
from game.phrases.text import Words, fold, pieces, tenure


class Role(Enum):
    """What a word does, if it is neither a count nor a rank."""

    FILLER = auto()
    """Changes nothing, as in "please"."""
    ADDRESS = auto()
    """A filler such as "mate", unless someone is called that."""
    CARDS = auto()
    """A filler that also marks a hand's size, as in "(7 cards)"."""
    FROM = auto()
    """Comes just before a name."""
    SEAT = auto()
    """Comes just before a seat's number."""
    TIMES = auto()
    ALL = auto()
    VAGUE = auto()
    """Is or may be a count, but not a definite one: "any", or "to" dictated for "two"."""
    NEGATION = auto()
    LAYING = auto()
    """A filler when a set is laid, but not in an ask."""
    OTHER = auto()
    """Is not understood, but is too common to be the start of a name."""


class Count(NamedTuple):
    number: int


class RankName(NamedTuple):
    rank: Rank
    plural: bool


Meaning = Count | RankName | Role
Term = frozenset[Meaning]
"""All that a word or a phrase can mean. That of an unknown word is empty."""

_UNKNOWN: Term = frozenset()
_LONGEST_NUMBER = 4
_SIGNS: dict[str, Meaning] = {
    "@": Role.FROM,
    "×": Role.TIMES,
    "10": RankName("T", plural=False),
    **{digit: RankName(digit, plural=False) for digit in "23456789"},
}


@dataclass(frozen=True)
class Vocabulary:
    entries: frozenset[tuple[Words, Meaning]]

    @staticmethod
    def of(
        *,
        counts: Mapping[int, str],
        singulars: Mapping[Rank, str],
        plurals: Mapping[Rank, str],
        roles: Mapping[Role, str],
    ) -> "Vocabulary":
        """From lists of words and phrases, separated by commas."""
        lists: list[tuple[str, Meaning]] = [
            *_SIGNS.items(),
            *((listed, Count(number)) for number, listed in counts.items()),
            *((listed, RankName(rank, plural=False)) for rank, listed in singulars.items()),
            *((listed, RankName(rank, plural=True)) for rank, listed in plurals.items()),
            *((listed, role) for role, listed in roles.items()),
        ]
        return Vocabulary(
            frozenset(
                (words, meaning)
                for listed, meaning in lists
                for phrase in fold(listed).split(",")
                if (words := tenure(phrase))
            )
        )

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        return _union(self, other)

    def knows(self, word: str) -> bool:
        """Whether it is an ordinary word, alone or in a phrase."""
        return word in self._words or word.isdecimal()

    def has_role(self, word: str, role: Role) -> bool:
        return role in self._terms.get((word,), _UNKNOWN)

    def meanings(self, word: str) -> Term:
        known = self._terms.get((word,), _UNKNOWN)
        number = word if word.isalpha() else self._without_times(word)
        if number.isdecimal() and len(number) <= _LONGEST_NUMBER:
            return known | {Count(int(number))}
        return known

    def terms(self, words: Words) -> list[Term]:
        """The meanings in order. A phrase, such as "a pair", hides those of its words."""
        terms, start = [], 0
        while start < len(words):
            length = self._longest_phrases.get(words[start], 1)
            while length > 1 and words[start : start + length] not in self._terms:
                length -= 1
            phrase = words[start : start + length]
            terms.append(self._terms[phrase] if len(phrase) > 1 else self.meanings(phrase[0]))
            start += length
        return terms

    def _without_times(self, word: str) -> str:
        """The number in "x2" or "2x", which can only be a count."""
        match pieces(word):
            case [sign, number] if sign in self._times:
                return number
            case [number, sign] if sign in self._times:
                return number
        return word

    @cached_property
    def _terms(self) -> dict[Words, Term]:
        terms: dict[Words, Term] = {}
        for words, meaning in self.entries:
            terms[words] = terms.get(words, _UNKNOWN) | {meaning}
        return terms

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(word for words in self._terms for word in words)

    @cached_property
    def _times(self) -> frozenset[str]:
        return frozenset(words[0] for words, meaning in self.entries if meaning is Role.TIMES)

    @cached_property
    def _longest_phrases(self) -> dict[str, int]:
        """By first word."""
        return {words[0]: len(words) for words in sorted(self._terms, key=len)}


@lru_cache(maxsize=256)
def _union(first: Vocabulary, second: Vocabulary) -> Vocabulary:
    return Vocabulary(first.entries | second.entries)
