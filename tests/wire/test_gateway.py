"""A gateway that flaps, and Discord's limit on identifies."""

import asyncio
import heapq
from random import Random
from types import SimpleNamespace

import discord as library
import pytest

from bot.config.timings import Backoff
from bot.delivery.transport import gateway
from bot.delivery.transport.gateway import GatewayClient, identify_wait
from tests.wire.clients import connected, running
from tests.wire.crowd import Crowd
from tests.wire.process import Bot, until

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    """Skips the pauses before a retry and between identifies."""
    monkeypatch.setattr(gateway, "_RETRY", Backoff(0, 0))
    monkeypatch.setattr(library.backoff.ExponentialBackoff, "delay", lambda self: 0)
    monkeypatch.setattr(library.Client, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))


def client(kind=GatewayClient, shards=1):
    return kind(intents=library.Intents(guilds=True, guild_messages=True), shard_count=shards)


async def test_discord_py_alone_gives_up_on_a_flapping_gateway(discord):
    async with running(discord, client(library.AutoShardedClient)) as task:
        await until(lambda: discord.sessions)
        await discord.flap(503, "close")

        with pytest.raises(library.gateway.ReconnectWebSocket):
            await asyncio.wait_for(task, 30)


@pytest.mark.parametrize(
    "flaps",
    [
        (503, "close"),
        (503, "drop"),
        ("close", "drop", 503, "invalid session", "close", 503, "drop"),
    ],
)
async def test_every_shard_comes_back_from_a_flapping_gateway(discord, flaps):
    async with connected(discord, client(shards=2)) as bot:
        await until(lambda: len(discord.sessions) == 2)
        for shard, guild in enumerate(discord.guilds):
            back = bot.wait_for("shard_connect", check=shard.__eq__, timeout=30)
            await discord.flap(*flaps, shard=shard)
            await back
            await until(lambda: not any(each.socket.closed for each in discord.sessions.values()))

            arriving = bot.wait_for("interaction", timeout=30)
            await discord.tap(guild, 1, 7, "a")
            assert ((await arriving).guild_id, discord.flaps) == (guild, [])


async def test_a_game_goes_on_after_a_message_that_cannot_be_parsed(bot, discord, stored):
    crowd = await Crowd(discord, stored, 1).deal()
    await crowd.play(1)
    before, session = await crowd.settled(), discord.sessions[0]

    discord.garble(crowd.guild)
    await until(lambda: discord.sessions[0] is not session)

    await crowd.play(2)
    assert (await crowd.settled()).moves >= before.moves + 2
    await crowd.check()


async def test_shards_that_fail_together_connect_again_once_each(discord, caplog):
    async with connected(discord, client(shards=2)) as bot:
        await until(lambda: len(discord.sessions) == 2)
        old = list(discord.sessions.values())

        for guild in discord.guilds:
            discord.garble(guild)
        await until(lambda: discord.identifies == 4 and discord.sessions[1] is not old[1])

        for guild in discord.guilds:
            arriving = bot.wait_for("interaction", timeout=30)
            await discord.tap(guild, 1, 7, "a")
            assert (await arriving).guild_id == guild
        assert (discord.identifies, [each.socket.closed for each in old]) == (4, [True, True])
        assert caplog.text.count("the connection to Discord failed") == 1
        assert "KeyError" in caplog.text


async def test_each_failure_waits_longer_and_closing_ends_the_wait(discord, caplog, monkeypatch):
    monkeypatch.setattr(gateway, "_RETRY", SimpleNamespace(after={1: 0, 2: DAY}.get))
    async with running(discord, bot := client()) as task:
        for _ in range(2):
            await bot.wait_for("shard_connect", timeout=30)
            await until(lambda: discord.sessions and not discord.sessions[0].socket.closed)
            discord.garble(discord.guilds[0])
        await bot.wait_for("shard_disconnect", timeout=30)

        assert f"the next is in {DAY} s" in caplog.text
        assert await bot.application_info(), "requests work meanwhile"
        await bot.close()
        await asyncio.wait_for(task, 30)
    assert discord.identifies == 2


async def test_connecting_again_keeps_within_the_limit(discord):
    async with connected(discord, client()):
        discord.limit_identifies(0, reset_after=1)
        discord.garble(discord.guilds[0])
        await until(lambda: discord.identifies == 2)

    assert discord.identifies_over_the_limit == 0


@pytest.mark.parametrize("code", [4004, 4010, 4011, 4013])
async def test_a_fatal_close_code_still_ends_it(discord, code):
    async with running(discord, client()) as task:
        await until(lambda: discord.sessions)
        await discord.flap(code=code)

        with pytest.raises(library.ConnectionClosed, match=str(code)):
            await asyncio.wait_for(task, 30)


@pytest.mark.parametrize("fault", [None, 404, 503, "drop", "silence", "429 without Via"])
async def test_a_normal_start_does_not_wait_even_if_the_limit_is_unknown(
    discord, fault, caplog, monkeypatch
):
    monkeypatch.setattr(gateway, "_LOOK_UP_SECONDS", 0.2)
    if fault:
        discord.faults.add("GET", "/gateway/bot", fault, times=9)

    async with connected(discord, client()):
        assert ("GET", "/gateway/bot", {}) in discord.requests
        assert "connections to Discord" not in caplog.text


async def test_with_none_left_a_start_and_a_reconnect_wait_for_the_reset(discord, caplog):
    discord.limit_identifies(0, reset_after=1)
    async with connected(discord, client()):
        discord.limit_identifies(0, reset_after=1)
        await discord.flap("invalid session")
        await until(lambda: discord.identifies == 2)

    assert discord.identifies_over_the_limit == 0
    assert caplog.text.count("only 0 of today's 1000 connections") == 2


async def test_the_bot_says_that_it_waits_and_can_be_stopped_meanwhile(discord, tmp_path):
    discord.limit_identifies(10, reset_after=DAY)
    bot = Bot(discord, tmp_path)
    await bot.spawn()
    try:
        await until(lambda: "only 10 of today's 1000 connections" in bot.log, 90)
        assert await asyncio.wait_for(bot.stop(), 30) == 0
    finally:
        await bot.__aexit__()
    assert discord.identifies == 0


@pytest.mark.parametrize(("processes", "each"), [(1, 1), (1, 16), (8, 1), (16, 16), (200, 2)])
def test_a_day_of_crashes_stays_under_the_limit(processes, each):
    """Each process looks, waits, identifies all its shards a moment later, and crashes."""
    rng, remaining, last = Random(0), 1000, 0
    events = [(rng.random(), "look") for _ in range(processes)]
    heapq.heapify(events)
    while (event := heapq.heappop(events))[0] < DAY:
        now, action = event
        if action == "identify":
            remaining, last = remaining - each, now
            heapq.heappush(events, (now + rng.random(), "look"))
        else:
            limits = library.SessionStartLimits(
                total=1000, remaining=remaining, reset_after=(DAY - now) * 1000, max_concurrency=1
            )
            wait = identify_wait(limits, processes * each, starting=True)
            heapq.heappush(events, (now + wait + rng.random(), "identify"))

    assert remaining >= 0
    assert processes * each > 100 or last > DAY * 0.9, "a mended bot would wait for hours"
