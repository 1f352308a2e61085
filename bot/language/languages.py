"""The languages that there are catalogues for: every `.po` file beside this one, and English."""

from collections.abc import Mapping
from functools import cache, reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from operator import or_
from pathlib import Path

from bot.language.words import Words
from game.phrases import Vocabulary

ENGLISH = "en"


class Languages:
    def __init__(self, catalogues: Mapping[str, NullTranslations]) -> None:
        self._words = {code: Words(each) for code, each in catalogues.items()}

    @property
    def names(self) -> dict[str, str]:
        """By code, each in its own language."""
        # Translators: the name of your language, not your word for English.
        return {code: words.say("English") for code, words in self._words.items()}

    def code_for(self, locale: str | None) -> str | None:
        """The nearest to one of Discord's locales, so that "es" serves "es-ES" and "es-419"."""
        exact = (locale or "").replace("-", "_")
        return next(
            (each for each in (exact, exact.partition("_")[0]) if each in self._words), None
        )

    def __getitem__(self, locale: str | None) -> Words:
        return self._words[self.code_for(locale) or ENGLISH]

    def vocabulary(self, *locales: str) -> Vocabulary:
        """English always works too."""
        each = {self.code_for(locale) or ENGLISH for locale in (*locales, ENGLISH)}
        return reduce(or_, (self._words[code].vocabulary for code in sorted(each)))


@cache
def shipped() -> Mapping[str, NullTranslations]:
    files = sorted(Path(__file__).parent.glob("*.po"))
    return {ENGLISH: NullTranslations()} | {file.stem: read_catalogue(file) for file in files}


def read_catalogue(file: Path) -> NullTranslations:
    """An entry that is missing or marked as fuzzy falls back to English."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with file.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
