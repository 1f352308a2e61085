"""What each way of ending counts for. Ratings and wins are read back as players see them."""

import pytest

from bot.config.timings import DAY, MINUTE
from bot.display.taps import Action
from bot.storage.queries import standings
from bot.storage.queries.solo import has_finished_a_game
from bot.tables.choices import Setup
from game.record import replay
from tests.standings.test_verdicts import between_friends, without_ben
from tests.support.screens import alt_texts, buttons, text
from tests.support.server import said
from tests.support.tables import miss_turn, play_out, take_turn
from tests.wire.launch import tuned

QUICK = {"choices": ["quick"], "seed": 1}
OUT_OF_TIME = Setup(time_limit=1)


async def board(server):
    page = await standings.leaderboard(server.database, server.guild.id, 0, "all", 0, 0)
    return {row.name: row for row in page.rows}


async def finish(server, how=play_out):
    """The rest of the game is made as one change, which is quicker than a command a turn."""

    def finished(table):
        return how(table)._replace(unix_time=table.unix_time)

    await server.as_the_bot(server.tables.change(server.table, finished))


async def stop(server, person):
    question = (await server.type(person, "fish stop")).response
    await server.tap(person, question, Action.STOP)


async def test_a_game_played_out_counts_everything(server):
    await server.deal(3, **QUICK)
    await server.play_out()

    rows = await board(server)
    assert set(rows) == {"Ann", "Ben", "Cy"}
    for name, row in rows.items():
        gain = row.merit - 1000
        moved = f"{'up' if gain > 0 else 'down'} {abs(gain)}" if gain else "unchanged"
        assert (
            f"Rating {row.merit}, {moved}" in server.news.split(f"**{name}** · {row.sets} set")[1]
        )
        assert (row.games, row.wins) == (1, name in server.news.split("🏆")[1].split("!")[0])
    by_sets = sorted(rows.values(), key=lambda row: row.sets)
    assert by_sets[0].merit < by_sets[-1].merit
    assert alt_texts(server.board)[0].startswith("The score race")
    assert len(server.tables) == 0


async def test_a_fifty_turn_end_with_cards_in_the_pile_counts_for_nothing(server):
    await server.deal()
    while server.table:
        await server.ask(server.mover, f"{'Ben' if server.mover is server.ann else 'Ann'} 1 ace")

    assert "counts for nothing" in server.news
    assert await board(server) == {}
    assert (await server.type(server.ann, "fish record")).response.attachments


async def test_most_of_the_people_present_can_stop_a_game(server):
    await server.deal()
    await stop(server, server.ann)
    assert "vote is in" in await server.refusal(server.ann, "fish stop")
    await server.tap(server.ben, server.board, "Vote to stop", "Vote to stop")
    assert "1 more vote stops the game" in server.news

    await stop(server, server.cy)

    assert (server.table, await board(server)) == (None, {})


async def test_a_stopped_game_shows_its_scores_history_and_rematch_and_counts_nowhere(server):
    await server.deal(1, **QUICK)
    while not (scores := server.table.public.scores)[0]:
        await server.type_turn()

    await stop(server, server.ann)

    result = server.board
    assert "The game was stopped. It counts for nothing." in text(result)
    assert f"**Ann** · {scores[0]} set" in text(result)
    assert buttons(result) == ["Rematch", "History"]
    assert "was stopped" in text(await server.tap(server.eve, result, "History"))
    assert not replay(await server.record()).state.finish
    assert await board(server) == {}
    assert "has not finished a game" in await server.refusal(server.ann, "fish stats")
    assert "no game to review" in await server.refusal(server.ann, "fish review")
    assert not await has_finished_a_game(server.database, server.ann.id)
    await server.tap(server.ann, result, "Rematch")
    assert server.table.dealt


async def test_the_only_person_can_stop_or_think_again(server):
    await server.deal(1)
    question = (await server.type(server.ann, "fish stop")).response
    assert "Back to the game" in buttons(await server.tap(server.ann, question, "Cancel"))
    assert server.table

    await stop(server, server.ann)

    assert server.table is None


async def test_a_moderator_can_stop_a_game_only_from_outside_it(server):
    player, outsider = (server.member(name, manage_messages=True) for name in ("Mo", "Max"))
    await server.deal([server.ann, server.ben, server.cy, player])
    assert "Only the players" in await server.refusal(server.eve, "fish stop")

    await stop(server, player)
    await server.type(player, "fish leave")
    assert "no say" in await server.refusal(player, "fish stop")
    await stop(server, outsider)

    assert (server.table, await board(server)) == (None, {})


async def test_an_abandoned_game_counts_for_nothing(server):
    await server.restart(timings=tuned(server.options.timings, sweep=DAY))
    await server.deal(2, **QUICK)

    await server.wait(4 * DAY)

    assert (server.table, await board(server)) == (None, {})


async def lead(server):
    """Plays until someone is well ahead, and returns them."""
    while max(scores := server.table.public.scores) < sorted(scores)[-2] + 2:
        await server.type_turn()
    return server.people[scores.index(max(scores))]


@pytest.mark.parametrize("returns", [False, True])
async def test_a_leaver_comes_last_however_well_their_seat_does(server, returns):
    await server.deal(4, seed=1)
    leader = await lead(server)
    name = server.table.person(leader.id).name
    await server.type(leader, "fish leave")
    if returns:
        moves, seat = server.table.moves, server.people.index(leader)
        while all(move.seat != seat for move in server.table.public.played(moves)):
            await server.type_turn()
        await server.type(leader, "fish join")
    await finish(server)

    row = (await board(server))[name]
    assert (row.place, row.wins, row.games) == (4, 0, 1)
    assert f"{name} left, so counts as last, with {row.sets} set" in server.news
    assert f"{name} wins" not in server.news


async def test_someone_whose_stand_in_played_over_a_third_comes_last(server):
    await server.deal(4, **QUICK)
    while server.table:
        await (server.miss_turn() if server.mover is server.ben else server.type_turn())

    assert (await board(server))["Ben"].place == 4
    assert "Ben counts as last, with no win: stand-ins" in server.news


async def test_the_last_panel_names_the_winner_as_the_result_does(server):
    await server.deal()
    await server.ask(server.ann, "Ben 2 aces")
    await server.type(server.ann, "lay")
    await server.type(server.ann, "fish leave")
    await server.type(server.eve, "fish join")
    await finish(server, lambda table: take_turn(table._replace(setup=OUT_OF_TIME, played=1)))

    for message in (server.board, server.latest(server.ben)):
        assert "Eve's seat wins" in text(message)


async def test_a_latecomer_gets_nothing_and_the_result_says_so(server):
    await server.deal(3, **QUICK)
    await server.type(server.eve, "fish join")
    await finish(server)

    assert set(await board(server)) == {"Ann", "Ben", "Cy"}
    assert "**Eve's seat**" in server.news
    assert "Eve took over a seat, so this game does not count" in server.news


async def test_a_leader_who_is_kicked_wins_nothing_when_the_game_is_stopped(server):
    await server.deal(2, seed=1)
    while server.table.public.leaders != [1] or server.mover is not server.ben:
        await server.type_turn()
    await server.miss_turn()
    await server.type(server.ann, "fish kick", player="Ben")
    assert "You were kicked" in await server.refusal(server.ben, "fish stop")
    assert "count for nothing" in await server.refusal(server.ann, "fish stop")

    await stop(server, server.ann)

    assert await board(server) == {}
    assert "No winner" in server.news


@pytest.mark.parametrize("sight", ["none", "with the deal", "Play", "suggestions"])
async def test_a_game_counts_for_someone_who_never_moved_only_if_they_saw_their_hand(server, sight):
    server.stack(seed=1)
    lobby = await server.open(3, ["quick"])
    if sight != "with the deal":
        await server.wait(15 * MINUTE)
    await server.tap(server.ann, lobby, Action.DEAL)
    assert bool(server.panels(server.ben)) == (sight == "with the deal")
    if sight == "Play":
        await server.play(server.ben)
    elif sight == "suggestions":
        while server.mover is not server.ben:
            await server.type_turn()
        assert await server.ben.autocomplete(server.channel, "ask", "request", "")
    await server.restart()

    await finish(server, without_ben)

    rows = await board(server)
    if sight == "none":
        assert set(rows) == {"Ann", "Cy"}
        assert "Ben never came" in server.news and "**Ben's stand" in server.news
    else:
        assert rows["Ben"].merit < 1000


async def test_stats_add_up_to_the_game_that_was_played(server):
    assert "has not finished a game" in await server.refusal(server.ann, "fish stats")
    await server.deal(2, **QUICK)
    await finish(server)
    asks = (await server.finished()).asks
    taken = [ask for ask in asks if ask.got]

    shown = said(await server.type(server.ann, "fish stats", player=server.ben))

    mine = [ask for ask in asks if ask.seat == 1]
    stolen = sum(ask.count for ask in taken if ask.seat == 1)
    lost = sum(ask.count for ask in taken if ask.target == 1)
    from_ann = sum(ask.count for ask in taken if (ask.seat, ask.target) == (1, 0))
    to_ann = sum(ask.count for ask in taken if (ask.seat, ask.target) == (0, 1))
    assert f"{sum(ask.got for ask in mine) / len(mine):.0%} of {len(mine)}" in shown
    assert f"{stolen} stolen, {lost} lost" in shown
    assert f"**Took most from:** Ann ({from_ann} card" in shown
    assert f"**Lost most to:** Ann ({to_ann} card" in shown


async def test_a_result_gives_each_player_their_own_review_and_nobody_else_any(server):
    await server.deal(2, choices=["quick"], seed=3)
    await finish(server)
    result = server.board

    ann, ben, eve = [
        await server.tap(person, result, "Review")
        for person in (server.ann, server.ben, server.eve)
    ]

    assert all(each.ephemeral for each in (ann, ben, eve))
    assert "sure set" in text(ann).lower()
    assert text(ann) != text(ben)
    assert "sure set" not in text(eve).lower()
    assert text(server.board) == text(result)


async def test_the_one_who_played_stands_above_one_who_only_looked_on_every_board(server):
    await server.deal(2, **QUICK)
    await finish(server, without_ben)

    for period in ("all", "month", "week"):
        shown = said(await server.type(server.cy, "fish leaderboard", period=period))

        assert shown.index("Ann") < shown.index("Ben")
        assert "Solo" not in shown
        assert shown.splitlines()[-2].endswith("0 sets")


async def test_the_result_says_who_was_shut_out(server):
    await server.deal(4, **QUICK)
    await finish(server, between_friends)

    rows = await board(server)
    assert (rows["Cy"].merit, rows["Di"].merit) == (1000, 1000)
    assert "Cy was shut out, so loses no rating" in server.news


async def test_a_game_left_to_stand_ins_has_no_winner(server):
    await server.deal(4, choices=["quick"], seed=1)
    await finish(server, lambda table: miss_turn(table._replace(setup=OUT_OF_TIME)))

    assert "No winner" in server.news and "counts for nothing" in server.news
    assert await board(server) == {}


@pytest.mark.parametrize("leaver_returns", [False, True])
async def test_a_rematch_has_the_same_people_and_the_same_host(server, leaver_returns):
    await server.deal(4, **QUICK)
    await server.type(server.di, "fish leave")
    await finish(server)
    result = server.board

    for person in [server.ben, *[server.di] * leaver_returns, server.cy, server.ann]:
        await server.tap(person, result, Action.REMATCH)

    table = server.table
    assert (table.host, len(table.players), bool(table.dealt)) == (server.ann.id, 4, True)
    assert len(table.people) == 3 + leaver_returns


async def test_a_rematch_can_be_dealt_without_a_host_who_has_gone_home(server):
    await server.deal(3, **QUICK)
    await finish(server)

    lobby = await server.tap(server.cy, server.board, Action.REMATCH)
    await server.tap(server.cy, lobby, Action.DEAL)

    assert (server.table.host, len(server.table.players)) == (server.cy.id, 4)
