"""Months, by name."""

from bot.language.words import Words, phrase

_MONTHS = (
    phrase("January {year}"),
    phrase("February {year}"),
    phrase("March {year}"),
    phrase("April {year}"),
    phrase("May {year}"),
    phrase("June {year}"),
    phrase("July {year}"),
    phrase("August {year}"),
    phrase("September {year}"),
    phrase("October {year}"),
    phrase("November {year}"),
    phrase("December {year}"),
)


def month_name(words: Words, month: str) -> str:
    """Of a month that is written as in 2026-03."""
    year, _, number = month.partition("-")
    return words.say(_MONTHS[int(number) - 1], year=year)
