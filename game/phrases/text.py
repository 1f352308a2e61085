"""Evens out the ways of writing a letter, and finds the words."""

import re
import unicodedata
from functools import lru_cache

Words = tuple[str, ...]

LONGEST_TEXT = 200
LONGEST_EXPANSION = 3
"""Enough for "ﬃ". One Arabic ligature would otherwise become eighteen characters."""

_SPECIAL = dict.fromkeys("’‘ʼ´`′", "'") | {"−": "-", "🔟": "10", "™": "™"}
# In Indic scripts, Thai and kana, a mark is a part of the spelling and no accent.
_SPELLING_MARKS = "\u0900-\u0eff\u3099\u309a"
_SPELLING_MARK = re.compile(f"[{_SPELLING_MARKS}]")
_LATIN = re.compile(r"LATIN .*(?:LETTER|LIGATURE|CAPITAL|DOTLESS) ([A-Z]{1,2})(?: WITH .*)?$")
_LETTER = rf"(?:[^\W_]|[×{_SPELLING_MARKS}])"
_WORD = re.compile(rf"<@[!&]?\d+>|#\d+|{_LETTER}+(?:'{_LETTER}+)*|[@\u2190-\U0001faff]")
_PIECE = re.compile(r"\d+|[^\d']+")


def fold(text: str) -> str:
    """Text with case, accents, spacing, invisible marks and fancy lettering evened out."""
    if text.isascii():
        plain = text.lower().replace("`", "'")
    else:
        plain = unicodedata.normalize("NFC", "".join(map(_plain, text)))
    return " ".join(plain.split())


def split(folded: str) -> list[str]:
    """The words, mentions, seat numbers and emoji, without the punctuation."""
    return _WORD.findall(folded)


def spell(folded: str) -> Words:
    """The words as they are looked up, so that "darcy" is "d'arcy"."""
    return tuple(word.replace("'", "") for word in split(folded))


def pieces(word: str) -> list[str]:
    """The runs of letters and of digits in "ben3", "2x10" or "ben's"."""
    return _PIECE.findall(word)


def is_emoji(word: str) -> bool:
    return word >= "\u2190" and len(word) == 1 and not word.isalnum()


@lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    if character in _SPECIAL:
        return _SPECIAL[character]
    parts = unicodedata.normalize("NFKD", character).casefold()
    plain = "".join(map(_unadorned, parts))
    return plain if len(plain) <= LONGEST_EXPANSION else character


def _unadorned(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Cf" or (category[0] == "M" and not _SPELLING_MARK.match(character)):
        return ""
    # Only its name says that "ł" or "ᴅ" is a plain letter in disguise.
    latin = _LATIN.search(unicodedata.name(character, ""))
    return latin[1].lower() if latin else character
