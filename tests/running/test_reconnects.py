"""A reconnect is not news, and neither it nor a crash makes the bot forget anything."""

import re

import pytest

from bot.app import build
from bot.config.timings import DAY, HOUR, MINUTE
from tests.support.screens import raw_text


async def reconnect(server, gap=1, how="resumed"):
    bot = server.env.bot
    await server.as_the_bot(bot.on_shard_disconnect(0))
    await server.wait(gap)
    await server.as_the_bot(getattr(bot, f"on_shard_{how}")(0))


async def crash(server, downtime):
    async def killed():
        """Takes the place of the saves that a clean stop makes."""

    server.tables.close = server.env.bot.services.messages.close = killed
    await server.restart(downtime=downtime)


def methods_since(server, seen):
    requests = server.env.http_requests[seen:]
    return [each.method for each in requests if each.path.startswith("/channels/")]


@pytest.mark.parametrize(
    ("gap", "how", "requests"),
    [(1, "resumed", []), (MINUTE, "resumed", ["PATCH"] * 2), (1, "connect", ["PATCH"] * 2)],
)
async def test_an_idle_table_and_sign_up_stay_where_they_are(server, gap, how, requests):
    await server.deal(choices=["post"])
    (thread,) = server.channel.threads
    await server.type(server.member("Mo", manage_events=True), "fish night", starts_in=7 * 1440)
    await server.wait(HOUR)
    for _ in range(6):
        await server.bystander.send(thread, "any news?")
    seen = len(server.env.http_requests)

    await reconnect(server, gap, how)
    await server.wait(2 * MINUTE)

    assert methods_since(server, seen) == requests


async def test_after_a_long_gap_the_countdown_is_put_right(server):
    await server.deal()

    def runs_out():
        return int(re.search(r"<t:(\d+):R>", raw_text(server.board))[1])

    before = runs_out()
    await reconnect(server, gap=5 * MINUTE)

    assert runs_out() - before == pytest.approx(5 * MINUTE, abs=1)


async def test_a_lobby_that_was_deleted_while_the_bot_was_down_comes_back(server):
    await server.open(2)
    lobby = server.board
    await server.env.bot.close()
    server.env.backend.delete_message(server.channel.id, lobby.id)

    await server.env.restart_bot(build(server.database, server.options))

    assert len(server.showing("lobby")) == 1


@pytest.mark.parametrize("interruption", [reconnect, crash])
async def test_a_channel_that_refuses_the_bot_is_given_up_after_a_day(server, interruption):
    await server.deal()
    path = f"/channels/{server.channel.id}/*"
    server.env.inject_error("*", path, status=403, code=50001, times=None)

    still_open = []
    for _ in range(3):
        await server.wait(DAY * 0.4)
        still_open.append(len(server.tables))
        await interruption(server, 1)

    assert still_open == [1, 1, 0]


async def test_a_game_by_post_keeps_its_time_through_unclean_stops(server):
    await server.deal(choices=["post"])
    (server.channel,) = server.channel.threads

    await server.wait(8 * HOUR)
    await crash(server, downtime=16 * HOUR)

    assert server.table.moves == 0
    assert 7 * HOUR <= server.table.now - server.table.since <= 8 * HOUR + 1
    await server.wait(7 * HOUR)
    assert server.table.moves > 0


async def test_a_solo_game_outlives_the_server_in_which_it_began(server):
    await server.type(server.ann, "fish solo")
    (begun,) = server.private_games(server.ann)
    other = server.env.create_guild("Another server")
    channel, ann = other.create_text_channel("fish"), other.add_member(server.ann.user)

    with server.env._bot_scope():
        server.env.backend.remove_guild(server.guild.id)
    await server.wait(5)
    await ann.slash(channel, "fish solo")

    assert [each.id for each in server.private_games(ann)] == [begun.id]
