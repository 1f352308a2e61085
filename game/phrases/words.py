"""Cuts typed text into the words that matter."""

import re
from collections.abc import Container, Iterator

from game.phrases.text import Words, is_emoji, pieces, split
from game.phrases.vocabulary import Role, Vocabulary

MOST_WORDS = 24

_HAND_SIZE = re.compile(r"\(\d+ (\w+)\)")
_SMILEY = re.compile(r"(?<!\S)(?:<3+|[:;=]-?[3dp])(?!\S)")
_ELISION = re.compile(r"[a-z]'([a-z]{2,})")
_STAR_FOR_TIMES = re.compile(r"(?<=\d) ?\* ?(?=\d)")
# Such as "1.5", "1/2", "-2", ">2" and "2+".
_ODD_NUMBER = re.compile(r"\d[./⁄]\d|(?<!\S)[-.]\d|(?<!\d)[<>]=?\d|\d[+%]")


def typed_words(folded: str, vocabulary: Vocabulary, names: Container[str] = ()) -> Words:
    """The words of a text, or none if there are too many to be an ask."""

    def unless_hand_size(found: re.Match[str]) -> str:
        return " " if vocabulary.has_role(found[1], Role.CARDS) else found[0]

    # Clients sometimes send a suggestion's label, which has the size of a hand in it.
    text = _HAND_SIZE.sub(unless_hand_size, folded)
    text = _STAR_FOR_TIMES.sub("×", _SMILEY.sub(" ", text))
    words = tuple(word for run in split(text) for word in _words_in(run, vocabulary, names))
    return words if len(words) <= MOST_WORDS else ()


def has_odd_number(folded: str) -> bool:
    """Whether punctuation, which the words leave out, changes what a number means."""
    return _ODD_NUMBER.search(_SMILEY.sub(" ", folded)) is not None


def _words_in(run: str, vocabulary: Vocabulary, names: Container[str]) -> Iterator[str]:
    whole = run.replace("'", "")
    if whole in names or vocabulary.knows(whole) or whole[0] in "<#" or vocabulary.meanings(whole):
        yield whole
    elif elided := _ELISION.fullmatch(run):
        # The letter in "j'prends" or "d'as" is no rank.
        yield elided[1] if vocabulary.knows(elided[1]) or elided[1] in names else whole
    elif not is_emoji(whole):
        parts = pieces(run)
        # The last two stay together in "2x10s".
        if len(parts) > 2 and vocabulary.knows(ending := "".join(parts[-2:])):
            parts[-2:] = [ending]
        yield from parts
