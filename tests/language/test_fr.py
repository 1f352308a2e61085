"""Asks as they are typed in French."""

import pytest

from bot.language.languages import Languages, shipped
from bot.tables.views import player_view
from game.phrases import PartialAsk, read_ask, read_rank
from game.phrases.cards import means_all
from tests.support.positions import position
from tests.support.tables import ANN, game

VOCABULARY = Languages(shipped()).vocabulary("fr")
BEN = 1


def read(typed):
    table = game()._replace(dealt=position(["A", "2", "3", "4"]))
    return read_ask(typed, player_view(table, ANN.id).table.seat_names, 0, VOCABULARY)


@pytest.mark.parametrize(
    ("typed", "count", "rank"),
    [
        ("Ben, deux valets", 2, "J"),
        ("@Ben 3 as", 3, "A"),
        ("Ben, as-tu deux as ?", 2, "A"),
        ("Ben, est-ce que tu as trois dames ?", 3, "Q"),
        ("ben t’as un roi stp", 1, "K"),
        ("ben t as 2 roi", 2, "K"),
        ("Ben, t'aurais pas deux dix par hasard ?", 2, "T"),
        ("Donne-moi une reine, Ben, s'il te plaît", 1, "Q"),
        ("je demande deux rois à Ben", 2, "K"),
        ("deux as a ben", 2, "A"),
        ("Ben, j'voudrais une paire d'as", 2, "A"),
        ("ben file ton brelan de 7 frerot", 3, "7"),
        ("Ben, un carré de neuf", 4, "9"),
        ("ben un carre de valets", 4, "J"),
        ("Ben, rends-moi mes deux dames", 2, "Q"),
        ("Ben, donne-moi l'as", 1, "A"),
        ("Ben, ta dame de cœur", 1, "Q"),
        ("Ben, deux valets, non, trois", 3, "J"),
        ("Ben, trois deux", 3, "2"),
        ("Ben, un huit", 1, "8"),
        ("ben 2 V", 2, "J"),
        ("ben 3d", 3, "Q"),
        ("ben R x2", 2, "K"),
        ("ben 2 A", 2, "A"),
        ("joueur 2, quatre six", 4, "6"),
        ("Ben, do you have two kings?", 2, "K"),
        ("ben a queen please", 1, "Q"),
    ],
)
def test_a_whole_ask_is_read(typed, count, rank):
    assert read(typed) == PartialAsk(BEN, count, rank)


@pytest.mark.parametrize(
    ("typed", "rank"),
    [
        ("Ben, t'as des rois ?", "K"),
        ("Ben, tes roi", "K"),
        ("Ben, tous tes valets", "J"),
        ("Ben, des sept", "7"),
        ("Ben, as", "A"),
        ("Ben, R", "K"),
        ("dames à Ben", "Q"),
        ("Ben a des rois", "K"),
    ],
)
def test_a_plural_leaves_the_count_open(typed, rank):
    assert read(typed) == PartialAsk(BEN, None, rank)


@pytest.mark.parametrize(
    "typed",
    [
        "Ben, pas deux rois",
        "Ben, tu n'as pas de roi",
        "Ben, t'as plus de dame",
        "Ben, deux valets, non",
        "Ben, deux ou trois rois",
        "Ben, deux paires de rois",
        "Ben, deux",
        "deux à Ben",
        "Ben, tu as deux ?",
        "Ben, t'en as deux ?",
        "Ben, t'en veux deux ?",
        "Ben, j'en veux deux",
        "Ben, j'prends 2",
        "Ben, j'pique 2",
        "Ben, t'aimes 2",
        "Ben, j'ai un roi",
        "Ben, j'ai besoin d'une carte",
        "Ben, tu l'as ?",
        "Ben, à toi",
        "Ben, d'accord",
        "Ben, quoi de neuf ?",
    ],
)
def test_a_negation_a_doubt_or_table_talk_makes_no_move(typed):
    assert read(typed).ask is None


@pytest.mark.parametrize(
    ("typed", "rank"), [("mes rois", "K"), ("pose le carré d'as", "A"), ("carre de sept", "7")]
)
def test_a_set_to_lay_is_read(typed, rank):
    assert read_rank(typed, VOCABULARY) == rank


def test_every_set_can_be_laid_at_once():
    assert means_all("tous mes carrés", VOCABULARY)
