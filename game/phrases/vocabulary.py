"""The words of one language or of several, and what each can mean."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.cards import Rank
from game.phrases.text import Words, fold, pieces, spell


class Role(Enum):
    """What a word does, if it is neither a count nor a rank."""

    FILLER = auto()
    """Changes nothing, as in "please"."""
    ADDRESS = auto()
    """A filler such as "mate", unless someone is called that."""
    CARDS = auto()
    """A filler that also marks a hand's size, as in "(7 cards)"."""
    LINK = auto()
    """A filler that can join a count to its rank, as in "2 of your 5"."""
    RANK = auto()
    """A filler that makes the next number a rank."""
    SUIT = auto()
    """A filler that makes the number before it a rank."""
    OPENER = auto()
    """A filler only as the first word, such as "k" for "okay"."""
    FROM = auto()
    """Comes just before a name."""
    SEAT = auto()
    """Comes just before a seat's number."""
    TIMES = auto()
    ALL = auto()
    VAGUE = auto()
    """Is or may be a count, but not a definite one: "any", or "to" dictated for "two"."""
    DICTATED_TWO = auto()
    """Is two just before a plural rank, as in "have to kings", and otherwise vague."""
    NEGATION = auto()
    NEGATIVE_QUESTION = auto()
    """A negation, unless a question mark makes it a polite way to ask."""
    NO = auto()
    """Corrects between commas, as in "2, no, 3", and changes nothing at the end of a question."""
    CORRECTION = auto()
    """Comes between what was said and what replaces it."""
    LAYING = auto()
    """A filler when a set is laid, but not in an ask."""
    OTHER = auto()
    """Is not understood, but is too common to be the start of a name."""
    NAME = auto()
    """Marks where a player's name stood. It has no words."""


class Cue(Enum):
    """What helps to tell a number from a word that is written as one. It adds no meaning."""

    HOMOPHONE = auto()
    """A digit that people type for a word, such as "4" for "for"."""
    AFTER_A_COUNT = auto()
    """Can follow such a digit without making it a word, as in "2 more kings"."""
    IDIOM = auto()
    """A phrase whose number may count nothing, such as "looking 4"."""


class Count(NamedTuple):
    number: int


class RankName(NamedTuple):
    rank: Rank
    plural: bool


Meaning = Count | RankName | Role
Term = frozenset[Meaning]
"""All that a word or a phrase can mean. That of an unknown word is empty."""

NAME: Term = frozenset({Role.NAME})
FILLERS: Term = NAME | {Role.FILLER, Role.ADDRESS, Role.CARDS, Role.LINK, Role.RANK, Role.SUIT}
INDEFINITE: Term = frozenset({Role.ALL, Role.VAGUE, Role.DICTATED_TWO})
PAUSE = ","
"""The word that stands for punctuation that parts a number from the next."""
RETRACTION = "!"
"""The word that stands for a "no" between commas."""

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
    entries: frozenset[tuple[Words, Meaning | Cue]]

    @staticmethod
    def of(
        *,
        counts: Mapping[int, str],
        singulars: Mapping[Rank, str],
        plurals: Mapping[Rank, str],
        roles: Mapping[Role, str],
        cues: Mapping[Cue, str],
    ) -> "Vocabulary":
        """From lists of words and phrases, separated by commas."""
        lists: list[tuple[str, Meaning | Cue]] = [
            *_SIGNS.items(),
            *((listed, Count(number)) for number, listed in counts.items()),
            *((listed, RankName(rank, plural=False)) for rank, listed in singulars.items()),
            *((listed, RankName(rank, plural=True)) for rank, listed in plurals.items()),
            *((listed, role) for role, listed in roles.items()),
            *((listed, cue) for cue, listed in cues.items()),
        ]
        return Vocabulary(
            frozenset(
                (words, meaning)
                for listed, meaning in lists
                for phrase in fold(listed).split(",")
                if (words := spell(phrase))
            )
        )

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        return _union(self, other)

    def knows(self, word: str) -> bool:
        """Whether it is an ordinary word, alone or in a phrase."""
        return word in self.words or word.isdecimal()

    def has_role(self, word: str, role: Role) -> bool:
        return role in self._terms.get((word,), _UNKNOWN)

    def cues(self, kind: Cue) -> frozenset[Words]:
        return self._cues[kind]

    def meanings(self, word: str) -> Term:
        known = self._terms.get((word,), _UNKNOWN)
        number = word if word.isalpha() else self._without_times(word)
        if number.isdecimal() and len(number) <= _LONGEST_NUMBER:
            return known | {Count(int(number))}
        return known

    def terms(self, words: Words) -> list[Term]:
        """The meanings of each phrase. One such as "a pair" hides those of its words."""
        return [
            self._terms[phrase] if len(phrase) > 1 else self.meanings(phrase[0])
            for phrase in self.phrases(words)
        ]

    def phrases(self, words: Words) -> list[Words]:
        """The words, grouped into the longest phrases that are known."""
        phrases, start = [], 0
        while start < len(words):
            length = self._longest_phrases.get(words[start], 1)
            while length > 1 and words[start : start + length] not in self._terms:
                length -= 1
            phrases.append(words[start : start + length])
            start += length
        return phrases

    @cached_property
    def in_a_question(self) -> "Vocabulary":
        return Vocabulary(
            frozenset(
                (words, Role.FILLER if meaning is Role.NEGATIVE_QUESTION else meaning)
                for words, meaning in self.entries
            )
        )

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
        terms: dict[Words, Term] = {
            (PAUSE,): frozenset({Role.FILLER}),
            (RETRACTION,): frozenset({Role.CORRECTION}),
        }
        for words, meaning in self.entries:
            if not isinstance(meaning, Cue):
                terms[words] = terms.get(words, _UNKNOWN) | {meaning}
        return terms

    @cached_property
    def _cues(self) -> dict[Cue, frozenset[Words]]:
        return {cue: frozenset(words for words, each in self.entries if each is cue) for cue in Cue}

    @cached_property
    def words(self) -> frozenset[str]:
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
