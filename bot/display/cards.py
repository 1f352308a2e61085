"""Cards in text. A layout holds a mark for each, which is sent as an emoji or as a letter.

No name can pass for a mark, because `names.escape` breaks up its brackets and its colon.
"""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.language.words import Words
from game.cards import RANKS, Rank

_VERSION = 1
"""An emoji's picture cannot be replaced, so raise this whenever the cards are drawn differently."""
_MARK = re.compile(r"(<(?:card|gold):[^\s<>]{1,4}>)")
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"

_NUMBERS = "two three four five six seven eight nine ten"
# Each letter that a shipped language has in a card's corner, with what a screen reader calls it.
_NAMES = {
    "A": "ace",
    **{str(number): name for number, name in enumerate(_NUMBERS.split(), start=2)},
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "★": "joker",
    "B": "bube",
    "D": "dame",
    "V": "valet",
    "R": "roi",
}

BACK, BLANK_GOLD = "<card:back>", "<gold:none>"


class Face(NamedTuple):
    name: str
    letter: str | None
    """A card's back has None."""
    gold: bool = False


FACES = {
    BACK: Face(f"face_down_v{_VERSION}", None),
    BLANK_GOLD: Face(f"gold_v{_VERSION}", "", gold=True),
    **{f"<card:{key}>": Face(f"{name}_v{_VERSION}", key) for key, name in _NAMES.items()},
    **{
        f"<gold:{key}>": Face(f"gold_{name}_v{_VERSION}", key, gold=True)
        for key, name in _NAMES.items()
    },
}


@lru_cache(maxsize=256)
def card(words: Words, rank: Rank, *, gold: bool = False) -> str:
    """A gold card is one that the whole table knows about."""
    return f"<{'gold' if gold else 'card'}:{words.index(rank)}>"


def spread(words: Words, counts: Counter[Rank], room: int, *, gold: bool = False) -> str:
    """Each card, aces first. The biggest groups are stacked, as in J³, until there is room."""
    stacked, width = set[Rank](), float(counts.total())
    for rank, count in counts.most_common():
        if width > room and count > 1:
            stacked.add(rank)
            width -= count - 1.5
    return "".join(
        f"{card(words, rank, gold=gold)}{_SUPERSCRIPTS[counts[rank]]} "
        if rank in stacked
        else card(words, rank, gold=gold) * counts[rank]
        for rank in RANKS
        if rank in counts
    ).rstrip()


def marks_in(text: str) -> list[str]:
    return _MARK.findall(text)


def drawn(text: str, emojis: Mapping[str, str] | None) -> str:
    """If there are emojis, every mark in the text must have one."""
    if not emojis:
        return _MARK.sub(_as_letters, text)
    parts = _MARK.split(text)
    return "".join(map(emojis.get, parts, parts))


def _as_letters(found: re.Match[str]) -> str:
    if found[0] == BACK:
        return "🎴"
    colour, _, index = found[0][1:-1].partition(":")
    letter = " " if found[0] == BLANK_GOLD else index
    gap = " " if found.string.startswith("<", found.end()) else ""
    return (f"[{letter}]" if colour == "gold" else letter) + gap
