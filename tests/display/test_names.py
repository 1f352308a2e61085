import pytest

from bot.display.cards import marks_in
from bot.display.names import escape, short, width
from bot.display.pictures.canvas import drawable_name, font
from bot.tables.players import clean_name
from tests.support.tables import ENGLISH


@pytest.mark.parametrize(
    ("nickname", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("[a](b) *x* [c](d)", r"\[a\]\(b\) \*x\* \[c\]\(d\)"),
        ("https://a.io/_b_", r"https\:\/\/a\.io\/\_b\_"),
        ("<#1><t:1:R>", r"\<\#1\>\<t\:1\:R\>"),
        ("-# 1. ||`x`||\\", r"\-\# 1\. \|\|\`x\`\|\|\\"),
        ("a\u202eb\u2067c\nd", "abc d"),
        ("שרה", "שרה\u200e"),
        ("Cod 🤖", "Cod"),
        ("\u3164\u200d", "Player"),
    ],
)
def test_a_nickname_is_only_ever_text(nickname, shown):
    assert escape(clean_name(nickname)) == shown


@pytest.mark.parametrize(
    ("label", "drawn"),
    [
        ("Zoë Жук", "Zoë Жук"),
        ("Zoë 🎃", "Zoë"),
        ("𝐁𝐞𝐧", "Ben"),
        ("山田太郎", "Player 3"),
        ("山田 #3", "Player 3"),
        ("שרה", "Player 3"),
        ("🎃", "Player 3"),
        ("Cod 🤖", "Cod (bot)"),
    ],
)
def test_a_name_that_the_font_lacks_never_shows_as_boxes(label, drawn):
    assert drawable_name(ENGLISH, label, 2, 25, 300) == drawn


def test_a_long_name_is_cut_to_its_space():
    assert 250 < font(25).getlength(drawable_name(ENGLISH, "W" * 32, 0, 25, 300)) <= 300


def test_a_name_cannot_pass_for_a_card():
    assert marks_in("<gold:A>") and not marks_in(escape("<gold:A> <card:back>"))


@pytest.mark.parametrize("name", ["W" * 32, "山" * 32, "🎃" * 9, "Benjamin Franklin #10"])
def test_a_long_name_is_cut_by_its_width_and_keeps_its_end(name):
    assert width(short(name)) <= 13 and short(name).endswith(name[-4:])
