"""One language's sentences. Each is translated whole: never glue one from parts, or store one."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cached_property
from gettext import NullTranslations

from babel import Locale
from babel.dates import format_skeleton, format_timedelta
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from bot.language.vocabulary import vocabulary
from game.cards import Rank
from game.phrases import Vocabulary


def phrase(message: str) -> str:
    """Marks a message for the catalogue where it is written down now and said later."""
    return message


def _plural(one: str, many: str) -> tuple[str, str]:
    return one, many


# Translators: a number of cards of one rank.
_CARDS: dict[Rank, tuple[str, str]] = {
    "A": _plural("{n} ace", "{n} aces"),
    "2": _plural("{n} two", "{n} twos"),
    "3": _plural("{n} three", "{n} threes"),
    "4": _plural("{n} four", "{n} fours"),
    "5": _plural("{n} five", "{n} fives"),
    "6": _plural("{n} six", "{n} sixes"),
    "7": _plural("{n} seven", "{n} sevens"),
    "8": _plural("{n} eight", "{n} eights"),
    "9": _plural("{n} nine", "{n} nines"),
    "T": _plural("{n} ten", "{n} tens"),
    "J": _plural("{n} jack", "{n} jacks"),
    "Q": _plural("{n} queen", "{n} queens"),
    "K": _plural("{n} king", "{n} kings"),
    "X": _plural("{n} joker", "{n} jokers"),
}
# The rank as a whole, and the mark in a card's corner.
_RANKS: dict[Rank, tuple[str, str]] = {
    "A": (phrase("aces"), phrase("A")),
    "2": (phrase("twos"), "2"),
    "3": (phrase("threes"), "3"),
    "4": (phrase("fours"), "4"),
    "5": (phrase("fives"), "5"),
    "6": (phrase("sixes"), "6"),
    "7": (phrase("sevens"), "7"),
    "8": (phrase("eights"), "8"),
    "9": (phrase("nines"), "9"),
    "T": (phrase("tens"), "10"),
    "J": (phrase("jacks"), phrase("J")),
    "Q": (phrase("queens"), phrase("Q")),
    "K": (phrase("kings"), phrase("K")),
    "X": (phrase("jokers"), "★"),
}


class Words:
    def __init__(self, translations: NullTranslations) -> None:
        self._translations = translations
        self._locale = Locale.parse(translations.info().get("language", "en_GB"))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """It is built when it is first needed, since nobody may ever type in this language."""
        return vocabulary(self._translations)

    def say(self, message: str, /, **values: object) -> str:
        return self._translations.gettext(message).format(**values)

    def say_n(self, one: str, many: str, n: int, /, **values: object) -> str:
        """A message whose form depends on a number, which it knows as `{n}`."""
        return self._translations.ngettext(one, many, n).format(n=n, **values)

    def cards(self, count: int, rank: Rank) -> str:
        return self.say_n(*_CARDS[rank], count)

    def ranks(self, rank: Rank) -> str:
        return self.say(_RANKS[rank][0])

    def index(self, rank: Rank) -> str:
        return self.say(_RANKS[rank][1])

    def hand_size(self, count: int) -> str:
        return self.say_n("{n} card", "{n} cards", count)

    def sets(self, count: int) -> str:
        return self.say_n("{n} set", "{n} sets", count)

    def percent(self, share: float) -> str:
        return format_percent(round(share, 2), locale=self._locale)

    def decimal(self, number: float) -> str:
        return format_decimal(number, locale=self._locale)

    def day(self, iso_date: str) -> str:
        text = format_skeleton("MMMMd", date.fromisoformat(iso_date), locale=self._locale)
        # Translators: The day in "1 December". Babel's dates lack forms such as the French "1er".
        return re.sub(r"\b1\b", self._translations.pgettext("first of the month", "1"), text)

    def month(self, iso_month: str) -> str:
        """The name of a month that is written as in 2026-03, with its year."""
        return format_skeleton("yMMMM", date.fromisoformat(f"{iso_month}-01"), locale=self._locale)

    def ago(self, seconds: float) -> str:
        """Such as "3 hours ago". It is never less than a minute."""
        since = timedelta(seconds=-max(seconds, 60))
        return format_timedelta(since, add_direction=True, locale=self._locale)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)
