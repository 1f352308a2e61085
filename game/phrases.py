"""Reads an ask as people type it: "@Ben 3 aces", "ben for two 7's", "a queen from Di".

Every way of splitting the text into a player and cards is tried. Only what all the
readings agree on is returned, so nothing is ever guessed.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.cards import JOKER, RANKS, Rank
from game.moves import Ask, Seat
from game.words import RANK_NAMES, plural

_COUNTS = {"a": 1, "an": 1, "one": 1, "zero": 0} | {
    RANK_NAMES[rank]: count for count, rank in enumerate(RANKS[1:10], start=2)
}
_RANKS: dict[str, Rank] = {
    word: rank
    for rank in RANKS
    for word in (rank.lower(), rank.lower() + "s", RANK_NAMES[rank], plural(rank))
} | {"10": "T", "10s": "T", "sixs": "6", "deuce": "2", "deuces": "2"}
_FILLER = {"for", "please", "pls", "of", "your", "card", "cards"}
_LARGEST_COUNT = 7
_HAND_SIZE = re.compile(r"\(\d+ cards?\)")  # Clients sometimes send a suggestion's label.
# Where a name could end: anywhere but inside a word or a negative number.
_BREAK = re.compile(r"(?:(?<![^\W_])(?<!['’])|(?![^\W_]|['’]))(?!(?<= -)[0-9])")
_EDGES = " ,.:;!?-–—\"'“”"


@dataclass(frozen=True, slots=True)
class Wish:
    """An ask, any part of which may be missing."""

    target: Seat | None = None
    count: int | None = None
    rank: Rank | None = None

    @property
    def ask(self) -> Ask | None:
        if self.target is None or self.count is None or self.rank is None:
            return None
        return Ask(self.target, self.count, self.rank)


@dataclass(frozen=True, slots=True)
class Known:
    """What one seat answers to."""

    name: str
    exactly: tuple[str, ...] = ()
    """Mentions and numbered names, which settle the matter wherever they lead the text."""


def fold(text: str) -> str:
    """Text with case, spacing, invisible marks and fancy lettering evened out."""
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return " ".join("".join(visible).casefold().split())


def read_ask(text: str, seats: Sequence[Known], asker: Seat | None) -> Wish:
    text = fold(_HAND_SIZE.sub(" ", text))
    readings = (
        _settled(text, seats)
        or set(_player_first(text, seats, asker))
        or set(_player_last(text, seats, asker))
        or set(_player_first(re.sub(r"^/?ask ", "", text), seats, asker))
    )
    if not text.startswith(("@", "<")) and (cards := read_cards(text)) not in (None, Wish()):
        readings.add(cards or Wish())
    if not readings:
        return _whatever_is_clear(text, seats, asker)
    parts = zip(*((wish.target, wish.count, wish.rank) for wish in readings), strict=True)
    target, count, rank = (part[0] if len(set(part)) == 1 else None for part in parts)
    return Wish(target, count, rank)


@lru_cache(maxsize=4096)
def read_cards(text: str) -> Wish | None:
    """The count and rank in "3 aces" or "2x10"; None if the text is about something else."""
    text = re.sub("['’`]", "", fold(text))
    if re.search(r"[0-9]\.[0-9]|(?:^| )-[0-9]", text):
        return None
    # An x between a count and a rank is "times"; alone, it is the record's joker.
    text = re.sub(r"(?<=[0-9])x(?![a-z]{2})|(?<=[0-9]) x(?=\W*[^\Ws])|\bx(?= ?[0-9])", " ", text)
    words = [word for word in re.findall(r"[0-9]+(?:s\b)?|[^\W0-9_]+", text) if word not in _FILLER]
    match words:
        case []:
            return Wish()
        case [word]:
            return _lone_word(word)
        case [first, second] if _count(first) is not None and second in _RANKS:
            return Wish(count=_count(first), rank=_RANKS[second])
        case [first, second] if first in _RANKS and _count(second) is not None:
            return Wish(count=_count(second), rank=_RANKS[first])
    return None


def read_rank(text: str) -> Rank | None:
    """The rank in "aces", "7" or "four kings", where a count would add nothing."""
    cards = read_cards(text)
    return _RANKS.get(fold(text).strip(_EDGES)) or (cards.rank if cards else None)


def find_players(text: str, seats: Sequence[Known], asker: Seat | None = None) -> list[Seat]:
    """The seats that a name, or failing that the start of one, could mean."""
    bare = bare_name(text)
    spellings = {bare, bare_name(bare.strip(_EDGES))} - {""}
    names = [[bare_name(name) for name in (known.name, *known.exactly)] for known in seats]
    found = [seat for seat, own in enumerate(names) if spellings & set(own)] or [
        seat for seat, own in enumerate(names) if own[0].startswith(tuple(spellings))
    ]
    return [seat for seat in found if seat != asker] or found


@lru_cache(maxsize=4096)
def bare_name(name: str) -> str:
    """As much of a name as survives being typed in an ask. It can be nothing."""
    return fold(_HAND_SIZE.sub(" ", name)).lstrip("@ ")


def _count(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,4}", word) else _COUNTS.get(word)


def _lone_word(word: str) -> Wish | None:
    count, rank = _count(word), _RANKS.get(word)
    if rank is None:
        return None if count is None else Wish(count=count)
    if rank not in ("A", JOKER) and count is not None and count <= _LARGEST_COUNT:
        return Wish()  # "3" is either three of something or one three.
    return Wish(count=1, rank=rank)


def _settled(text: str, seats: Sequence[Known]) -> set[Wish]:
    bare = text.lstrip("@ ")
    leading = [
        (len(name), seat)
        for seat, known in enumerate(seats)
        for name in map(bare_name, known.exactly)
        if bare.startswith(name) and _BREAK.match(bare, len(name))
    ]
    if not leading:
        return set()
    length, seat = max(leading)
    cards = read_cards(bare[length:]) or Wish()
    return {Wish(seat, cards.count, cards.rank)}


def _player_first(text: str, seats: Sequence[Known], asker: Seat | None) -> Iterator[Wish]:
    for cut in _breaks(text):
        yield from _reading(text[:cut], text[cut:], seats, asker)


def _player_last(text: str, seats: Sequence[Known], asker: Seat | None) -> Iterator[Wish]:
    for cut in re.finditer(r" from | (?=@|<@)", text):
        yield from _reading(text[cut.end() :], text[: cut.start()], seats, asker)


def _reading(who: str, what: str, seats: Sequence[Known], asker: Seat | None) -> Iterator[Wish]:
    cards = read_cards(what)
    if cards is not None and len(found := find_players(who, seats, asker)) == 1:
        yield Wish(found[0], cards.count, cards.rank)


def _whatever_is_clear(text: str, seats: Sequence[Known], asker: Seat | None) -> Wish:
    """Half of an ask whose other half made no sense, to start the player off with."""
    for cut in reversed(_breaks(text)):
        if len(found := find_players(text[:cut], seats, asker)) == 1:
            return Wish(target=found[0])
    halves = (read_cards(text[cut:]) for cut in _breaks(text))
    return next((cards for cards in halves if cards and cards.rank), Wish())


def _breaks(text: str) -> list[int]:
    return [found.start() for found in _BREAK.finditer(text, 1)]
