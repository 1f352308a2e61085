from itertools import product
from random import Random

import pytest

from game.cards import RANKS
from game.errors import IllegalMove
from game.events import Finish
from game.house import HouseRules
from game.legal import LegalMoves, legal_moves
from game.moves import Ask, End, Lay
from game.rules import play, shuffle_and_deal
from game.view import seat_view
from tests.support.positions import position

ALL_RULES = [HouseRules(*each) for each in product((1, 2), (False, True), ("asked", "clockwise"))]


def moves_of(state, seat=0):
    return legal_moves(seat_view(state, seat))


def is_accepted(state, move):
    try:
        play(state, move)
    except IllegalMove:
        return False
    return True


def random_game(rules, seats, rng):
    states = [shuffle_and_deal(rules, seats, rng)]
    while not (state := states[-1]).finish:
        moves = [m for m in moves_of(state, state.turn) if not isinstance(m, Ask) or m.count < 3]
        states.append(play(state, rng.choice(moves)))
    return states


def test_before_asking_a_seat_may_ask_or_lay_but_not_end():
    state = position(["K 2 2 2 2 A", "3", "", "5"])

    assert moves_of(state) == LegalMoves((1, 3), ("A", "2", "K"), range(1, 8), ("2",), False)


def test_after_asking_a_seat_may_lay_or_end_and_eight_of_a_rank_are_offered_once():
    state = position(["K K K K K K K K A A A A 2", "3", "4", "5"], asked=1)

    assert list(moves_of(state)) == [Lay("A"), Lay("K"), End()]


def test_a_seat_that_went_out_before_asking_may_only_end():
    state = play(position(["A A A A", "3", "4", "5"]), Lay("A"))

    assert list(moves_of(state)) == [End()]


def test_nothing_is_legal_out_of_turn_or_after_the_end():
    state = position(["A A A A", "3 3 3 3", "4", "5"])

    assert moves_of(state)
    for nothing in (moves_of(state, 1), moves_of(state._replace(finish=Finish.FIFTY_TURNS))):
        assert nothing == LegalMoves()
        assert not nothing


def test_no_rank_can_reach_a_log():
    assert "Q" not in repr(moves_of(position(["Q Q Q Q", "3", "4", "5"])))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("crowded", [False, True])
def test_the_legal_moves_are_exactly_those_that_the_rules_accept(rules, crowded):
    seats, rng = rules.most_seats if crowded else 4, Random(f"{rules}{crowded}")
    asks = (Ask(*each) for each in product(range(-1, seats + 1), range(9), RANKS))
    conceivable = [*asks, *map(Lay, RANKS), End()]
    states = random_game(rules, seats, rng)
    with_a_set = [state for state in states if moves_of(state, state.turn).lays]

    for state in [*rng.sample(states, 8), *with_a_set[:2], *states[-4:]]:
        legal = moves_of(state, state.turn)
        accepted = [move for move in conceivable if is_accepted(state, move)]
        assert sorted(legal, key=str) == sorted(accepted, key=str)
        assert [move for move in conceivable if move in legal] == accepted
        assert not any(moves_of(state, seat) for seat in range(seats) if seat != state.turn)
