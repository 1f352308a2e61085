"""Asks as people type them in German."""

import pytest

from bot.language.languages import Languages, shipped
from game.phrases import PartialAsk, SeatNames, means_all, read_ask, read_rank

GERMAN = Languages(shipped()).vocabulary("de")
SEATS = [SeatNames(name) for name in ("Anna", "Ben", "Jürgen", "Will")]
ANNA, BEN, JUERGEN, WILL = range(4)


def read(typed):
    return read_ask(typed, SEATS, ANNA, GERMAN)


@pytest.mark.parametrize(
    ("typed", "target", "count", "rank"),
    [
        ("Ben, hast du zwei Buben?", BEN, 2, "J"),
        ("@Ben 3 Asse", BEN, 3, "A"),
        ("Ben, hast du einen Buben?", BEN, 1, "J"),
        ("Gib mir bitte drei Damen, Jürgen", JUERGEN, 3, "Q"),
        ("Ich hätte gern zwei Könige von Ben", BEN, 2, "K"),
        ("ich will zwei Achten von Ben", BEN, 2, "8"),
        ("Will, hast du zufällig ein Ass für mich?", WILL, 1, "A"),
        ("Ben, gib mir mal zwei von deinen Königen", BEN, 2, "K"),
        ("Ich frage Ben nach drei Assen", BEN, 3, "A"),
        ("Ben, wie wär's mit einer Zehn?", BEN, 1, "T"),
        ("Ben, hast du eine Zwei?", BEN, 1, "2"),
        ("Ben, zwei Dreien", BEN, 2, "3"),
        ("ben drei zwei", BEN, 3, "2"),
        ("ben haste ne dame", BEN, 1, "Q"),
        ("ben hast du ne 7", BEN, 1, "7"),
        ("ey ben rück mal nen könig raus digga", BEN, 1, "K"),
        ("ben her mit den zwo bauern", BEN, 2, "J"),
        ("ben 2 7er", BEN, 2, "7"),
        ("Ben, ein Pärchen Neunen", BEN, 2, "9"),
        ("ben könige mal 2", BEN, 2, "K"),
        ("jurgen funf funfen", JUERGEN, 5, "5"),
        ("ben zwei koenige", BEN, 2, "K"),
        ("ben 2 b", BEN, 2, "J"),
        ("ben 3 d", BEN, 3, "Q"),
        ("Platz 3, zwei Sechsen", JUERGEN, 2, "6"),
        ("Ben, do you have two jacks?", BEN, 2, "J"),
        ("an ace from Ben", BEN, 1, "A"),
        ("ben zwei queens bitte", BEN, 2, "Q"),
    ],
)
def test_a_whole_ask_is_read(typed, target, count, rank):
    assert read(typed) == PartialAsk(target, count, rank)


@pytest.mark.parametrize(
    ("typed", "rank"),
    [
        ("Ben, hast du Könige?", "K"),
        ("Ben, hast du Buben?", "J"),
        ("Ben, hast du Joker?", "X"),
        ("Ben, hast du Achter?", "8"),
        ("Ben, gib mir alle Damen", "Q"),
        # "ein paar" is a few, and "ein Paar" is two.
        ("Ben, hast du ein paar Asse?", "A"),
        # This is not the English article.
        ("an Ben: Könige", "K"),
    ],
)
def test_a_count_that_is_not_given_is_left_open(typed, rank):
    assert read(typed) == PartialAsk(BEN, None, rank)


@pytest.mark.parametrize(
    "typed",
    [
        "Ben, hast du keine Könige?",
        "nicht Ben, zwei Damen",
        "Ben, du hast Könige, ne?",
        "Ben, ich habe zwei Asse",
        "Ben, zwei Damen oder Könige",
        "Ben, zwei, drei Könige",
        "Ben, mindestens zwei Buben",
        "Ben, hast du zwei?",
        "Ben, hast du acht Karten?",
        "Ben, gib acht",
        "Ben, Junge",
        "Ben, du bist ein Ass",
    ],
)
def test_what_is_denied_or_unclear_makes_no_move(typed):
    assert read(typed).ask is None


def test_sets_to_lay_are_read():
    assert read_rank("leg die vier Könige ab", GERMAN) == "K"
    assert read_rank("ein Quartett Buben", GERMAN) == "J"
    assert means_all("alle Quartette ablegen", GERMAN)
