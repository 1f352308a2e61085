"""Seeded games at every table size, under every house rule."""

import json
from collections import Counter
from copy import deepcopy
from itertools import product
from random import Random

import pytest

from game.cards import RANKS, SET_SIZE, complete_sets
from game.computer import LEVELS, choose_move
from game.errors import IllegalMove
from game.house import HouseRules
from game.moves import Ask, End, Lay
from game.record import Record, replay
from game.rules import play, shuffle_and_deal
from game.view import public_view, seat_view
from tests.support.positions import reshuffled

ALL_RULES = [HouseRules(*each) for each in product((1, 2), (False, True), ("asked", "clockwise"))]
TABLES = [(rules, seats) for rules in ALL_RULES for seats in range(4, rules.most_seats + 1)]


def careless_move(view, rng):
    sets = complete_sets(view.hand)
    if sets and rng.random() < 0.5:
        return Lay(rng.choice(sets))
    if not view.may_ask:
        return End()
    count = rng.choice([1, 1, 2, view.public.rules.most_asked])
    return Ask(rng.choice(view.targets), count, rng.choice(view.hand)[0])


def careless_game(rules, seats):
    rng = Random(f"{rules}{seats}")
    states = [shuffle_and_deal(rules, seats, rng)]
    while not states[-1].finish:
        assert len(states) < 20_000, "every game ends"
        view = seat_view(states[-1], states[-1].turn)
        states.append(play(states[-1], careless_move(view, rng)))
    return states, rng


@pytest.mark.parametrize(("rules", "seats"), TABLES, ids=str)
def test_a_careless_game_keeps_every_promise(rules, seats):
    states, rng = careless_game(rules, seats)

    for state in states:
        loose = Counter(state.pile + sum(state.hands, ()))
        laid = Counter(sum(state.sets, ()) * SET_SIZE)
        assert loose <= Counter(rules.cards)
        assert Counter(c[0] for c in loose.elements()) + laid == Counter(c[0] for c in rules.cards)
        assert state.finish or all(state.hands) or not state.pile

    for state in rng.sample(states, 10):
        seat = rng.randrange(seats)
        assert seat_view(reshuffled(state, rng, but=seat), seat) == seat_view(state, seat)
        assert public_view(reshuffled(state, rng)) == public_view(state)

    state = rng.choice(states[:40])
    before = deepcopy(state)
    for move in (Ask(state.turn, 1, "A"), Ask(0, 9, "A"), Ask(seats, 1, rng.choice(RANKS))):
        with pytest.raises(IllegalMove):
            play(state, move)
    assert state == before

    record = Record(("x",) * seats, states[-1])
    assert replay(json.loads(json.dumps(record.to_json()))) == record


@pytest.mark.parametrize(("rules", "seats"), TABLES[::3], ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_computers_make_the_same_legal_move_wherever_the_hidden_cards_lie(level, rules, seats):
    states, rng = careless_game(rules, seats)

    for state in rng.sample(states[:-1], 8):
        seat = state.turn
        move = choose_move(seat_view(state, seat), level, Random(7))
        shuffled = reshuffled(state, rng, but=seat)
        assert choose_move(seat_view(shuffled, seat), level, Random(7)) == move
        assert play(state, move) != state
