"""The languages that there are catalogues for: every `.po` file beside this one, and English."""

import json
import logging
from collections.abc import Mapping, Sequence
from functools import cache, reduce
from gettext import GNUTranslations, NullTranslations
from io import BytesIO, StringIO
from operator import or_
from pathlib import Path
from string import Formatter

from bot.language.words import Words
from game.phrases import Vocabulary

log = logging.getLogger(__name__)

ENGLISH = "en"


class Languages:
    def __init__(self, catalogues: Mapping[str, NullTranslations]) -> None:
        self._words = {code: Words(each) for code, each in catalogues.items()}

    @property
    def names(self) -> dict[str, str]:
        """Each language's name for itself, by its code."""
        # Translators: the name of your language, not your word for English.
        return {code: words.say("English") for code, words in self._words.items()}

    def code_for(self, locale: str | None) -> str | None:
        """Returns the language nearest to a Discord locale, so "es" serves "es-ES" and "es-419"."""
        exact = (locale or "").replace("-", "_")
        return next(
            (each for each in (exact, exact.partition("_")[0]) if each in self._words), None
        )

    def __getitem__(self, locale: str | None) -> Words:
        return self._words[self.code_for(locale) or ENGLISH]

    def vocabulary(self, *locales: str) -> Vocabulary:
        """Returns the typed words of these languages together with English, which always works."""
        each = {self.code_for(locale) or ENGLISH for locale in (*locales, ENGLISH)}
        return reduce(or_, (self._words[code].vocabulary for code in sorted(each)))


class BadCatalogue(Exception):
    """The message names the file and what is wrong with it."""


def catalogue_files() -> list[Path]:
    return sorted(Path(__file__).parent.glob("*.po"))


@cache
def shipped() -> Mapping[str, NullTranslations]:
    """A language whose catalogue cannot be read is left out, so its speakers get English."""
    catalogues = {ENGLISH: NullTranslations()}
    for file in catalogue_files():
        try:
            catalogues[file.stem] = read_catalogue(file)
        except BadCatalogue as error:
            log.error("%s", error)
    return catalogues


def read_catalogue(file: Path) -> NullTranslations:
    """An entry that is missing, fuzzy or has the wrong placeholders falls back to English."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import PoFileError, read_po

    try:
        content = file.read_bytes()
        if (encoding := json.detect_encoding(content)) == "utf-8":
            # It has no byte order mark, so its own header names its encoding.
            catalogue = read_po(BytesIO(content), abort_invalid=True)
        else:
            catalogue = read_po(StringIO(content.decode(encoding)), abort_invalid=True)
        catalogue.charset = "utf-8"
        for message in catalogue:
            if message.id and not _placeholders_fit(message.id, message.string or ""):
                log.warning("%s: wrong placeholders, so %r stays in English", file, message.id)
                message.flags.add("fuzzy")
        write_mo(compiled := BytesIO(), catalogue)
        compiled.seek(0)
        return GNUTranslations(compiled)
    except UnicodeError:
        raise BadCatalogue(f"Cannot read {file}. Save it as UTF-8.") from None
    except (OSError, ValueError, LookupError, PoFileError) as error:
        raise BadCatalogue(f"Cannot read {file}: {error}") from None


def _placeholders_fit(english: str | Sequence[str], translated: str | Sequence[str]) -> bool:
    """The forms of a plural may leave out `{n}`, to spell the number out."""
    plural = not isinstance(english, str)
    try:
        given, used = (
            [_placeholders(form) for form in ([each] if isinstance(each, str) else each) if form]
            for each in (english, translated)
        )
    except ValueError:  # A brace has no partner.
        return False
    optional = _placeholders("{n}" if plural else "")
    return all(given[0] - optional <= each <= optional.union(*given) for each in used)


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    """Each comes with its format and conversion, since a wrong one of those fails too."""
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
