"""Model-written asks with a number that may be a word, and with one that cannot be."""

import pytest

from bot.language.languages import Languages, shipped
from game.phrases import PartialAsk, SeatNames, read_ask

LANGUAGES = Languages(shipped())
SEATS = [SeatNames(name) for name in ("Ann", "Ben", "Cy", "Zed")]


def read(language, typed):
    return read_ask(typed, SEATS, 0, LANGUAGES.vocabulary(language))


@pytest.mark.parametrize(
    ("language", "typed", "rank"),
    [
        ("en", "zed got twos 4 me?", "2"),
        ("en", "zed hand over ur twos 2 me", "2"),
        ("en", "zed any kings 2 spare", "K"),
        ("en", "@Zed kings 4u", "K"),
        ("en", "zed got any kings 2?", "K"),
        ("en", "got kings 2 zed?", "K"),
        ("en", "zed i want 2 take kings", "K"),
        ("en", "zed do u happen 2 have kings", "K"),
        ("en", "zed im looking 4 kings", "K"),
        ("en", "ask zed 4 kings", "K"),
        ("en", "i ask @Zed 4 ur kings", "K"),
        ("en", "zed gonna ask u 4 kings", "K"),
        ("en", "zed ur the 1 holding kings", "K"),
        ("en", "2 zed: kings", "K"),
        ("en", "over 2 @Zed, kings", "K"),
        ("en", "zed u 2, kings", "K"),
        ("en", "you 2 @Zed, kings", "K"),
        ("en", "zed you 2, any kings?", "K"),
        ("en", "zed got 2 4 me?", None),
        ("de", "zed hast du könige 4 me", "K"),
        ("de", "zed gib mir noch einmal könige", "K"),
        ("es", "zed dame reyes de una vez", "K"),
        ("es", "zed to2 tus reyes", "K"),
        ("fr", "zed j'ai besoin 2 rois", "K"),
        ("fr", "zed j'ai besoin 2 tes rois", "K"),
        ("fr", "zed un peu 2 rois", "K"),
        ("fr", "zed des rois 7 fois", "K"),
        ("fr", "zed 6 tu as des rois", "K"),
        ("pt-BR", "zed 6 tem reis?", "K"),
        ("pt-BR", "zed passa reis de uma vez", "K"),
    ],
)
def test_a_number_that_may_be_a_word_leaves_the_count_open(language, typed, rank):
    assert read(language, typed) == PartialAsk(3, None, rank)


@pytest.mark.parametrize(
    ("language", "typed", "count", "rank"),
    [
        ("en", "zed 4 kings", 4, "K"),
        ("en", "zed kings 2", 2, "K"),
        ("en", "zed give me 2, kings", 2, "K"),
        ("en", "2 from zed, kings", 2, "K"),
        ("en", "1 2 zed", 1, "2"),
        ("en", "zed kings 2 please", 2, "K"),
        ("en", "zed got any kings, 2 of them", 2, "K"),
        ("en", "zed gimme 2 more kings", 2, "K"),
        ("en", "zed i want 2 of ur lovely kings", 2, "K"),
        ("en", "zed got 2 kings for me?", 2, "K"),
        ("en", "zed do you have a 4 left", 1, "4"),
        ("en", "seat 4 gimme four kings", 4, "K"),
        ("de", "zed 2 von deinen königen", 2, "K"),
        ("es", "zed dame 2 de tus reyes", 2, "K"),
        ("fr", "zed j'ai besoin de 2 rois", 2, "K"),
        ("pt-BR", "zed tem 6 reis?", 6, "K"),
    ],
)
def test_the_same_digits_still_count_where_a_count_belongs(language, typed, count, rank):
    assert read(language, typed) == PartialAsk(3, count, rank)
