"""A game by post and its thread. The bank of time is in tests/tables."""

import discord
import pytest

from bot.config.timings import HOUR, Backoff
from bot.display.taps import Action
from tests.support.screens import kind, text
from tests.support.server import said
from tests.support.tables import play_out
from tests.wire.launch import tuned

THREADS = "/channels/*/messages/*/threads"


def enter_the_thread(server):
    (server.channel,) = server.channel.threads


def chosen_game(server):
    return next(line for line in server.news.splitlines() if ": about " in line).replace("*", "")


async def choose(server, value):
    await server.choose(server.ann, await server.tap(server.ann, server.board, "Options"), value)


async def test_the_game_moves_to_a_thread_and_frees_the_channel(server):
    server.stack()
    await server.type(server.ann, "fish start", **{"with": server.eve.mention})
    for each in server.people[1:4]:
        await server.tap(each, server.board, "Join")
    await choose(server, "post")
    assert chosen_game(server) == "Full game: about 2 days"
    picker = await server.tap(server.ann, server.board, Action.INVITE)

    await server.tap(server.ann, server.board, "Deal")

    (thread,) = server.channel.threads
    assert (server.table, server.showing("table", "call"), server.panels(server.ben)) == (
        None,
        [],
        [],
    )
    assert not any(server.eve.mention in text(each) for each in server.public)
    assert f"<#{thread.id}>" in said(await server.ann.select(picker, [server.eve]))
    assert f"<#{thread.id}>" in said(await server.type(server.ben, "hand"))
    assert kind((await server.type(server.eve, "fish start")).response) == "lobby"
    enter_the_thread(server)
    assert server.pings()[1:] == [[each.id for each in server.people[:4]], [server.ann.id]]
    await server.tap_turn()
    assert len(server.table.public.asks) == 1


async def test_a_night_s_sleep_and_a_restart_cost_no_turn(server):
    await server.deal(choices=["post"])
    enter_the_thread(server)
    await server.wait(9 * HOUR)
    await server.restart(downtime=24 * HOUR)
    assert (server.table.moves, len(server.pings())) == (0, 2)

    await server.ask(server.ann, "Cy 1 two")
    await server.restart()
    await server.ask(server.cy, "Ann 1 six")

    await server.wait(8.9 * HOUR)
    assert "nearly up" in server.ping.content
    await server.wait(0.2 * HOUR)
    assert "Ann ran out of time" in "\n".join(await server.history())


async def test_a_restart_before_the_thread_is_made_makes_one_and_uses_no_time(server):
    await server.restart(timings=tuned(server.options.timings, retry_outage=Backoff(60, 60)))
    server.env.inject_error("POST", THREADS, status=503)
    await server.deal(choices=["post"])
    assert (server.channel.threads, server.showing("table")) == ([], [])
    assert "a thread of its own" in said(await server.type(server.ben, "fish table"))

    await server.restart(downtime=HOUR)

    enter_the_thread(server)
    assert [kind(each) for each in server.public] == [None, "table", "call"]


async def test_an_archived_thread_is_opened_by_a_new_post(server):
    await server.deal(choices=["post"])
    enter_the_thread(server)
    thread, old = server.env.bot.get_channel(server.channel.id), server.board
    assert thread.auto_archive_duration == 7 * 24 * 60
    # The simulator would let an archived thread's messages be edited.
    server.env.inject_error("PATCH", f"*/messages/{old.id}", status=400, code=50083, times=None)
    await thread.edit(archived=True)

    await server.restart()
    assert server.board.id == old.id, "a restart is not news"
    await server.wait(11 * HOUR)
    assert server.board.id != old.id
    assert "nearly up" in server.ping.content
    await server.tap_turn()

    assert len(server.table.public.asks) == 1


@pytest.mark.parametrize("right", ["create_public_threads", "send_messages_in_threads"])
async def test_without_threads_the_lobby_says_so_and_the_game_stays(server, right):
    denied = {server.guild.default_role: discord.PermissionOverwrite(**{right: False})}
    server.channel = server.guild.create_text_channel("plain", overwrites=denied)
    await server.open(choices=["post"])
    assert "can't make a thread" in server.news

    await server.tap(server.ann, server.board, Action.DEAL)

    assert (server.channel.threads, bool(server.ping), server.table.setup.by_post) == (
        [],
        True,
        True,
    )


async def test_a_thread_that_is_refused_leaves_the_game_in_the_channel(server):
    server.env.inject_error("POST", THREADS, status=403, code=50013)

    await server.deal(choices=["post"])

    assert any("the game is in this channel" in text(each) for each in server.public)
    assert server.ping


async def test_the_result_and_the_rematch_stay_in_the_thread(server):
    await server.deal(1, ["quick", "post"], seed=1)
    channel = server.channel
    enter_the_thread(server)
    await server.as_the_bot(server.tables.change(server.table, play_out))

    await server.tap(server.ann, server.board, Action.REMATCH)

    assert (len(channel.threads), server.table.setup.by_post, bool(server.ping)) == (1, True, True)


async def test_the_estimate_follows_the_seats_and_the_clock_and_by_post_can_be_undone(server):
    await server.open(2)
    assert chosen_game(server) == "Full game: about 20 min"
    await choose(server, "28800")
    assert chosen_game(server) == "Full game: about 4 days"

    for each in "post", "quick", "120":
        await choose(server, each)

    assert chosen_game(server) == "Quick game: about 10 min"
