from random import Random

import pytest

from game.computer import LEVELS, choose_move
from game.computer.odds import odds
from game.events import Finish
from game.house import HouseRules
from game.moves import Ask, End, Lay
from game.rules import play, shuffle_and_deal
from game.simulation import play_game, wilson_interval
from game.view import public_view, seat_view
from tests.positions import Stacked, position

HANDS = ("A 2 3 4 5 6 7", "A A 2 3 4 5 6", "A 8 9 T J Q K", "A 8 9 T J Q K")


def after_seat_0_shows_three_aces():
    state = shuffle_and_deal(HouseRules(), 4, Stacked(HANDS, "7 7 7"))
    for move in (Ask(1, 2, "A"), End(), Ask(2, 1, "2"), End()):
        state = play(state, move)
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_set_that_it_has_just_been_shown(level):
    view = seat_view(after_seat_0_shows_three_aces(), 2)

    assert choose_move(view, level, Random(0)) == Ask(0, 3, "A")


def test_easy_forgets_what_normal_remembers():
    state = after_seat_0_shows_three_aces()
    for target, rank in [(3, "8"), (2, "9"), (3, "T"), (2, "J"), (3, "Q"), (2, "K")]:
        state = play(play(state, Ask(target, 1, rank)), End())

    def choices(level):
        return {choose_move(seat_view(state, 2), level, Random(seed)) for seed in range(10)}

    assert choices("normal") == {Ask(0, 3, "A")}
    assert Ask(0, 3, "A") not in choices("easy")


@pytest.mark.parametrize("level", LEVELS)
def test_a_set_is_laid_before_the_turn_ends(level):
    state = position(["A A A A 2", "3", "4", "5"], pile="6", asked=1)

    assert choose_move(seat_view(state, 0), level, Random(0)) == Lay("A")


def test_the_odds_follow_what_asks_have_shown():
    chances = odds(seat_view(after_seat_0_shows_three_aces(), 3))

    assert sum(chances["A"][0][3:]) == pytest.approx(1)
    assert chances["2"][2][0] == pytest.approx(1)
    assert chances["2"][1][0] == 0


@pytest.mark.parametrize(
    ("strong", "weak", "least"), [("hard", "normal", 18), ("normal", "easy", 12)]
)
def test_each_level_beats_three_of_the_one_below(strong, weak, least):
    games = [play_game(HouseRules(), [strong, *[weak] * 3], Random(seed)) for seed in range(24)]

    assert sum(0 in public_view(game).winners for game in games) >= least
    assert {game.finish for game in games} == {Finish.PLAYED_OUT}


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
