"""Checks the wording of a piece of advice whose facts have been checked against the position."""

import re
from functools import cache

from bot.display.solo.advice import sentence
from bot.language.languages import Languages, shipped
from game.analysis.purposes import Purpose
from tests.support.tables import NAMES

LANGUAGES = [Languages(shipped())[code] for code in ("en", "de", "es", "fr", "pt-BR")]
_LONGEST_NAMES = ["Barracuda"] * len(NAMES)
_LINE = 34
"""The letters of small print that fit across a phone."""


@cache
def assert_worded(finding):
    """Each language names just its players and numbers, and gives the cards to the right one."""
    target, rival, count, rank, chance = (
        getattr(finding, name, None) for name in ("target", "rival", "count", "rank", "chance")
    )
    named = [NAMES[seat] for seat in (target, rival) if seat is not None]
    texts = [sentence(words, finding, NAMES) for words in LANGUAGES]
    is_a_hint = isinstance(finding, Purpose)
    assert len(set(texts)) == len(LANGUAGES)
    for words, text in zip(LANGUAGES, texts, strict=True):
        numbers = [count] if count else [round(100 * round(chance, 2))] if chance else []
        assert list(map(int, re.findall(r"\d+", text))) == numbers
        assert set(re.findall(r"\w+", text)) & set(NAMES) == set(named)
        assert text.endswith(".")
        assert len(sentence(words, finding, _LONGEST_NAMES)) <= 2 * _LINE or not is_a_hint
        if rank:
            cards = words.cards(count, rank) if count else words.ranks(rank)
            holder = named[0 if count else -1] if named else ""
            assert any(cards in part and holder in part for part in text.split(". "))
