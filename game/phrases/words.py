"""Cuts typed text into the words that matter."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from game.phrases.numbers import number_in
from game.phrases.spelling import respelt
from game.phrases.text import Words, is_emoji, pieces, split
from game.phrases.vocabulary import PAUSE, RETRACTION, Role, Vocabulary

MOST_WORDS = 24

_HAND_SIZE = re.compile(r"\(\d+ (\w+)\)")
_SMILEY = re.compile(r"(?<!\S)(?:<3+|[:;=]-?[3dp])(?!\S)")
_ELISION = re.compile(r"[a-z]'([a-z]{2,})")
_STAR_FOR_TIMES = re.compile(r"(?<=\d) ?\* ?(?=\d)")
_PUNCTUATION = re.compile(r"(?<!<@)[,;:.!?()/=|–—-]")
_PLURAL_NUMBER = re.compile(r"\d+s")
_SMALL_DIGITS = ("2", "3", "4")
# Such as "1.5", "1/2", "-2", ">2" and "2+".
_ODD_NUMBER = re.compile(r"\d[./⁄]\d|(?<!\S)[-.]\d|(?<!\d)[<>]=?\d|\d[+%]")


def typed_words(folded: str, vocabulary: Vocabulary, names: Collection[str] = ()) -> Words:
    """The words of a text, or none if there are too many to be an ask."""

    def unless_hand_size(found: re.Match[str]) -> str:
        return " " if vocabulary.has_role(found[1], Role.CARDS) else found[0]

    # Clients sometimes send a suggestion's label, which has the size of a hand in it.
    text = _HAND_SIZE.sub(unless_hand_size, folded)
    text = _STAR_FOR_TIMES.sub("×", _SMILEY.sub(" ", text))
    clauses = [
        [word for run in runs for word in _words_in(run, vocabulary, names)]
        for clause in _PUNCTUATION.split(text)
        if (runs := split(clause))
    ]
    nos = {word for word in chain(*clauses) if vocabulary.has_role(word, Role.NO)} - {*names}
    clauses = [
        [RETRACTION] if len(clause) == 1 and clause[0] in nos else clause for clause in clauses[:-1]
    ] + clauses[-1:]
    words = _joined(clauses, vocabulary, names)
    if len(words) > MOST_WORDS:
        return ()
    # "You have 2 kings, no?" denies nothing.
    return words[:-1] if words and words[-1] in nos and text.rstrip().endswith("?") else words


def has_odd_number(folded: str) -> bool:
    """Whether punctuation, which the words leave out, changes what a number means."""
    return _ODD_NUMBER.search(_SMILEY.sub(" ", folded)) is not None


def _joined(clauses: list[list[str]], vocabulary: Vocabulary, names: Collection[str]) -> Words:
    """The words with their slips mended, and a pause where a number is set apart."""
    words: list[str] = []
    for clause in clauses:
        for place, word in enumerate(clause):
            counted = bool(words) and _is_number(words[-1], vocabulary)
            apart = place == 0 or _follows_a_lone_a(word, words, vocabulary, names)
            joins = _is_number(word, vocabulary) or vocabulary.has_role(word, Role.LINK)
            if counted and apart and joins:
                words.append(PAUSE)
            known = vocabulary.knows(word) or any(name.startswith(word) for name in names)
            mend = word.isalpha() and not known
            words.append(respelt(word, vocabulary, after_a_count=counted) if mend else word)
    return tuple(words)


def _is_number(word: str, vocabulary: Vocabulary) -> bool:
    return number_in(vocabulary.meanings(word)) is not None


def _follows_a_lone_a(
    word: str, words: list[str], vocabulary: Vocabulary, names: Collection[str]
) -> bool:
    """With no sentence before it, the "a" in "ben a 2" is as likely an ace as an article."""
    in_a_sentence = len(words) > 1 and vocabulary.knows(words[-2]) and words[-2] not in names
    return word in _SMALL_DIGITS and words[-1:] == ["a"] and not in_a_sentence


def _words_in(run: str, vocabulary: Vocabulary, names: Collection[str]) -> Iterator[str]:
    whole = run.replace("'", "")
    if whole in names or vocabulary.knows(whole) or whole[0] in "<#" or vocabulary.meanings(whole):
        yield whole
    elif elided := _ELISION.fullmatch(run):
        # The letter in "j'prends" or "d'as" is no rank.
        yield elided[1] if vocabulary.knows(elided[1]) or elided[1] in names else whole
    elif _PLURAL_NUMBER.fullmatch(whole):
        # "1s" is no rank, and must not fall apart into a count.
        yield whole
    elif not is_emoji(whole):
        parts = pieces(run)
        # The last two stay together in "2x10s".
        if len(parts) > 2 and vocabulary.knows(ending := "".join(parts[-2:])):
            parts[-2:] = [ending]
        yield from parts
