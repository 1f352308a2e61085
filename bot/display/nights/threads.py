"""The messages that bring a night's players to its start, and to their table."""

from collections.abc import Sequence

from bot.display.layout import Public
from bot.display.markup import mentions, small
from bot.display.names import escape
from bot.language.words import Words, phrase
from bot.nights.night import Night, NightMatch


def table_name(words: Words, night: Night, match: NightMatch) -> str:
    if match.round > night.rounds:
        return words.say("The final")
    return words.say("Round {round}, table {table}", round=match.round, table=match.number)


def announcement(words: Words, night: Night, match: NightMatch, *, named: bool) -> Public:
    """The table's thread hangs on it."""
    names = words.listed([escape(who.name) for who in night.people_at(match).values()])
    return Public([f"**{table_name(words, night, match)}**", small(names) if named else None])


def reminder(words: Words, user_ids: Sequence[int]) -> Public:
    return _ping(words, phrase("Game night starts soon! {who}"), user_ids)


def summons(words: Words, user_ids: Sequence[int]) -> Public:
    return _ping(words, phrase("Your game night table is ready! {who}"), user_ids)


def _ping(words: Words, text: str, user_ids: Sequence[int]) -> Public:
    """A classic message with no markup, because it is read as a push notification."""
    return Public([words.say(text, who=mentions(user_ids))])
