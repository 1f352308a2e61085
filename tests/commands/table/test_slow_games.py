"""Games with a clock of an hour or more."""

import re

from bot.config.timings import DAY, HOUR, MINUTE
from tests.support.screens import text
from tests.support.server import said


async def test_the_lobby_stays_open_for_the_length_of_a_turn(server):
    await server.open(choices=[str(DAY)])

    await server.wait(DAY - MINUTE)
    assert "already" in await server.refusal(server.eve, "fish start")
    await server.wait(2 * MINUTE)

    assert server.table is None


async def test_one_reminder_comes_before_a_timeout_and_leaves_the_deadline_alone(server):
    await server.deal(choices=[str(HOUR)])

    await server.wait(44 * MINUTE)
    assert server.pings() == [[server.ann.id]]
    await server.wait(2 * MINUTE)
    assert (
        server.ping.content == f"⏰ {server.ann.mention}, your time is nearly up in Backstab Fish!"
    )
    await server.restart()
    await server.wait(13 * MINUTE)
    assert (server.pings(), server.table.moves) == ([[server.ann.id]] * 2, 0)
    await server.wait(HOUR)

    assert "Ann ran out of time" in "\n".join(await server.history())


async def test_the_next_turn_has_its_own_reminder_and_the_clock_runs_through_it(server):
    await server.deal(choices=[str(HOUR)])
    await server.wait(46 * MINUTE)
    await server.ask(server.ann, "Cy 1 two")
    assert "your turn" in server.ping.content

    await server.wait(59 * MINUTE)
    assert server.pings()[2:] == [[server.cy.id]] * 2
    await server.wait(2 * MINUTE)

    assert len(server.table.public.asks) == 2


async def test_a_short_clock_has_no_reminder(server):
    await server.deal()

    await server.wait(119)

    assert server.pings() == [[server.ann.id]]


async def test_a_dm_names_the_game_what_happened_the_deadline_and_the_way_there(server):
    await server.set_to(server.cy, "on")
    await server.deal(choices=[str(DAY)])

    await server.ask(server.ann, "Cy 1 two")

    (message,) = map(text, server.cy.user.dm_channel.history())
    assert f"against Ann, Ben and Di, in <#{server.channel.id}>" in message
    assert "took 1 two from you" in message
    deadline = int(re.search(r"Play by <t:(\d+)", message)[1])
    assert abs(deadline - server.options.clock.unix() - DAY) < 5
    assert f"/channels/{server.guild.id}/{server.channel.id}/{server.board.id}" in message


async def test_the_games_that_wait_for_someone_are_listed_first_by_deadline(server):
    channels = {}
    for name, clock in ("theirs", HOUR), ("later", DAY), ("sooner", HOUR):
        server.channel = channels[name] = server.guild.create_text_channel(name)
        await server.deal(choices=[str(clock)])
        if name == "theirs":
            await server.ask(server.ann, "Cy 1 two")

    listed = re.findall(r"<#(\d+)>", said(await server.type(server.ann, "fish games")))

    assert listed == [str(channels[name].id) for name in ("sooner", "later", "theirs")]
