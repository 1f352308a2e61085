"""Gives Discord the descriptions of commands and options in each language. Names stay."""

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.language.languages import ENGLISH, Languages

_NAMES = (Where.command_name, Where.group_name, Where.parameter_name)


class Translator(app_commands.Translator):
    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES or self._languages.code_for(locale.value) in (None, ENGLISH):
            return None
        return self._languages[locale.value].say(string.message)
