"""Killing, stopping and restarting the bot."""

import asyncio
import itertools
import signal
from random import Random

import pytest
from sqlalchemy import func, select

from bot.storage import schema
from bot.tables import turns
from tests.nights.wire import WireNight
from tests.wire.crowd import Crowd
from tests.wire.loopback import Loopback
from tests.wire.process import HURRIED, Bot, until
from tests.wire.seeding import moved_to, store_tables, whole_game


@pytest.mark.timeout(3600)
async def test_kill_9_at_random_moments_loses_nothing(discord, stored, url, tmp_path, request):
    """The long run plays whole games. The short one starts near their ends."""
    rng, channels = Random(9), itertools.count(1)
    crowds, finished, caught_untold = [], [], 0
    long = request.config.getoption("--long")
    kills = 200 if long else 4
    for taps in () if long else (0, 0, 0.5, 1):
        crowds.append(await Crowd(discord, stored, next(channels), taps=taps).sit_at(url, -30))

    async with Bot(discord, tmp_path) as bot:
        for _ in range(kills):
            while long and len(crowds) < 4:
                people, taps = rng.choice([1, 2, 4]), rng.choice([0, 0.5, 1])
                crowds.append(
                    await Crowd(discord, stored, next(channels), people, taps=taps).deal()
                )
            # Counting requests, and not seconds, kills it in mid-play on a machine of any speed.
            enough = len(discord.requests) + rng.randrange(5, 200 if long else 60)
            playing = [asyncio.create_task(crowd.play()) for crowd in crowds]
            while len(discord.requests) < enough and not all(task.done() for task in playing):
                await asyncio.wait(playing, timeout=rng.uniform(0, 0.02))
            await bot.stop(signal.SIGKILL)
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)
            assert all(task.cancelled() or not task.result() for task in playing)

            for crowd in crowds:
                await crowd.check(all_told=False)
                caught_untold += bool((now := await crowd.table()) and crowd.has_news(now))
            await bot.start()
            for crowd in list(crowds):
                if not await crowd.settled():
                    finished.append(crowds.pop(crowds.index(crowd)))
                await crowd.check()

        await asyncio.gather(*(crowd.play() for crowd in crowds))
        finished += crowds
        assert all([(await crowd.check()).finish for crowd in finished])

    tallies = schema.tallies.c
    counted = select(tallies.user_id, func.sum(tallies.games)).where(tallies.period == "all")
    everyone = {user: 1 for crowd in finished for user in crowd.people}
    assert dict(await stored.rows(counted.group_by(tallies.user_id))) == everyone
    assert caught_untold >= kills / 2, "the kills came when there was nothing to lose"
    print(f"{len(finished)} games; {caught_untold} times a table was killed with news untold")


@pytest.mark.timeout(3600)
async def test_a_night_that_is_killed_at_every_step_doubles_nothing(stored, tmp_path, request):
    long, rng = request.config.getoption("--long"), Random(9)
    # Each is the moment at which Discord has done something, and the bot has not heard so.
    more = ["table is ready", "Dealt", "The final**"] if long else []
    moments = ["Round 1, table 1", "a thread", *more, "the night!"]
    tuning = HURRIED | {"night_break": 0.1}
    async with Loopback() as discord, Bot(discord, tmp_path, tuning) as bot:
        night = WireNight(discord, stored, people=14 if long else 4, rounds=3 if long else 1)

        def kill_at(event):
            if moments and moments[0] in event:
                del moments[0]
                bot.process.kill()

        discord.on_message = lambda sent: sent.private or kill_at(sent.content)
        discord.on_thread = lambda: kill_at("a thread")
        kills = 0
        while not await night.is_past():
            playing = asyncio.create_task(night.play())
            dying = asyncio.create_task(bot.process.wait())
            at_random = rng.uniform(0.05, 3) if night.started and long else None
            await asyncio.wait([playing, dying], timeout=at_random, return_when="FIRST_COMPLETED")
            await bot.stop(signal.SIGKILL)
            playing.cancel()
            await asyncio.wait([playing, dying])
            assert playing.cancelled() or not playing.result()
            if not await night.is_past():
                kills += 1
                await bot.start()

        assert not moments
        await night.check()
        assert "Traceback" not in bot.log
        print(f"{kills} kills in a night of {len(discord.threads)} tables")


async def test_a_move_saved_but_not_announced_is_announced_after_the_restart(
    process, discord, stored
):
    crowd = await Crowd(discord, stored, 1).deal()
    before = await crowd.settled()
    discord.fault = lambda channel: "silence"
    await crowd.move()

    async def saved():
        return (await crowd.table()).moves > before.moves

    await until(saved)
    await process.stop(signal.SIGKILL)
    discord.fault = lambda channel: None
    await process.start()

    await crowd.settled()
    assert len(crowd.showing("call")) == 1
    await crowd.check()


async def test_resumed_tables_do_not_burst_past_the_global_rate_limit(
    discord, url, tmp_path, request
):
    count = 1000 if request.config.getoption("--long") else 60
    table, ask = whole_game(0, discord.guilds[0])[0]
    untold = turns.ask(table, table.person_to_move.id, table.moves, ask)
    await store_tables(url, [moved_to(untold, n) for n in range(1, count + 1)])

    discord.limits.enforced = True
    discord.emojis.ids.clear()

    async with Bot(discord, tmp_path, tuning={}):
        await until(lambda: len(discord.messages) == 3 * count, 120)

    assert discord.limits.refused == 0
    assert all(len(sent.pings) == (sent.kind == "call") for sent in discord.messages.values())


@pytest.mark.parametrize("kind", ["table", "call"])
async def test_a_kill_just_as_discord_takes_a_post_leaves_no_twin(process, discord, stored, kind):
    discord.can_read_history = False
    crowd = await Crowd(discord, stored, 1).deal()
    await crowd.settled()
    del discord.messages[crowd.showing("table")[0].id]
    discord.on_message = lambda sent: sent.kind == kind and process.kill()

    playing = asyncio.create_task(crowd.play())
    await process.ended()
    playing.cancel()
    discord.on_message = lambda sent: None
    await process.start()

    await crowd.play(1)
    await crowd.settled()
    await crowd.check()


async def test_a_table_that_was_an_answer_is_found_after_a_kill(process, discord, stored):
    crowd = await Crowd(discord, stored, 1).deal()
    await crowd.settled()
    discord.on_message = lambda sent: process.kill()

    await crowd.type(7, "fish table")
    await process.ended()
    assert len(crowd.showing("table")) == 2
    discord.on_message = lambda sent: None
    await process.start()

    await crowd.check()


async def test_sigterm_finishes_the_moves_in_flight_and_exits_cleanly(process, discord, stored):
    crowds = [await Crowd(discord, stored, channel).deal() for channel in range(1, 11)]
    exchanges = await asyncio.gather(*(crowd.move() for crowd in crowds))
    await until(lambda: any(exchange.took for exchange in exchanges))

    assert await process.stop(signal.SIGTERM) == 0

    assert "stopped cleanly" in process.log
    for crowd, exchange in zip(crowds, exchanges, strict=True):
        await crowd.check(all_told=False)
        made = (await crowd.table()).moves > 0
        assert made == ("restarting" not in (await exchange.answer()).content)
