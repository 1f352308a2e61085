"""Asks as they are typed in Brazil. The phrases are model-written."""

import pytest

from bot.language.languages import Languages, shipped
from bot.tables.views import player_view
from game.phrases import PartialAsk, read_ask, read_rank
from game.phrases.cards import means_all
from tests.support.positions import position
from tests.support.tables import ANN, game

LANGUAGES = Languages(shipped())
VOCABULARY = LANGUAGES.vocabulary("pt_BR")
BEN = 1


def read(typed):
    table = game()._replace(dealt=position(["A", "2", "3", "4"]))
    return read_ask(typed, player_view(table, ANN.id).table.seat_names, 0, VOCABULARY)


@pytest.mark.parametrize(
    ("typed", "count", "rank"),
    [
        ("me dá três damas, Ben", 3, "Q"),
        ("me da tres damas ben", 3, "Q"),
        ("@Ben 3 ases", 3, "A"),
        ("Ben, você tem dois reis?", 2, "K"),
        ("ô Ben, me vê um ás aí", 1, "A"),
        ("ben vc tem um as?", 1, "A"),
        ("Ben, tem um sete?", 1, "7"),
        ("ben me da um 2 pfv", 1, "2"),
        ("Ben, uma dama, por favor", 1, "Q"),
        ("Ben, me dá o rei", 1, "K"),
        ("Ben, passa as duas damas pra cá", 2, "Q"),
        ("e aí Ben, manda um par de valetes", 2, "J"),
        ("quero uma trinca de noves do Ben", 3, "9"),
        ("Ben, devolve minha quadra de dez", 4, "T"),
        ("peço dois oitos ao Ben", 2, "8"),
        ("vou pedir 2 coringas para o Ben", 2, "X"),
        ("ben mano me da dois rei kkkk", 2, "K"),
        ("Ben, três dois", 3, "2"),
        ("Ben, dois três", 2, "3"),
        ("Ben, dois ás", 2, "A"),
        ("Ben, tens dois reis?", 2, "K"),
        ("ben 2 q", 2, "Q"),
        ("ben acho q vc tem 2 seis", 2, "6"),
        ("Ben, um dos seus cincos", 1, "5"),
        ("Ben, meu rei, me dá duas rainhas", 2, "Q"),
        ("jogador 2, quatro quatros", 4, "4"),
        ("Ben, do you have two kings?", 2, "K"),
        ("gimme a pair of 7s ben", 2, "7"),
        ("Ben, me dá 2 queens please", 2, "Q"),
    ],
)
def test_a_whole_ask_is_understood(typed, count, rank):
    assert read(typed) == PartialAsk(BEN, count, rank)


@pytest.mark.parametrize(
    ("typed", "count", "rank"),
    [
        ("Ben, tem reis?", None, "K"),
        ("Ben, me dá as damas", None, "Q"),
        ("ben me da os rei", None, "K"),
        ("Ben, todos os seus valetes", None, "J"),
        ("Ben, tem algum ás?", None, "A"),
        ("Ben, tem dez?", None, "T"),
        ("Ben, me dá as duas", 2, None),
        ("Ben, me dá as 3", 3, None),
        ("Ben, me dá dois", None, None),
    ],
)
def test_what_was_not_said_is_left_open(typed, count, rank):
    assert read(typed) == PartialAsk(BEN, count, rank)


@pytest.mark.parametrize(
    "typed",
    [
        "Ben, não quero dois reis",
        "ben n tem 2 damas",
        "Ben, tudo menos um rei",
        "Ben, eu tenho dois reis",
        "Ben, dois ou três",
        "Ben, dois reis e uma dama",
        "Ben, te dou duas damas",
        "Ben, meu rei!",
        "peço dois a Ben",
        "ben q?",
        "Ben, tens dois?",
        "ben o q",
        "Ben, é a sua vez",
        "Ben, um, dois, três",
    ],
)
def test_what_may_not_be_an_ask_makes_no_move(typed):
    assert read(typed).ask is None


@pytest.mark.parametrize(
    ("typed", "rank"),
    [("ases", "A"), ("as damas", "Q"), ("baixar a quadra de dois", "2"), ("meus reis", "K")],
)
def test_a_set_to_lay_is_understood(typed, rank):
    assert read_rank(typed, VOCABULARY) == rank


@pytest.mark.parametrize("typed", ["tudo", "todas as quadras", "baixa todas as minhas quadras"])
def test_every_set_can_be_laid_at_once(typed):
    assert means_all(typed, VOCABULARY)


def test_none_is_plural():
    assert [LANGUAGES["pt-BR"].sets(n) for n in range(3)] == ["0 quadras", "1 quadra", "2 quadras"]
