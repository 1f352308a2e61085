"""A gateway that dies without a word is nobody's turn."""

import asyncio
from dataclasses import replace

import pytest

from tests.wire.clients import serving
from tests.wire.crowd import Crowd
from tests.wire.process import until

QUICK_TO_NOTICE = {"connection": {"heartbeat_timeout": 2}, "between_heartbeats": 1.5, "pulse": 0.05}


async def seated(discord, stored, url, turn_seconds):
    def timed(table):
        return table._replace(setup=replace(table.setup, turn_seconds=turn_seconds))

    discord.heartbeat = 0.3
    return await Crowd(discord, stored, 1).sit_at(url, change=timed)


@pytest.mark.parametrize("turn_seconds", [1, 60], ids=["past the deadline", "short of it"])
async def test_the_silence_is_given_back_and_no_stand_in_plays(discord, stored, url, turn_seconds):
    crowd = await seated(discord, stored, url, turn_seconds)
    async with serving(discord, url, **QUICK_TO_NOTICE) as bot:
        tables = bot.services.tables
        await until(lambda: bot.gateway.connected and bot.latency < 10)
        await asyncio.sleep(0.1)
        before = tables.at(1)

        discord.accepts_resume.clear()
        discord.fall_silent()
        await until(lambda: not bot.gateway.connected)

        after = tables.at(1)
        assert (after.moves, after.events) == (before.moves, before.events)
        assert after.now - after.since < 1
        discord.accepts_resume.set()
        await until(lambda: discord.resumes)
        if turn_seconds == 1:
            await until(lambda: crowd.has_moved_on(before))


async def test_if_discord_ignores_the_look_up_a_heartbeat_shows_that_it_is_alive(
    discord, stored, url
):
    crowd, discord.answers_look_ups = await seated(discord, stored, url, 1), False
    before = await crowd.table()

    async with serving(discord, url, **QUICK_TO_NOTICE):
        await until(lambda: crowd.has_moved_on(before), 20)


async def test_a_live_gateway_delays_no_time_out_until_its_next_heartbeat(discord, stored, url):
    crowd = await seated(discord, stored, url, 3)
    before, discord.heartbeat = await crowd.table(), 41.25

    async with serving(discord, url, pulse=0.05):
        await until(lambda: crowd.has_moved_on(before), 20)
