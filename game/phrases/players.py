"""Finds the words that could be naming a player."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.moves import Seat
from game.phrases.names import SeatNames
from game.phrases.roster import Roster, Seats, roster_of
from game.phrases.text import LONGEST_TEXT, Words, fold
from game.phrases.vocabulary import Count, Role, Vocabulary
from game.phrases.words import typed_words

_SHORTEST_START = 3
"""Of a name in mid-sentence, where a letter or two is more likely a slip."""


class Naming(NamedTuple):
    """A run of words, with any "from" or "@" before it, and whom it could mean."""

    start: int
    end: int
    seats: frozenset[Seat]
    ordinary: bool
    """Whether the words mean something else too, as "Jack" does."""

    def is_inside(self, other: "Naming") -> bool:
        return other.start <= self.start and self.end <= other.end and other[:2] != self[:2]


def find_players(
    text: str,
    seats: Sequence[SeatNames],
    vocabulary: Vocabulary,
    asker: Seat | None = None,
    absent: Sequence[str] = (),
) -> list[Seat]:
    """The seats that a name or a number, or failing that a part of a name, could mean.

    There are none if it could mean one of the people who have left, whose names are `absent`.
    """
    if len(text) > LONGEST_TEXT:
        return []
    roster, folded = roster_of(tuple(seats), tuple(absent)), fold(text)
    # The text is a name and nothing else, as if it came after an @.
    if (leading := roster.leading(f"@{folded}")) and not typed_words(leading[1], vocabulary):
        return [leading[0]]
    words = typed_words(folded.lstrip("@ "), vocabulary, roster.words)
    found = _seats(words, roster, vocabulary, expected=True) if words else ()
    if words and not found and folded.startswith("@"):
        found = roster.partly_called("".join(words))
    return sorted(_others(found, asker)) if all(seat < roster.size for seat in found) else []


def namings(
    words: Words, roster: Roster, vocabulary: Vocabulary, asker: Seat | None
) -> Iterator[Naming]:
    start = 0  # Of the run of "from"s and "@"s before the word.
    for first, word in enumerate(words):
        expected = first == 0 or start < first
        # One word more than any name has, for "seat 2" and for "Mary Jane" as MaryJane.
        for end in range(first + 1, min(first + roster.longest + 1, len(words)) + 1):
            name = words[first:end]
            if seats := _seats(name, roster, vocabulary, expected=expected):
                yield Naming(start, end, _others(seats, asker), all(map(vocabulary.knows, name)))
        if not vocabulary.has_role(word, Role.FROM):
            start = first + 1


def _seats(name: Words, roster: Roster, vocabulary: Vocabulary, *, expected: bool) -> Seats:
    if whole := roster.called(" ".join(name)) + _numbered(name, roster.size, vocabulary):
        return whole
    if vocabulary.knows(name[-1]) or (vocabulary.knows(name[0]) and name[0] not in roster.words):
        return ()
    joined = "".join(name)
    may_be_part = expected or len(joined) >= _SHORTEST_START or joined in roster.words
    return roster.called(joined) or (roster.partly_called(joined) if may_be_part else ())


def _numbered(name: Words, size: int, vocabulary: Vocabulary) -> Seats:
    """The seat in "#2", "seat 2" or "player two"."""
    if len(name) == 1:
        numbered = name[0].startswith("#")
    else:
        numbered = len(name) == 2 and vocabulary.has_role(name[0], Role.SEAT)
    if not numbered:
        return ()
    meanings = vocabulary.meanings(name[-1].removeprefix("#"))
    return tuple(seat for seat in range(size) if Count(seat + 1) in meanings)


def _others(seats: Seats, asker: Seat | None) -> frozenset[Seat]:
    """One Sam who asks for Sam means the other."""
    return frozenset([seat for seat in seats if seat != asker] or seats)
