"""Every game clock stands still while moves cannot be made."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.config.timings import MINUTE, Backoff, RunningTimings
from bot.nights.night import Phase
from bot.running.background import Background
from tests.nights.evening import Evening
from tests.support.server import said
from tests.wire.launch import tuned

LONG = 11 * MINUTE


@pytest.fixture
async def frozen_for(server):
    """A list whose one number is added to the bot's clocks."""
    usual, seconds = server.options.clock, [0]
    # SimCord would wait in real time for a retry that is only seconds away.
    timings = tuned(
        server.options.timings,
        retry_outage=Backoff(120, 120),
        retry_save=120,
        retry_database=Backoff(120, 120),
    )
    clock = type(usual)(*[lambda: usual.steady() + seconds[0]] * 2)
    await server.restart(timings=timings, clock=clock)
    return seconds


@asynccontextmanager
async def no_gateway(server):
    await server.as_the_bot(server.env.bot.on_shard_disconnect(0))
    yield
    await server.as_the_bot(server.env.bot.on_shard_resumed(0))


@asynccontextmanager
async def no_channels(server):
    server.env.inject_error("*", "/channels/*", status=503, times=None)
    yield
    server.env.backend.faults.clear()


@asynccontextmanager
async def full_disk(server):
    resource = pytest.importorskip("resource")
    room = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, room[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, room)


OUTAGES = pytest.mark.parametrize("outage", [no_gateway, no_channels, full_disk])


@OUTAGES
async def test_an_outage_uses_up_no_time_limit_and_no_turn(server, frozen_for, outage):
    await server.deal(choices=["limit-600"])

    async with outage(server):
        await server.ask(server.ann, "Ben 1 ace")
        before = server.table
        await server.wait(LONG)
    await server.wait(90)

    assert server.table.moves == before.moves
    assert 600 - 91 < server.table.time_left < 600 - 29
    await server.wait(2 * MINUTE)
    assert server.table.moves > before.moves


@OUTAGES
async def test_a_round_waits_out_an_outage(server, frozen_for, outage):
    evening = await Evening(server, 4).start(rounds=1, minutes=10)
    (table,) = evening.tables

    async with outage(server):
        await server.wait(LONG)
    await server.wait(MINUTE + 15)

    (later,) = evening.tables
    assert later.time_left > table.time_left - 2 * MINUTE
    assert evening.night.until - evening.night.now > later.time_left


async def test_a_player_whose_taps_get_no_answer_loses_no_turn(server, frozen_for):
    await server.deal()
    await server.play(server.ann)
    await server.wait(100)
    server.env.inject_error("*", "/interactions/*", status=503, times=None)
    server.env.inject_error("*", "/webhooks/*", status=503, times=None)

    assert not said(await server.type(server.ann, "hand"))
    await server.wait(5 * MINUTE)

    assert server.table.moves == 0


async def test_a_break_waits_for_a_full_disk(server, frozen_for):
    evening = await Evening(server, 4).start()
    await evening.finish()

    async with full_disk(server):
        await server.wait(LONG - 30)
    await server.wait(MINUTE)

    assert evening.night.phase is Phase.BREAK
    await server.wait(MINUTE)
    assert len(evening.tables) == 1


async def test_a_frozen_process_uses_up_no_time_limit_and_no_round(server, frozen_for):
    evening = await Evening(server, 4).start(rounds=1, minutes=10)
    (table,) = evening.tables

    frozen_for[0] = LONG
    await server.wait(40)

    (later,) = evening.tables
    assert (later.moves, later.time_left) == (0, pytest.approx(table.time_left - 10, abs=0.1))
    assert evening.night.now == pytest.approx(10, abs=0.1)


async def test_a_freeze_is_measured_though_no_deadline_falls_in_it():
    now, freezes = [0], asyncio.Queue()
    background = Background(lambda: now[0], RunningTimings(pulse=0.001))
    background.on_freeze(freezes.put_nowait)
    background.later("a turn", 2 * MINUTE, print)
    now[0] = 5
    await asyncio.sleep(0.01)

    now[0] += 45

    assert await freezes.get() == 45
    await asyncio.sleep(0.01)
    assert freezes.empty()
    await background.finish(0)


async def test_a_ping_that_a_rate_limit_holds_uses_up_no_time_limit(server):
    await server.deal(choices=["limit-600"])
    await server.as_the_bot(
        server.tables.change(server.table, lambda now: now._replace(ping_pending=True))
    )
    await server.wait(5 * MINUTE)

    await server.as_the_bot(server.tables.delivered(server.table))
    await server.wait(20)

    assert server.table.time_left == pytest.approx(580, abs=0.1)
