"""Reads an ask as people type it: "@Ben 3 aces", "gimme a pair of 7s ben".

Every way of dividing the words into a player and cards is tried. Only what all the
readings agree on is returned, and a whole ask only if every word was understood.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.moves import Seat
from game.phrases.cards import is_negated, read_cards, salvage_cards
from game.phrases.corrections import corrected_cards, correction_in
from game.phrases.homophones import without_doubtful_numbers
from game.phrases.names import SeatNames
from game.phrases.partial import PartialAsk, agreed, only
from game.phrases.players import Naming, namings
from game.phrases.roster import Roster, roster_of
from game.phrases.text import LONGEST_TEXT, Words, fold
from game.phrases.vocabulary import FILLERS, NAME, PAUSE, Count, Role, Term, Vocabulary
from game.phrases.words import has_odd_number, typed_words

MOST_NAMINGS = 16

_CAPITAL_A = re.compile(r"(?<=\s)A \d")
_A_BEFORE_A_DIGIT = re.compile(r"\ba(?= \d)")


def read_ask(
    text: str,
    seats: Sequence[SeatNames],
    asker: Seat | None,
    vocabulary: Vocabulary,
    absent: Sequence[str] = (),
) -> PartialAsk:
    """The target is left open if it could be one of the `absent`, who have left the table."""
    if len(text) > LONGEST_TEXT:
        return PartialAsk()
    roster, folded = roster_of(tuple(seats), tuple(absent)), fold(text)
    settled, rest = roster.leading(folded) or (None, folded)
    if "?" in folded:
        vocabulary = vocabulary.in_a_question
    words = typed_words(_with_aces_apart(rest, text), vocabulary, roster.words)

    if settled is not None and (cards := read_cards([NAME, *vocabulary.terms(words)])):
        reading = PartialAsk(settled, cards.count, cards.rank)
    elif len(names := list(namings(words, roster, vocabulary, asker))) > MOST_NAMINGS:
        reading = PartialAsk()
    elif settled is None and (readings := _readings(words, names, vocabulary)):
        reading = agreed(readings)
    elif corrected := _corrected(words, settled, roster, vocabulary, asker):
        reading = corrected
    else:
        reading = _whatever_is_clear(words, names, settled, vocabulary)
    if reading.target not in range(len(seats)):
        reading = replace(reading, target=None)
    if has_odd_number(rest):
        return PartialAsk(reading.target)
    return without_doubtful_numbers(reading, words, vocabulary, roster.words)


def _with_aces_apart(folded: str, typed: str) -> str:
    """A capital in mid-sentence may be the ace, so "A 2" must not be read as "a 2" is."""
    capital = _CAPITAL_A.search(typed) and not typed.isupper()
    return _A_BEFORE_A_DIGIT.sub("a,", folded) if capital else folded


def _readings(words: Words, names: list[Naming], vocabulary: Vocabulary) -> list[PartialAsk]:
    """Those that make sense of every word."""
    named = [
        (name, PartialAsk(only(name.seats), cards.count, cards.rank))
        for name in names
        if (cards := read_cards(_terms_around(words, name, vocabulary)))
    ]
    # "Big Tom" is one name, although "big" could be chatter before Tom's.
    named = [
        (name, reading)
        for name, reading in named
        if not any(
            name.is_inside(other) and (theirs.count, theirs.rank) == (reading.count, reading.rank)
            for other, theirs in named
        )
    ]
    leading = [reading for name, reading in named if name.start == 0]
    addressed = any(vocabulary.has_role(words[name.end - 1], Role.ADDRESS) for name, _ in named)
    if not addressed and (nameless := read_cards(vocabulary.terms(words))):
        # "3 aces" is for nobody yet, even if someone is called 3.
        counted = words and any(isinstance(each, Count) for each in vocabulary.meanings(words[0]))
        return [nameless] if counted and nameless.rank else [nameless, *leading]
    # With a Jack and a King at the table, "jack king" is said to Jack.
    return [reading for name, reading in named if not (leading and name.start and name.ordinary)]


def _terms_around(words: Words, name: Naming, vocabulary: Vocabulary) -> list[Term]:
    return [*vocabulary.terms(words[: name.start]), NAME, *vocabulary.terms(words[name.end :])]


def _terms_outside(words: Words, names: list[Naming], vocabulary: Vocabulary) -> list[Term]:
    taken = {place for name in names for place in range(name.start, name.end)}
    return vocabulary.terms(tuple(PAUSE if at in taken else word for at, word in enumerate(words)))


def _corrected(
    words: Words, settled: Seat | None, roster: Roster, vocabulary: Vocabulary, asker: Seat | None
) -> PartialAsk | None:
    """The ask after second thoughts, if the words on both sides of them make sense."""
    if not (correction := correction_in(words, vocabulary)):
        return None
    before, after, certain = correction
    old_names, names = (list(namings(each, roster, vocabulary, asker)) for each in (before, after))
    old, new = _readings(before, old_names, vocabulary), _readings(after, names, vocabulary)
    if not old or not new or any(name.ordinary for name in names):
        return None
    first, terms = agreed(old), _terms_outside(after, names, vocabulary)
    # "No wait" alone replaces nothing, and "sorry Cy" may be an apology.
    if all(term <= FILLERS for term in terms) and not (names and certain):
        return None
    if settled is not None:
        first = replace(first, target=None if old_names else settled)
    cards = corrected_cards(first, vocabulary.terms(before), terms)
    return replace(cards, target=(agreed(new) if names else first).target)


def _whatever_is_clear(
    words: Words, names: list[Naming], settled: Seat | None, vocabulary: Vocabulary
) -> PartialAsk:
    """A start for the player, when there are several names or words that make no sense."""
    names = [name for name in names if _is_surely_a_name(name, names, words, vocabulary)]
    terms = _terms_outside(words, names, vocabulary)
    if is_negated(terms):
        return PartialAsk()
    claims = [name.seats for name in names] + ([] if settled is None else [frozenset({settled})])
    target = only(frozenset.intersection(*claims)) if claims else None
    # "Ben, 2 kings, Ben" is clear, but a name that may have swallowed a count is not.
    swallowed = any(vocabulary.knows(words[name.end - 1]) for name in names)
    if not swallowed and (cards := read_cards(terms)):
        return PartialAsk(target, cards.count, cards.rank)
    cards = salvage_cards(terms)
    # One part is always left open, so that no move is made.
    return PartialAsk(target, cards.count if target is None else None, cards.rank)


def _is_surely_a_name(
    name: Naming, names: list[Naming], words: Words, vocabulary: Vocabulary
) -> bool:
    inside_another = any(name.is_inside(other) for other in names)
    announced = any(vocabulary.has_role(words[name.start], role) for role in (Role.FROM, Role.SEAT))
    return not inside_another and (announced or not name.ordinary)
