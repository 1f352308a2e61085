from random import Random

import pytest
from sqlalchemy import select

from bot.storage.schema import daily_deals
from bot.tables import solo
from game import End, choose_move, legal_moves, play, seat_view
from tests.commands.solo.dailies import begin
from tests.support.tables import new_table


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_par_is_what_hard_scores_when_it_plays_as_it_does_at_a_table(seed):
    table = solo.daily(new_table(turn_seconds=None), "2026-01-01", seed)
    state, own_chance, kept = table.state, Random(seed), 0
    while not state.finish:
        view = seat_view(state, state.turn)
        if state.turn:
            move = choose_move(view, "normal", Random(f"{seed} {state.moves}"))
        else:
            move = choose_move(view, "hard", own_chance)
            kept += move == End() and bool(legal_moves(view).lays)
        state = play(state, move)

    assert kept and solo.par(table) == len(state.sets[0])


async def test_a_deal_that_is_under_way_keeps_its_par(server):
    await begin(server, server.ann)
    async with server.database.writing() as connection:
        await connection.execute(daily_deals.update().values(par=99))
    await server.restart()

    await begin(server, server.ben)

    async with server.database.reading() as connection:
        assert list(await connection.scalars(select(daily_deals.c.par))) == [99]
