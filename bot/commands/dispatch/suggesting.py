"""Autocomplete. It is paced, since each keystroke sends one."""

from collections.abc import Callable

from discord import Interaction
from discord.app_commands import Choice

from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.table.finding import table_to_play_at
from bot.commands.zones import zone_suggestions
from bot.display.nights.board import on_the_list
from bot.display.table import suggestions
from bot.display.table.suggestions import MOST, Suggestions
from bot.language.words import Words
from bot.tables.refusals import Refused
from bot.tables.table import Table
from bot.tables.views import PlayerView, player_view, table_view
from game.phrases import Vocabulary, fold

Choices = list[Choice[str]]


class Suggesting:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._services, self._throttle = dispatcher.services, dispatcher.suggesting

    async def asks(self, interaction: Interaction, typed: str) -> Choices:
        return await self._in_play(interaction, typed, suggestions.asks)

    async def sets(self, interaction: Interaction, typed: str) -> Choices:
        return await self._in_play(interaction, typed, suggestions.sets)

    async def players(self, interaction: Interaction, typed: str) -> Choices:
        def suggest(table: Table, _: Words, typed: str, vocabulary: Vocabulary) -> Suggestions:
            return suggestions.players(table_view(table), typed, vocabulary)

        table = self._services.tables.at(interaction.channel_id or 0)
        night = None if table else self._services.nights.at(interaction.channel_id or 0)
        if night and self._throttle.allows(interaction.user.id):
            found = (n for n, who in on_the_list(night).items() if fold(typed) in fold(who.name))
            return [Choice(name=label, value=label) for label in found][:MOST]
        return self._offer(interaction, table, typed, suggest)

    async def zones(self, interaction: Interaction, typed: str) -> Choices:
        if not self._throttle.allows(interaction.user.id):
            return []
        now = self._services.runtime.clock.unix()
        found = zone_suggestions(typed, now, interaction.locale.value)
        return [Choice(name=label, value=zone) for label, zone in found.items()]

    async def _in_play(
        self,
        interaction: Interaction,
        typed: str,
        offer: Callable[[Words, PlayerView, str, Vocabulary], Suggestions],
    ) -> Choices:
        user_id = interaction.user.id

        def suggest(table: Table, words: Words, typed: str, vocabulary: Vocabulary) -> Suggestions:
            return offer(words, player_view(table, user_id), typed, vocabulary)

        table = await table_to_play_at(self._services, interaction.channel_id or 0, user_id)
        choices = self._offer(interaction, table, typed, suggest)
        if table and choices:  # They name the ranks in the hand.
            await self._services.tables.hand_shown(table, user_id)
        return choices

    def _offer(
        self,
        interaction: Interaction,
        table: Table | None,
        typed: str,
        suggest: Callable[[Table, Words, str, Vocabulary], Suggestions],
    ) -> Choices:
        if not table or not self._throttle.allows(interaction.user.id):
            return []
        person, languages = table.person(interaction.user.id), self._services.languages
        language = (person and person.preferences.language) or str(interaction.locale)
        vocabulary = languages.vocabulary(language, table.language)
        typed = typed[: self._services.limits.option_length]
        try:
            found = suggest(table, languages[language], typed, vocabulary)
        except Refused:
            return []
        return [Choice(name=label, value=value) for label, value in found.items()]
