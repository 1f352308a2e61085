from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from bot.config.timings import DAY, MINUTE
from bot.tables import deadlines, gathering, seating
from bot.tables.choices import Setup
from bot.tables.estimate import expected_seconds, expected_turns
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.refusals import Refusal
from game.computer import move_among
from game.house import HouseRules
from game.simulation import play_game
from game.view import public_view
from tests.support.tables import ANN, BEN, DI, EVE, new_table, person, refusal, wait


def pinged(table):
    return [each.user_ids for each in table.lobby_pings]


def test_the_fourth_seat_is_news_once_and_only_while_it_is_taken():
    table = gathering.join(wait(new_table(3), 5 * MINUTE), person(DI))

    assert pinged(gathering.join(table, person(EVE))) == [(1, 2, 3)]
    assert pinged(seating.leave(table, DI)) == [()]


def test_a_lobby_that_was_kept_is_reminded_again_only_after_someone_joins():
    kept = gathering.keep_open(wait(new_table(), 25 * MINUTE), ANN)

    assert deadlines.deadline(kept) == 55 * MINUTE
    assert deadlines.is_closing_soon(wait(gathering.join(kept, person(BEN)), 25 * MINUTE))


def test_one_table_cannot_invite_a_whole_server():
    table = gathering.pinging(new_table(), LobbyPing(Occasion.INVITATION, tuple(range(100, 119))))

    assert gathering.yet_to_invite(table, [100, 200]) == [200]
    assert refusal(gathering.yet_to_invite, table, [200, 201]) is Refusal.TOO_MANY_INVITED


@pytest.mark.parametrize(
    ("rules", "seats"), [(HouseRules(), 4), (HouseRules(2, True), 10), (HouseRules(1), 5)]
)
def test_the_estimate_counts_the_turns_that_games_take(rules, seats):
    def person(view, rng):
        """Plays as `easy` does, but may ask anyone."""
        return move_among(view, view.targets, "easy", rng)

    games = (play_game(rules, [person] * seats, Random(seed)) for seed in range(12))

    turns = mean(len(public_view(each).asks) for each in games)

    assert expected_turns(rules) == pytest.approx(turns, rel=0.1)


def test_the_estimate_follows_the_clock_the_people_and_the_limit():
    usual = expected_seconds(Setup(), 4, 4)

    assert usual == pytest.approx(35 * MINUTE, abs=MINUTE)
    assert expected_seconds(Setup(), 1, 1) == expected_seconds(Setup(), 2, 8) == usual / 4
    assert expected_seconds(replace(Setup(), turn_seconds=DAY), 4, 4) > 7 * DAY
    assert expected_seconds(Setup(time_limit=600), 4, 4) == 600
