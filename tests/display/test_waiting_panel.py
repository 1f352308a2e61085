"""A waiting player's panel is not laid out again for a turn that passes them by."""

from itertools import pairwise

import pytest

from bot.display.table.panel import panel
from bot.tables import seating, stopping
from bot.tables.players import Caller
from bot.tables.views import passes_by, player_view
from tests.support.tables import ANN, ENGLISH, EVERYONE, game, miss_turn, take_turn


def eventful_game(people):
    """Turns, with every other kind of change among them."""
    last = EVERYONE[people - 1]
    changes = {
        5: miss_turn,
        10: lambda table: seating.rename(table, Caller(ANN.id, "Annie")),
        15: lambda table: stopping.switch_notes(table, ANN, on=False),
        20: lambda table: stopping.switch_notes(table, ANN, on=True),
        25: lambda table: stopping.pause(table, ANN),
        26: lambda table: stopping.resume(table, ANN),
        30: lambda table: seating.leave(table, last),
    }
    tables = [game(people, seed=people)]
    while tables[-1].person_to_move or len(tables) in changes:
        tables.append(changes.get(len(tables), take_turn)(tables[-1]))
    return tables


@pytest.mark.parametrize("people", [4, 10])
def test_a_change_that_passes_someone_by_would_have_left_their_panel_as_it_was(people):
    passed = [
        (before, after, person.id)
        for before, after in pairwise(eventful_game(people))
        for person in before.people
        if passes_by(before, after, person.id)
    ]

    assert len(passed) > 10 * people
    for before, after, user_id in passed:
        was, now = (panel(ENGLISH, player_view(each, user_id)) for each in (before, after))
        assert now == was
