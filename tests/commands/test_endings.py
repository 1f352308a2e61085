"""What each way of ending counts for. Ratings and wins are read back as players see them."""

import pytest

from bot.config.tuning import DAY
from bot.display.taps import Action
from bot.storage import standings
from tests.support.night import said
from tests.support.screens import alt_texts, text

QUICK = {"choices": ["quick"], "seed": 1}


async def board(night):
    page = await standings.leaderboard(night.database, night.guild.id, 0, "all", 0, 0)
    return {row.name: row for row in page.rows}


async def stop(night, person):
    question = (await night.type(person, "fish stop")).response
    await night.tap(person, question, Action.STOP)


async def test_a_game_played_out_counts_everything(night):
    await night.deal(3, **QUICK)
    await night.play_out()

    rows = await board(night)
    assert set(rows) == {"Ann", "Ben", "Cy"}
    for name, row in rows.items():
        assert f"**{name}**: {row.sets} set" in night.news
        assert f"rating {row.merit}? ({row.merit - 1000:+})" in night.news
        assert (row.games, row.wins) == (1, name in night.news.split("🏆")[1].split("!")[0])
    by_sets = sorted(rows.values(), key=lambda row: row.sets)
    assert by_sets[0].merit < by_sets[-1].merit
    assert alt_texts(night.board)[0].startswith("The score race")
    assert len(night.tables) == 0


async def test_a_fifty_turn_end_with_cards_in_the_pile_counts_for_nothing(night):
    await night.deal()
    while night.table:
        await night.ask(night.mover, f"{'Ben' if night.mover is night.ann else 'Ann'} 1 ace")

    assert "counts for nothing" in night.news
    assert await board(night) == {}
    assert (await night.type(night.ann, "fish record")).response.attachments


async def test_most_of_the_people_present_can_stop_a_game(night):
    await night.deal()
    await stop(night, night.ann)
    assert "vote is in" in await night.refusal(night.ann, "fish stop")
    await night.tap(night.ben, night.board, "Vote to stop", "Vote to stop")
    assert "still needed: 1" in night.news

    await stop(night, night.cy)

    assert (night.table, await board(night)) == (None, {})
    assert "No game has finished" in await night.refusal(night.ann, "fish record")


async def test_the_only_person_can_stop_or_think_again(night):
    await night.deal(1)
    await night.ann.click((await night.type(night.ann, "fish stop")).response, label="Cancel")
    assert night.table

    await stop(night, night.ann)

    assert night.table is None


async def test_a_moderator_can_stop_a_game_only_from_outside_it(night):
    player, outsider = (night.member(name, manage_messages=True) for name in ("Mo", "Max"))
    await night.deal([night.ann, night.ben, night.cy, player])
    assert "Only the players" in await night.refusal(night.eve, "fish stop")

    await stop(night, player)
    await night.type(player, "fish leave")
    assert "no say" in await night.refusal(player, "fish stop")
    await stop(night, outsider)

    assert (night.table, await board(night)) == (None, {})


async def test_an_abandoned_game_counts_for_nothing(night):
    await night.deal(2, **QUICK)

    await night.wait(4 * DAY)

    assert (night.table, await board(night)) == (None, {})


async def lead(night):
    """Plays until someone is well ahead, and returns them."""
    while max(scores := night.table.public.scores) < sorted(scores)[-2] + 2:
        await night.type_turn()
    return night.people[scores.index(max(scores))]


@pytest.mark.parametrize("returns", [False, True])
async def test_a_leaver_comes_last_however_well_their_seat_does(night, returns):
    await night.deal(4, seed=1)
    leader = await lead(night)
    name = night.table.person(leader.id).name
    await night.type(leader, "fish leave")
    if returns:
        moves, seat = night.table.moves, night.people.index(leader)
        while all(move.seat != seat for move in night.table.public.played(moves)):
            await night.type_turn()
        await night.type(leader, "fish join")
    await night.play_out()

    row = (await board(night))[name]
    assert (row.place, row.wins, row.games) == (4, 0, 1)
    assert f"{name} left, so counts as last, with {row.sets} set" in night.news
    assert f"{name} wins" not in night.news


async def test_someone_whose_stand_in_played_over_a_third_comes_last(night):
    await night.deal(4, **QUICK)
    while night.table:
        await (night.miss_turn() if night.mover is night.ben else night.type_turn())

    assert (await board(night))["Ben"].place == 4
    assert "Ben counts as last, with no win: stand-ins" in night.news


async def test_a_latecomer_gets_nothing_and_the_result_says_so(night):
    await night.deal(3, **QUICK)
    await night.type(night.eve, "fish join")
    await night.play_out()

    assert set(await board(night)) == {"Ann", "Ben", "Cy"}
    assert "**Eve's seat**" in night.news
    assert "Eve took over a seat, so this game does not count" in night.news


async def test_a_host_who_kicks_the_leader_and_stops_still_loses(night):
    await night.deal(2, seed=1)
    while (scores := night.table.public.scores)[1] <= max(scores[0], *scores[2:]):
        await night.type_turn()
    await night.type(night.ann, "fish kick", player="Ben")
    assert "count as they stand" in await night.refusal(night.ann, "fish stop")

    await stop(night, night.ann)

    rows = await board(night)
    assert [(row.place, row.wins, row.sets) for row in rows.values()] == [
        (1, 1, scores[1]),
        (2, 0, scores[0]),
    ]
    assert "Ben wins with" in night.news
    assert "Ben was kicked, but keeps the place" in night.news


async def test_stats_add_up_to_the_game_that_was_played(night):
    assert "has not finished a game" in await night.refusal(night.ann, "fish stats")
    await night.deal(2, **QUICK)
    await night.play_out()
    asks = (await night.finished()).asks
    taken = [ask for ask in asks if ask.got]

    shown = said(await night.type(night.ann, "fish stats", player=night.ben))

    mine = [ask for ask in asks if ask.seat == 1]
    stolen = sum(ask.count for ask in taken if ask.seat == 1)
    lost = sum(ask.count for ask in taken if ask.target == 1)
    from_ann = sum(ask.count for ask in taken if (ask.seat, ask.target) == (1, 0))
    to_ann = sum(ask.count for ask in taken if (ask.seat, ask.target) == (0, 1))
    assert f"{sum(ask.got for ask in mine) / len(mine):.0%} of {len(mine)}" in shown
    assert f"{stolen} stolen, {lost} lost" in shown
    assert f"**Favourite victim:** Ann ({from_ann} card" in shown
    assert f"**Nemesis:** Ann ({to_ann} card" in shown


async def test_a_result_gives_each_player_their_own_review_and_nobody_else_any(night):
    await night.deal(2, choices=["quick"], seed=3)
    await night.play_out()
    result = night.board

    ann, ben, eve = [
        await night.tap(person, result, "Review") for person in (night.ann, night.ben, night.eve)
    ]

    assert all(each.ephemeral for each in (ann, ben, eve))
    assert "sure set" in text(ann).lower()
    assert text(ann) != text(ben)
    assert "sure set" not in text(eve).lower()
    assert text(night.board) == text(result)
