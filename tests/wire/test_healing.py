"""Discord slows down, fails or loses a message, and the bot puts things right by itself."""

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from types import SimpleNamespace

import pytest

from bot.config.timings import Backoff
from bot.display.taps import Action
from bot.monitoring.health import Health
from bot.tables.choices import Preferences
from game.computer.memory import normal_ask
from tests.support import screens
from tests.wire.clients import serving
from tests.wire.crowd import Crowd, command_data, typed
from tests.wire.faults import Fault
from tests.wire.process import until
from tests.wire.rate_limits import slow_down

IMPATIENT = {"request_timeout": 0.5, "retry_outage": Backoff(0.1, 0.1)}
MANAGE_EVENTS = 1 << 33


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(10 if metafunc.config.getoption("--long") else 1))


@pytest.mark.parametrize("first_to_meet_it", ["an edit", "a name look-up", "a DM"])
@pytest.mark.parametrize("how", ["global 429", "429 without Via"])
async def test_a_limit_on_the_whole_bot_is_waited_out_and_play_goes_on(
    discord, stored, url, how, first_to_meet_it
):
    def with_dms(table):
        by_dm = Preferences("lay", dm_channel_id=9)
        return table._replace(players=tuple(replace(p, preferences=by_dm) for p in table.players))

    crowd = await Crowd(discord, stored, 1).sit_at(url, change=with_dms)
    other = await Crowd(discord, stored, 2, guild=discord.guilds[1]).sit_at(url)
    route = {"an edit": ("PATCH", "/channels/1/"), "a name look-up": ("GET", "/members/")}
    # The wait outlasts every time limit that the bot has.
    async with serving(discord, url, **IMPATIENT, name_timeout=0.1):
        mover = (await crowd.settled()).person_to_move.id
        await other.settled()
        discord.faults.add(*route.get(first_to_meet_it, ("POST", "/channels/9/")), how, seconds=1)
        if first_to_meet_it == "a name look-up":
            await (await crowd.type(mover, "ask", request="Nobody 1 ace")).answer()
        else:
            await crowd.play(1)
        await until(lambda: discord.faults.struck)
        await asyncio.sleep(0.2)
        limited_at, dms = discord.faults.struck[0].at, len(discord.channels[9])

        await other.play(1)
        await other.settled()

        assert other.heard[-1].at > limited_at + 1
        # A timer can fire a tick of the clock early, which is 16 ms on Windows.
        over = 1 - time.get_clock_info("monotonic").resolution
        assert not [at for at in discord.channel_requests if 0.5 < at - limited_at < over]
        await crowd.settled()
        await crowd.play(1)
        await until(lambda: len(discord.channels[9]) > dms)
        for each in crowd, other:
            await each.settled()
            await each.check()


async def test_a_limit_on_one_channel_holds_up_no_other(discord, stored, url, caplog):
    limited = await Crowd(discord, stored, 1).sit_at(url)
    other = await Crowd(discord, stored, 2, guild=discord.guilds[1]).sit_at(url)
    async with serving(discord, url):
        for crowd in (limited, other):
            await crowd.settled()

        # discord.py waits as the body says five times, and then raises. The header says 10 minutes.
        async def respond(request):
            response = slow_down(0.01, "shared")
            response.headers["Retry-After"] = "600"
            return response

        fault = SimpleNamespace(after=False, respond=respond)
        discord.faults.rules.append(lambda call: call.path.startswith("/channels/1/") and fault)
        await limited.move()
        await until(lambda: "HTTP 429" in caplog.text)

        await other.play(1)
        await other.settled()
        await other.check()


@pytest.mark.parametrize("how", [503, "drop", "silence"])
async def test_a_failed_edit_of_a_solo_panel_is_tried_again(discord, stored, url, how):
    crowd = Crowd(discord, stored, 1, people=1)
    (user,) = crowd.people
    async with serving(discord, url, **IMPATIENT, computers_pause=0.05) as bot:
        crowd.id = int((await crowd.type(user, "fish solo", level="easy")).payload["id"])

        def awaits_them():
            table = bot.services.tables.peek(crowd.id)
            choices = [screens.taps(m.body, Action.CHOOSE) for m in discord.showing(1, user)]
            return table and any(c and c[0].move_number == table.moves for c in choices) and table

        table = await until(awaits_them)
        discord.faults.add("PATCH", "/webhooks/", how)
        while not discord.faults.struck:
            ask = normal_ask(table.view_for(user), crowd.rng)
            await (await crowd.type(user, "ask", request=typed(table, ask))).answer()
            before, table = table, await until(awaits_them, 15)
            assert table.moves > before.moves


async def test_a_slow_delete_holds_up_no_ping(discord, stored, url):
    crowd = await Crowd(discord, stored, 1).sit_at(url)
    async with serving(discord, url):
        await crowd.settled()
        discord.faults.add("DELETE", "/channels/", 429, seconds=600)
        (stuck,) = crowd.showing("call")

        for _ in range(4):
            ping_number = (await crowd.table()).ping_number
            await (await crowd.send(await crowd.table())).answer()
            table = await until(partial(crowd.pinged, after=ping_number), 10)

        assert (stuck.id in discord.messages, len(discord.faults.struck)) == (True, 1)
        assert crowd.showing("call")[-1].pings == [table.person_to_move.id]


async def test_a_ping_whose_answer_was_lost_is_not_taken_for_the_next(discord, stored, url):
    crowd = await Crowd(discord, stored, 1).sit_at(url)
    async with serving(discord, url, retry_outage=Backoff(0.1, 0.1)):
        table = await crowd.settled()
        discord.faults.add("GET", "/channels/", 503, times=inf)
        for how in (503, "silence"):
            discord.faults.add("POST", "/channels/", how, after=True)
            await (await crowd.send(table)).answer()
            table = await until(partial(crowd.pinged, after=table.ping_number))
        lost, current = crowd.showing("call")[-2:]

        discord.faults.clear()

        await until(lambda: not {lost.id, current.id} <= discord.messages.keys())
        assert current.id in discord.messages


@pytest.mark.parametrize("command", ["start", "night"])
async def test_a_deleted_lobby_or_sign_up_comes_back_and_works(bot, discord, command):
    guild = discord.guilds[0]
    opening = await discord.interact(guild, 1, 7, 2, command_data(f"fish {command}"), MANAGE_EVENTS)
    await opening.answer()
    (first,) = await until(lambda: discord.showing(1))
    await asyncio.sleep(0.1)

    await discord.delete(1, first.id)

    (second,) = await until(lambda: discord.showing(1))
    assert second.content == first.content
    await discord.tap(guild, 1, 8, second.buttons["Join"], second)
    await until(lambda: "P8" in discord.messages[second.id].content)
    assert len(discord.showing(1)) == 1


async def test_health_fails_only_while_news_waits_and_the_log_says_why(
    discord, stored, url, caplog
):
    crowd = await Crowd(discord, stored, 1).sit_at(url)
    async with serving(discord, url, **IMPATIENT, stuck=0.5) as bot:
        health = Health(bot)

        async def is_delivering(expected=True):
            return (await health.parts())["delivery"] == expected

        await crowd.settled()
        discord.faults.rules.append(lambda call: None if call.token else Fault(503))
        await asyncio.sleep(0.6)
        assert await is_delivering(), "it has nothing to say"

        await crowd.play(1)
        await until(partial(is_delivering, False))
        assert "nothing has reached Discord" in caplog.text

        discord.faults.clear()
        await crowd.settled()
        assert await is_delivering()


async def test_a_lobby_in_a_private_thread_is_refused_until_the_bot_is_added(bot, discord, stored):
    crowd = Crowd(discord, stored, 9)
    discord.private_threads[9] = False

    refusal = await crowd.open()

    assert (refusal.private, "<@1>" in refusal.content, await crowd.table()) == (True, True, None)
    discord.private_threads[9] = True
    assert (await crowd.open()).kind == "lobby"


async def test_a_sync_that_an_activity_rules_out_is_named_and_not_repeated(
    discord, stored, url, caplog
):
    discord.has_activity = True
    async with serving(discord, url, retry_refusal=Backoff(0.01, 0.01)):
        await until(lambda: "Switch Activities off" in caplog.text)
        await asyncio.sleep(0.2)
        assert (await Crowd(discord, stored, 1).open()).kind == "lobby"

    assert [method for method, _, _ in discord.requests].count("PUT") == 1


async def test_a_game_with_a_fault_on_one_request_in_ten_ends_with_every_turn_announced(
    discord, stored, url, seed
):
    crowd, announced, mover = Crowd(discord, stored, 1, taps=0.3), set(), None
    quick = {"nudge": 0.05, "retry_refusal": Backoff(0.1, 0.1)}
    async with serving(discord, url, **IMPATIENT | quick):
        await crowd.deal(quick=True)
        discord.faults.at_random(seed, one_in=10)

        while table := await crowd.settled():
            # Someone who has two turns running is told of the second by their panel.
            if table.person_to_move.id != mover:
                await until(partial(crowd.pinged, after=table.ping_number - 1))
            mover = table.person_to_move.id
            announced.add(table.ping_number)
            # Like a person who gets no answer, it tries again.
            with suppress(TimeoutError):
                async with asyncio.timeout(1.5):
                    await crowd.send(table)
                    await until(partial(crowd.has_moved_on, table))

        game = await crowd.check()

    assert game.finish
    assert announced == set(range(1, len(game.asks) + 1))
    assert len({sent.id for sent in crowd.heard if sent.kind == "table"}) == 1
    assert len({sent.id for sent in crowd.heard if sent.kind == "result"}) == 1
    assert len(discord.faults.struck) > 15
    print(f"{len(announced)} turns, {len(discord.faults.struck)} faults")
