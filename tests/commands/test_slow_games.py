"""Games with a clock of an hour or more."""

import re

from bot.config.tuning import DAY, HOUR, MINUTE
from tests.support.night import said
from tests.support.screens import text


async def test_the_lobby_stays_open_for_the_length_of_a_turn(night):
    await night.open(choices=[str(DAY)])

    await night.wait(DAY - MINUTE)
    assert "already" in await night.refusal(night.eve, "fish start")
    await night.wait(2 * MINUTE)

    assert night.table is None


async def test_one_reminder_comes_before_a_timeout_and_leaves_the_deadline_alone(night):
    await night.deal(choices=[str(HOUR)])

    await night.wait(44 * MINUTE)
    assert night.pings() == [[night.ann.id]]
    await night.wait(2 * MINUTE)
    assert night.call.content == f"⏰ {night.ann.mention}, your time is nearly up in Backstab Fish!"
    await night.restart()
    await night.wait(13 * MINUTE)
    assert (night.pings(), night.table.step) == ([[night.ann.id]] * 2, 0)
    await night.wait(HOUR)

    assert "Ann ran out of time" in "\n".join(await night.history())


async def test_the_next_turn_has_its_own_reminder_and_the_clock_runs_through_it(night):
    await night.deal(choices=[str(HOUR)])
    await night.wait(46 * MINUTE)
    await night.ask(night.ann, "Cy 1 two")
    assert "your turn" in night.call.content

    await night.wait(59 * MINUTE)
    assert night.pings()[2:] == [[night.cy.id]] * 2
    await night.wait(2 * MINUTE)

    assert len(night.table.public.asks) == 2


async def test_a_short_clock_has_no_reminder(night):
    await night.deal()

    await night.wait(119)

    assert night.pings() == [[night.ann.id]]


async def test_a_dm_names_the_game_what_happened_the_deadline_and_the_way_there(night):
    await night.set_to(night.cy, "on")
    await night.deal(choices=[str(DAY)])

    await night.ask(night.ann, "Cy 1 two")

    (message,) = map(text, night.cy.user.dm_channel.history())
    assert f"against Ann, Ben and Di, in <#{night.channel.id}>" in message
    assert "took **1 two** from you" in message
    deadline = int(re.search(r"Play by <t:(\d+)", message)[1])
    assert abs(deadline - night.options.clock.unix() - DAY) < 5
    assert f"/channels/{night.guild.id}/{night.channel.id}/{night.board.id}" in message


async def test_the_games_that_wait_for_someone_are_listed_first_by_deadline(night):
    channels = {}
    for name, clock in ("theirs", HOUR), ("later", DAY), ("sooner", HOUR):
        night.channel = channels[name] = night.guild.create_text_channel(name)
        await night.deal(choices=[str(clock)])
        if name == "theirs":
            await night.ask(night.ann, "Cy 1 two")

    listed = re.findall(r"<#(\d+)>", said(await night.type(night.ann, "fish games")))

    assert listed == [str(channels[name].id) for name in ("sooner", "later", "theirs")]
