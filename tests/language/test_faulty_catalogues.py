"""A slip in a catalogue costs one entry, or at worst one language, and is named."""

import pytest

from bot.language import languages
from bot.language.languages import BadCatalogue, Languages, read_catalogue, shipped

CATALOGUE = """msgid ""
msgstr ""
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Back"
msgstr "Zurück"

msgid "Pile {pile}"
msgstr "Stapel {pile}"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "eine Karte"
msgstr[1] "{n} Karten"
"""


def said(tmp_path, content):
    (file := tmp_path / "de.po").write_bytes(content)
    words = Languages({"de": read_catalogue(file)})["de"]
    cards = [words.say_n("{n} card", "{n} cards", n) for n in (1, 2)]
    return [words.say("Back"), words.say("Pile {pile}", pile=3), *cards]


@pytest.mark.parametrize(
    "slip",
    ["{Pile}", "{pile", "pile}", "(pile)", "{}", "{ pile }", "{{pile}}", "{pile.x}", "{pile:s}"],
)
def test_a_misspelt_placeholder_falls_back_to_english_for_that_entry(tmp_path, caplog, slip):
    content = CATALOGUE.replace("Stapel {pile}", f"Stapel {slip}").encode()

    assert said(tmp_path, content) == ["Zurück", "Pile 3", "eine Karte", "2 Karten"]
    assert "de.po: wrong placeholders, so 'Pile {pile}'" in caplog.text


def test_so_does_one_in_any_form_of_a_plural(tmp_path):
    content = CATALOGUE.replace("{n} Karten", "{N} Karten").encode()

    assert said(tmp_path, content) == ["Zurück", "Stapel 3", "1 card", "2 cards"]


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("utf-8", "utf-8"), ("utf-8", "utf-8-sig"), ("utf-8", "utf-16"), ("cp1252", "cp1252")],
)
def test_a_catalogue_saved_on_windows_is_read(tmp_path, caplog, declared, encoding):
    content = CATALOGUE.replace("utf-8", declared).replace("\n", "\r\n").encode(encoding)

    assert said(tmp_path, content) == ["Zurück", "Stapel 3", "eine Karte", "2 Karten"]
    assert not caplog.text


@pytest.mark.parametrize(
    "content",
    [
        CATALOGUE.encode("cp1252"),
        CATALOGUE.replace('msgstr "Zur', 'msgtsr "Zur').encode(),
        CATALOGUE.replace("(n != 1)", "(n !! 1)").encode(),
        CATALOGUE.replace("nplurals=2", "nplurals=two").encode(),
        CATALOGUE.replace("msgstr[1]", "msgstr[x]").encode(),
        b"<<<<<<< HEAD\n" + CATALOGUE.encode(),
    ],
    ids=range(6),
)
def test_one_that_cannot_be_read_is_named(tmp_path, content):
    with pytest.raises(BadCatalogue, match=r"de\.po"):
        said(tmp_path, content)


def test_the_other_languages_go_on_without_it(tmp_path, monkeypatch, caplog):
    (tmp_path / "de.po").write_bytes(CATALOGUE.encode("cp1252"))
    (tmp_path / "lb.po").write_bytes(CATALOGUE.encode())
    monkeypatch.setattr(languages, "__file__", str(tmp_path / "languages.py"))

    spoken = Languages(shipped.__wrapped__())

    assert [spoken[code].say("Back") for code in ("de", "lb")] == ["Back", "Zurück"]
    assert ("de.po" in caplog.text, "Traceback" in caplog.text) == (True, False)
