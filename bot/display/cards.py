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
_CARDS_A_LINE, _CARDS_A_LABEL = 10, 3
_MARK = re.compile(r"(<(?:card|gold):[^\s<>]{1,4}>)")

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

BLANK_GOLD = "<gold:none>"


class Face(NamedTuple):
    name: str
    letter: str
    gold: bool = False


FACES = {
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


def pictured(words: Words, cards: Counter[Rank], gold: Counter[Rank]) -> str:
    """Each card, aces first, to follow a label. No rank is split between two lines of a phone."""
    text, room = "", _CARDS_A_LINE - _CARDS_A_LABEL
    for rank in (rank for rank in RANKS if cards[rank]):
        if text and cards[rank] > room:
            text, room = f"{text}\n", _CARDS_A_LINE
        elif text:
            text += " "
        text += "".join(card(words, rank, gold=at < gold[rank]) for at in range(cards[rank]))
        room -= cards[rank]
    return text


def spelt(words: Words, cards: Counter[Rank]) -> str:
    """Such as "2 aces, 1 five"."""
    return ", ".join(words.cards(cards[rank], rank) for rank in RANKS if cards[rank])


def marks_in(text: str) -> list[str]:
    return _MARK.findall(text)


def drawn(text: str, emojis: Mapping[str, str] | None) -> str:
    """If there are emojis, every mark in the text must have one."""
    if not emojis:
        return _MARK.sub(_as_letters, text)
    parts = _MARK.split(text)
    return "".join(map(emojis.get, parts, parts))


def _as_letters(found: re.Match[str]) -> str:
    colour, _, index = found[0][1:-1].partition(":")
    letter = " " if found[0] == BLANK_GOLD else index
    gap = " " if found.string.startswith("<", found.end()) else ""
    return (f"[{letter}]" if colour == "gold" else letter) + gap
