"""A whole night in real time, with the bot's own pacing and Discord's limits enforced."""

import pytest

from tests.nights.wire import WireNight
from tests.support.server import sqlite_url
from tests.wire.crowd import Stored
from tests.wire.loopback import Loopback
from tests.wire.process import Bot


@pytest.mark.timeout(1800)
async def test_a_night_of_a_hundred_is_never_told_to_slow_down(tmp_path, request):
    if not request.config.getoption("--long"):
        pytest.skip("it takes minutes of real time: add --long")
    # Time is called well before the cards run out, and each table plays until then.
    tuning = {"night_round": 90, "night_break": 2, "night_shortest_round": 10, "save_delivery": 0}
    async with (
        Loopback() as discord,
        Stored(sqlite_url(tmp_path / "backstab-fish.db")) as stored,
        Bot(discord, tmp_path, tuning) as bot,
    ):
        discord.limits.enforced = True
        night = WireNight(discord, stored, people=100, rounds=1, thinking=5)

        await night.play()

        assert discord.limits.refused == 0
        await night.check()
        assert "Traceback" not in bot.log
        print(f"{len(discord.channel_requests)} requests, none refused")
