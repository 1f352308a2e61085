"""Asks as people type them in Spanish."""

import pytest

from bot.language.languages import Languages, shipped
from game.phrases import PartialAsk, SeatNames, means_all, read_ask, read_rank

VOCABULARY = Languages(shipped()).vocabulary("es")
SEATS = [SeatNames(name) for name in ("Ana", "Ben", "José", "Dani")]
BEN, JOSE = 1, 2


def read(typed):
    return read_ask(typed, SEATS, 0, VOCABULARY)


@pytest.mark.parametrize(
    ("typed", "target", "count", "rank"),
    [
        ("Ben, ¿tienes dos reyes?", BEN, 2, "K"),
        ("@Ben 3 ases", BEN, 3, "A"),
        ("Ben 3 A", BEN, 3, "A"),
        ("¿Tienes un as, Ben?", BEN, 1, "A"),
        ("dame tres reinas, José", JOSE, 3, "Q"),
        ("jose dame 2 damas porfa", JOSE, 2, "Q"),
        ("Ben, dame un par de sietes", BEN, 2, "7"),
        ("Ben, dame tus dos jotas", BEN, 2, "J"),
        ("le pido dos reyes a Ben", BEN, 2, "K"),
        ("a Ben, una sota", BEN, 1, "J"),
        ("che ben tenes un comodin?", BEN, 1, "X"),
        ("Ben, pásame una tercia de cuinas, wey", BEN, 3, "Q"),
        ("venga tío, Ben, suelta cuatro dieces", BEN, 4, "T"),
        ("Ben, ¿me das un dos, por favor?", BEN, 1, "2"),
        ("Ben dos tres", BEN, 2, "3"),
        ("ben tres doses x favor", BEN, 3, "2"),
        ("ben creo q tienes 2 k", BEN, 2, "K"),
        ("Ben, devuélveme mi rey", BEN, 1, "K"),
        ("Ben, un póker de ochos", BEN, 4, "8"),
        ("jugador tres, nueves x2", JOSE, 2, "9"),
        ("Ben, do you have two kings?", BEN, 2, "K"),
        ("give me a queen Ben", BEN, 1, "Q"),
        ("Ben, dos kings please", BEN, 2, "K"),
    ],
)
def test_a_whole_ask_is_read(typed, target, count, rank):
    assert read(typed) == PartialAsk(target, count, rank)


@pytest.mark.parametrize(
    ("typed", "target", "count", "rank"),
    [
        ("Ben, ¿tienes reyes?", BEN, None, "K"),
        ("reyes a Ben", BEN, None, "K"),
        ("Ben, dame reinas", BEN, None, "Q"),
        ("Ben, ¿tienes algún as?", BEN, None, "A"),
        ("Ben, dame los 9", BEN, None, "9"),
        ("Ben, dame todos tus cincos", BEN, None, "5"),
        ("Ben, ¿tienes dos?", BEN, None, None),
        ("Ben, dos caballos", BEN, 2, None),
        ("dos reyes", None, 2, "K"),
    ],
)
def test_what_was_not_said_or_has_two_readings_is_left_open(typed, target, count, rank):
    assert read(typed) == PartialAsk(target, count, rank)


@pytest.mark.parametrize(
    "typed",
    [
        "Ben, no tienes dos reyes",
        "Ben, ni un as",
        "Ben, tengo dos reyes",
        "Ben, dos reyes o tres ases",
        "pídele dos a Ben",
        "Ben, q tienes?",
        "gracias, mi rey Ben",
        "Ben, a ver",
        "Ben, a pescar",
        "Ben, un momento",
    ],
)
def test_other_talk_makes_no_move(typed):
    assert read(typed).ask is None


def test_sets_are_named_for_laying():
    assert read_rank("baja mi cuarteto de reyes", VOCABULARY) == "K"
    assert read_rank("los ases", VOCABULARY) == "A"
    assert means_all("todos los cuartetos", VOCABULARY)
