"""`import game`, as a programmer meets it."""

import doctest
import json
import pickle
import subprocess
import sys
from random import Random

import pytest

import game

OPENING = game.deal(game.HouseRules(decks=1), 4, 3, game.HouseRules(decks=1).cards)


def test_it_imports_only_the_standard_library():
    script = "import sys; had = set(sys.modules); import game; print(*set(sys.modules) - had)"

    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"game"}


@pytest.mark.parametrize("module", [game, game.moves])
def test_the_docstrings_examples_are_true(module):
    failed, attempted = doctest.testmod(module)

    assert (failed, attempted > 0) == (0, True)


def test_a_move_can_be_played_as_text():
    assert game.play(OPENING, "Ask 1 1 a") == game.play(OPENING, game.Ask(1, 1, "A"))


@pytest.mark.parametrize(
    ("move", "error"),
    [
        (None, TypeError),
        (game.End, TypeError),
        (game.Ask(1, 1.0, "A"), TypeError),
        ("go", ValueError),
    ],
)
def test_what_is_not_a_move_never_enters_a_game(move, error):
    with pytest.raises(error):
        game.play(OPENING, move)


def test_an_illegal_move_says_why_and_names_no_card():
    with pytest.raises(game.IllegalMove) as raised:
        game.play(OPENING, "ask 1 1 K")

    error = pickle.loads(pickle.dumps(raised.value))
    assert str(error) == "A player can ask only for a rank that they hold."


def test_legal_moves_can_be_counted_and_drawn_from():
    legal = game.legal_moves(game.seat_view(OPENING, 0))

    assert len(legal) == len(set(legal)) == 3 * 7 * 3
    assert Random(1).choice(legal) == Random(1).choice(list(legal))
    assert not game.legal_moves(game.seat_view(OPENING, 1))


def test_an_asks_chance_is_certain_only_where_the_table_has_shown_the_answer():
    state = game.play(game.play(OPENING, "ask 1 1 A"), "end")
    state = game.play(game.play(state, "ask 2 3 2"), "end")
    view = game.seat_view(state, 2)

    assert game.proven_cards(view.public)[0] == {"A": 2}
    assert [game.ask_chance(view, game.Ask(0, count, "A")) for count in (2, 4)] == [1, 0]
    assert 0 < game.ask_chance(view, game.Ask(3, 1, "5")) < 1
    with pytest.raises(ValueError, match="another seat"):
        game.ask_chance(view, game.Ask(2, 1, "A"))


class ArrayText(str):
    """A string from a NumPy array is of a subclass, like this."""


class ArrayNumber:
    """An integer from NumPy can stand for an `int`, but is not one."""

    def __init__(self, value):
        self._value = value

    def __index__(self):
        return self._value


def test_a_game_made_of_values_from_arrays_is_the_same_game_and_can_be_saved():
    rules = game.HouseRules(ArrayNumber(1), 0, ArrayText("asked"))
    deck = list(map(ArrayText, OPENING.deck))
    ask = game.Ask(ArrayNumber(1), ArrayNumber(1), ArrayText("A"))

    state = game.play(game.deal(rules, ArrayNumber(4), ArrayNumber(3), deck), ask)
    saved = json.dumps(game.Record(("Ann", "Ben", "Cy", "Di"), state).to_json())

    assert game.replay(json.loads(saved)).state == state == game.play(OPENING, "ask 1 1 A")
