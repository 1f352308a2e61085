"""What must hold of every language's catalogue."""

import re
from string import Formatter

import pytest

from bot.display.table import suggestions
from bot.language.languages import Languages, read_catalogue, shipped
from bot.tables.views import player_view
from game.cards import RANKS
from game.house import HouseRules
from game.phrases import PartialAsk, read_ask, read_rank
from tests.support.positions import position
from tests.support.tables import ANN, game
from tests.tools import catalogue

FILES = sorted(catalogue.TEMPLATE.parent.glob("*.po"))
LANGUAGES = Languages(shipped())
CODES = list(shipped())
COMMAND = re.compile(r"`/[a-z-]+(?: (?!Ben)[a-z_]+`)?")


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_catalogue_is_complete_and_keeps_placeholders_commands_and_markup(file):
    translated = catalogue.read(file)

    assert {(m.id, m.context) for m in translated if m.id} == {
        (m.id, m.context) for m in catalogue.read(catalogue.TEMPLATE) if m.id
    }
    for message in (each for each in translated if each.id):
        english = forms(message.id)
        needed, offered = placeholders(english[0]), placeholders(" ".join(english))
        assert not message.fuzzy, message.id
        for text in forms(message.string):
            assert text, message.id
            # A form for one may spell the number out.
            assert needed - ({"n"} if message.pluralizable else set()) <= placeholders(text), text
            assert placeholders(text) <= offered, text
            assert text.count("**") % 2 == text.count("`") % 2 == 0, text
            assert not [
                c
                for c in COMMAND.findall(english[0])
                if c.rstrip("`") not in text and "/lay" not in c
            ], text


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("table_language", CODES)
def test_every_suggestion_reads_back_as_itself_at_a_table_of_any_language(code, table_language):
    words, vocabulary = LANGUAGES[code], LANGUAGES.vocabulary(code, table_language)
    state = position([" ".join(RANKS), "2", "3", "4"], rules=HouseRules(jokers=True))
    player = player_view(game()._replace(dealt=state), ANN.id)
    seats = player.table.seat_names

    for rank in RANKS:
        assert read_rank(words.ranks(rank), vocabulary) == rank
        for count in range(1, 8):
            typed = f"@Ben {words.cards(count, rank)}"
            assert read_ask(typed, seats, 0, vocabulary) == PartialAsk(1, count, rank), typed
            assert next(iter(suggestions.asks(words, player, typed, vocabulary))) == typed
        assert read_ask(f"@Ben {words.ranks(rank)}", seats, 0, vocabulary).ask is None
    for label, value in suggestions.asks(words, player, "", vocabulary).items():
        assert read_ask(label, seats, 0, vocabulary) == read_ask(value, seats, 0, vocabulary), label


def test_a_missing_entry_falls_back_to_english(tmp_path):
    (file := tmp_path / "it.po").write_text(
        'msgid "Play"\nmsgstr "Gioca"\n\nmsgid "Deal"\nmsgstr ""\n'
    )

    words = Languages({**shipped(), "it": read_catalogue(file)})["it"]

    assert [words.say(each) for each in ("Play", "Deal", "Join")] == ["Gioca", "Deal", "Join"]
    assert words.cards(2, "K") == "2 kings"


@pytest.mark.parametrize("code", CODES)
def test_a_leaderboards_two_ways_back_have_different_labels(code):
    assert LANGUAGES[code].say("Back") != LANGUAGES[code].say("Previous")
