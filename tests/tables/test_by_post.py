from random import Random

import pytest

from bot.config.timings import DAY, HOUR, MINUTE
from bot.standings.verdicts import Part, judge
from bot.tables import deadlines, stopping
from bot.tables.refusals import Refusal
from bot.tables.table import Stage
from game.moves import Ask
from tests.support.tables import (
    ANN,
    BEN,
    CY,
    EVE,
    QUICK,
    after,
    ask_and_keep,
    game,
    new_table,
    refusal,
    take_turn,
    told,
    wait,
)

BY_POST = {"by_post": True, "turn_seconds": 2 * HOUR}


def hours_left(table):
    return (deadlines.turn_ends(table) - table.now) / HOUR


def ask(table, asker, target, rank):
    return told(ask_and_keep(table, asker.id, Ask(target.id - 1, 1, rank)))


def test_a_late_turn_draws_on_one_player_s_bank_which_then_fills_again():
    table = game(**BY_POST)
    assert hours_left(table) == 14

    table = ask(wait(table, 10 * HOUR), ANN, CY, "2")
    assert hours_left(table) == 14
    table = ask(wait(table, HOUR), CY, ANN, "6")

    # She used eight hours. One has come back, and two more will before her clock runs out.
    assert hours_left(table) == 2 + 12 - 8 + 1 + 2


def test_someone_who_never_answers_is_away_within_a_day():
    table = wait(game(people=1, **BY_POST), 14 * HOUR - 1)
    assert table.moves == 0

    assert wait(table, 10 * HOUR).person(ANN.id).away


def test_a_pending_ping_costs_nothing():
    table = game(**BY_POST).with_new_ping()

    table = ask(ask(after(table, 10 * HOUR), ANN, BEN, "2"), BEN, ANN, "6")

    assert hours_left(table) == 14


@pytest.mark.parametrize("seed", range(3))
def test_people_who_sleep_ten_hours_in_four_time_zones_never_miss_a_turn(seed):
    rng, table = Random(seed), game(seed=seed, rules=QUICK, **BY_POST)

    while table.stage is Stage.PLAYING:
        asleep_for = 10 * HOUR - (table.now + table.state.turn * 6 * HOUR) % DAY
        table = take_turn(wait(table, max(0, asleep_for) + rng.uniform(MINUTE, 2 * HOUR)))

    assert table.now > 4 * DAY
    assert [each.stood_in for each in table.people] == [0] * 4
    assert {each.part for each in judge(table)} == {Part.PLAYED}


def test_anyone_seated_can_pause_for_a_weekend_and_then_the_game_goes_on_by_itself():
    assert refusal(stopping.pause, game(), CY) is Refusal.NOT_HOST
    assert refusal(stopping.pause, game(**BY_POST), EVE) is Refusal.NOT_HOST

    paused = wait(stopping.pause(game(**BY_POST), CY), 3 * DAY - 1)

    assert (paused.stage, paused.moves) == (Stage.PAUSED, 0)
    assert refusal(deadlines.make_way, paused) is Refusal.CHANNEL_TAKEN
    going_on = wait(paused, 1)
    assert (going_on.person_to_move.id, hours_left(going_on)) == (ANN.id, 14)


def test_a_player_cannot_pause_again_for_five_days_so_a_resume_holds():
    table = stopping.resume(stopping.pause(game(**BY_POST), CY), BEN)

    assert refusal(stopping.pause, after(table, 5 * DAY - 1), CY) is Refusal.PAUSED_LATELY
    for now, caller in ((table, BEN), (table, ANN), (after(table, 5 * DAY), CY)):
        assert stopping.pause(now, caller).stage is Stage.PAUSED


def test_a_pause_does_not_give_back_what_a_late_turn_drew_from_the_bank():
    table = stopping.resume(stopping.pause(wait(game(**BY_POST), 10 * HOUR), ANN), ANN)

    assert hours_left(told(table)) == 2 + 12 - 8 + 2


def test_a_game_that_everyone_is_away_from_still_closes():
    assert wait(game(people=1, **BY_POST), 5 * DAY).stage is Stage.CLOSED


def test_its_lobby_lasts_the_night():
    assert wait(new_table(**BY_POST), 13 * HOUR).stage is Stage.LOBBY
    assert wait(new_table(**BY_POST), 15 * HOUR).stage is Stage.CLOSED
