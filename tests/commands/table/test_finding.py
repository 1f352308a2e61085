"""A command reaches the game that was meant."""

import pytest

from game.legal import legal_moves
from game.words import cards
from tests.commands.solo.dailies import begin
from tests.commands.solo.playing import as_taught
from tests.support.screens import text
from tests.support.server import said

PRIVATE = pytest.mark.parametrize("command", ["fish solo", "fish learn"])


async def ask_in_own_game(server, person):
    """Types an ask that their private game would take. Returns whether it did."""
    (game,) = server.private_games(person)
    view = game.view_for(person.id)
    rank = as_taught(view).rank if game.mode.coached else legal_moves(view).ranks[0]
    target = 1 + (game.seat_of(person.id) + 1) % 4
    await server.ask(person, f"seat {target} {cards(1, rank)}")
    return server.private_games(person)[0].moves > game.moves


@PRIVATE
async def test_a_seat_in_a_lobby_does_not_hide_a_private_game(server, command):
    await server.open(2)
    await server.type(server.ben, command)

    assert "Your hand" in said(await server.type(server.ben, "hand"))
    assert await ask_in_own_game(server, server.ben)
    question = (await server.type(server.ben, "fish stop")).response
    assert "Stop your" in text(question)
    await server.tap(server.ben, question, "Stop the game")

    assert server.private_games(server.ben) == []
    assert server.table.person(server.ben.id)


async def test_stop_means_a_hosts_lobby_unless_they_have_played_alone_since(server):
    await server.type(server.ann, "fish solo")
    assert "your solo game" in said(await server.type(server.ann, "fish stop"))
    await server.open(2)
    assert "this game" in said(await server.type(server.ann, "fish stop"))

    await server.type(server.ann, "hand")

    assert "your solo game" in said(await server.type(server.ann, "fish stop"))


async def test_stop_means_the_channels_game_to_its_players_and_to_a_moderator(server):
    await server.deal()
    moderator = server.member("Mod", manage_messages=True)

    for person, meant in (server.ben, "this"), (moderator, "this"), (server.eve, "your solo"):
        await server.type(person, "fish solo")
        assert f"Stop {meant} game" in said(await server.type(person, "fish stop"))


async def test_stopping_a_daily_deal_gives_up_the_attempt(server):
    await begin(server, server.ann)
    question = (await server.type(server.ann, "fish stop")).response
    assert "no second attempt" in text(question)

    await server.tap(server.ann, question, "Stop the game")
    await begin(server, server.ann)

    assert server.private_games(server.ann) == []


@pytest.mark.parametrize("how", ["left", "left before a restart", "kicked", "ended"])
async def test_an_ask_meant_for_a_lost_seat_makes_no_move_in_a_solo_game(server, how):
    await server.type(server.ben, "fish solo")
    await server.deal()
    moderator = server.member("Mod", manage_messages=True)
    if how == "kicked":
        await server.type(moderator, "fish kick", player="Ben")
    elif how == "ended":
        question = (await server.type(moderator, "fish stop")).response
        await server.tap(moderator, question, "Stop the game")
    else:
        await server.type(server.ben, "fish leave")
    if "restart" in how:
        await server.restart()
        await server.type(server.ben, "fish games")

    assert not await ask_in_own_game(server, server.ben)

    if "restart" not in how:
        await server.wait(1)
        await server.type(server.ben, "fish solo")
        assert await ask_in_own_game(server, server.ben)
