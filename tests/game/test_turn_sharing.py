from hashlib import sha256
from random import Random

import pytest

import game
from bot.tables import solo, turns
from game.analysis.judge import advise
from game.computer import move_among
from game.computer.turn_sharing import fair_targets
from tests.support.tables import game as dealt_table
from tests.support.tables import new_table
from tests.tools.waiting import person, share_and_longest_wait

ONE_DECK = game.HouseRules(decks=1)


def neglecter(view, rng):
    """A home-made player, which asks seat 0 only when it must."""
    return move_among(view, [seat for seat in view.targets if seat] or [0], "normal", rng)


@pytest.mark.parametrize("level", game.LEVELS)
@pytest.mark.parametrize(("seats", "decks", "games"), [(4, 1, 6), (4, 2, 1), (10, 2, 1)])
def test_no_level_leaves_a_person_out(level, seats, decks, games):
    for seed in range(games):
        seated = [person, *[level] * (seats - 1)]

        share, wait = share_and_longest_wait(
            game.play_game(game.HouseRules(decks), seated, Random(seed))
        )

        assert share >= 0.18 * 4 / seats and wait <= 8 * (seats - 1) / 3


def after_two_seats_ask_each_other(state):
    """Seats 0 and 1 have had ten turns between them, and it is seat 0's again."""
    for _ in range(10):
        ask = game.Ask(1 - state.turn, 3, state.hands[state.turn][0][0])
        state = game.play(game.play(state, ask), game.End())
    return state


def test_of_the_overdue_seats_a_computer_asks_the_one_that_has_waited_longest():
    state = after_two_seats_ask_each_other(dealt_table().state)
    assert fair_targets(game.seat_view(state, 0)) == [2, 3]

    state = game.play(game.play(state, "ask 2 3 A"), "end")
    assert fair_targets(game.seat_view(state, 2)) == [3]


def test_the_rule_is_idle_when_turns_go_clockwise():
    state = after_two_seats_ask_each_other(dealt_table().state)
    view = game.seat_view(state._replace(rules=game.HouseRules(turn_order="clockwise")), 0)

    assert fair_targets(view) == [1, 2, 3]


def test_it_binds_a_stand_in_but_no_hint_or_home_made_player():
    table = dealt_table()
    table = table._replace(dealt=after_two_seats_ask_each_other(table.state), standing_in=True)
    positions = game.positions(game.play_game(ONE_DECK, [person, *[neglecter] * 3], Random(0)))
    views = (game.seat_view(state, state.turn) for state, _, _ in positions)

    runs = (turns.next_run(table, seed)() for seed in "abcdefgh")
    asks = [next(move for move in run if isinstance(move, game.Ask)) for run in runs]

    assert {ask.target for ask in asks} == {2, 3}
    assert any(advise(view).move.target not in fair_targets(view) for view in views if view.may_ask)


def replies_to_a_person(seed):
    table = solo.daily(new_table(turn_seconds=None), "2026-01-01", seed)
    state, computers, rng = table.state, turns.computers(table, ""), Random(0)
    while not state.finish:
        reply = computers.get(state.turn)
        move = reply(state) if reply else person(game.seat_view(state, 0), rng)
        state = game.play(state, move)
    return state


def test_a_daily_deal_from_release_3_gets_the_replies_that_it_got_then():
    moves = " ".join(replies_to_a_person("0123456789abcdef" * 2).moves)

    assert sha256(moves.encode()).hexdigest()[:16] == "5d6f0a5b29ad8f0d"


def test_a_new_daily_deal_leaves_nobody_out():
    for number in range(10):
        share, wait = share_and_longest_wait(replies_to_a_person(solo.daily_seed(Random(number))))

        assert share >= 0.18 and wait <= 8
