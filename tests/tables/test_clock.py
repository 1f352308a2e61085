"""Nobody can stall a table."""

import pytest

from bot.config.timings import DAY
from bot.standings.results import result_of
from bot.tables import deadlines, seating, stopping, turns
from bot.tables.events import TableEventKind
from bot.tables.refusals import Refusal
from bot.tables.table import Stage
from game.moves import Ask
from game.record import replay
from tests.support.tables import (
    ANN,
    BEN,
    EVE,
    after,
    ask_and_keep,
    computers_play,
    game,
    go_away,
    miss_turn,
    new_table,
    refusal,
    take_turn,
    told,
    wait,
)

WITH_A_SET = ("A A A A 2 2 3", "A 2 2 6 7 8 K", "2 6 7 8 T J Q", "3 4 5 T J Q K")
PHASES = {
    "called": lambda table: table,
    "laid": lambda table: turns.lay(table, ANN.id, table.moves, None),
    "asked": lambda table: turns.ask(table, ANN.id, table.moves, Ask(1, 1, "3")),
}


def test_a_turn_lasts_as_long_as_the_clock_says():
    assert wait(game(), 119).public.asks == []
    assert len(wait(game(), 120).public.asks) == 1


def test_the_clock_starts_when_the_ping_has_gone_out():
    table = turns.ask(game(), ANN.id, 0, Ask(1, 1, "A"))

    assert deadlines.deadline(told(after(table, 50))) == 170


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize(
    "how", [miss_turn, lambda table: computers_play(seating.leave(table, ANN))]
)
def test_any_phase_of_a_turn_is_finished_for_someone_who_is_not_there(phase, how):
    table = how(PHASES[phase](game(hands=WITH_A_SET)))

    assert table.public.sets[0] == ("A",)
    assert table.public.asks[0].seat == 0
    assert table.person_to_move.id != ANN.id


def test_an_ask_moves_no_deadline_since_that_would_show_a_set_in_hand():
    table = PHASES["asked"](after(game(hands=WITH_A_SET), 119))

    assert deadlines.deadline(table) == 120


def test_a_lay_or_keep_timeout_is_no_step_towards_being_away():
    ann = miss_turn(PHASES["asked"](game(hands=WITH_A_SET))).person(ANN.id)

    assert (ann.timeouts, ann.turns, ann.stood_in) == (0, 1, 0)


def test_a_move_that_comes_after_the_timeout_is_refused():
    table = deadlines.expire(after(game(), 120))

    assert refusal(turns.ask, table, ANN.id, table.moves, Ask(1, 1, "A")) is Refusal.NOT_YOUR_TURN


def test_two_missed_turns_in_a_row_make_someone_away():
    once = miss_turn(game(1, seed=1))

    assert not miss_turn(take_turn(once)).people[0].away
    assert miss_turn(once).people[0].away


def test_a_game_pauses_while_everyone_is_away_and_the_first_one_back_resumes_it():
    table = wait(game(2, seed=1), DAY)
    assert (table.stage, deadlines.is_abandoned(table)) == (Stage.PAUSED, True)

    back = computers_play(seating.come_back(table, BEN.id))

    assert (back.person_to_move.id, back.host) == (BEN.id, BEN.id)


def test_with_the_clock_off_anyone_seated_can_skip_after_ten_minutes():
    table = game(turn_seconds=None)

    assert refusal(deadlines.skip, after(table, 599), BEN) is Refusal.TOO_SOON_TO_SKIP
    assert refusal(deadlines.skip, after(table, 600), EVE) is Refusal.NOT_SEATED
    assert refusal(deadlines.skip, after(game(), 600), BEN) is Refusal.CLOCK_IS_ON
    skipping = deadlines.skip(after(table, 600), BEN)
    assert refusal(deadlines.skip, skipping, BEN) is Refusal.TOO_SOON_TO_SKIP
    assert len(computers_play(skipping).public.asks) == 1


IDLE = {
    "lobby": (new_table, 600, 1800),
    "paused": (lambda: stopping.pause(game(), ANN), DAY, 3 * DAY),
    "no clock": (lambda: game(turn_seconds=None), DAY, 7 * DAY),
}


@pytest.mark.parametrize("kind", IDLE)
def test_an_idle_table_makes_way_and_later_closes_by_itself(kind):
    make, replaced, closed = IDLE[kind]

    assert refusal(deadlines.make_way, after(make(), replaced)) is Refusal.CHANNEL_TAKEN
    assert deadlines.make_way(after(make(), replaced + 1)).stage is Stage.CLOSED
    assert wait(make(), closed - 1).stage is not Stage.CLOSED
    assert wait(make(), closed).events[-1].what is TableEventKind.IDLE


def test_a_game_that_everyone_is_away_from_makes_way_at_once():
    assert deadlines.make_way(go_away(game(1, seed=1), ANN)).stage is Stage.CLOSED


def test_time_is_called_after_the_turn_under_way_and_sets_in_hand_count():
    table = after(game(hands=WITH_A_SET, time_limit=60), 61)
    assert table.stage is Stage.PLAYING

    table = ask_and_keep(table, ANN.id, Ask(1, 1, "3"))

    assert (table.state.moves[-2:], table.public.scores) == (("end", "time"), [1, 0, 0, 0])
    result = result_of(table)
    assert (result.record["format"], replay(result.record).state) == (2, table.state)
    assert [(verdict.place, verdict.rated) for verdict, _ in result.scores][:2] == [
        (1, True),
        (2, True),
    ]


def test_a_pause_does_not_count_against_the_time_limit():
    paused = after(stopping.pause(after(game(time_limit=60), 50), ANN), 1000)

    assert take_turn(stopping.resume(paused, ANN)).time_left == 10
