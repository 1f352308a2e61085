"""The pacer, on a clock that moves only when a test moves it."""

import asyncio

import pytest

from bot.delivery.transport.pacer import Pacer
from tests.wire.rate_limits import GLOBAL


class Time:
    now = 0.0

    async def passes(self, seconds):
        self.now += seconds
        for _ in range(5):
            await asyncio.sleep(0)


@pytest.fixture
async def time():
    time = Time()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: time.now)
        yield time


async def test_requests_that_a_stall_has_bunched_up_stay_within_the_limit(time):
    pacer, sent = Pacer(40, lambda: time.now), []

    async def request():
        await pacer.urgently()
        async with pacer.counting():
            sent.append(time.now)

    requests = asyncio.gather(*(request() for _ in range(120)))
    await time.passes(0)
    await time.passes(3)
    while not requests.done():
        await time.passes(0.03)

    assert all(last - first >= 1 for first, last in zip(sent, sent[GLOBAL:], strict=False))


async def test_requests_that_hang_do_not_shut_out_the_rest(time):
    pacer, started = Pacer(40, lambda: time.now), []

    async def hang():
        async with pacer.counting():
            await asyncio.Future()

    hanging = asyncio.gather(*(hang() for _ in range(GLOBAL)))
    await time.passes(0)
    pacer.when_free(lambda: started.append(True))
    assert not started

    await time.passes(3.1)

    assert started
    hanging.cancel()


@pytest.mark.parametrize(("pass_of_the_loop", "fewest", "most"), [(0.002, 75, 85), (0.06, 5, 25)])
async def test_what_can_wait_gives_way_to_a_busy_loop(time, pass_of_the_loop, fewest, most):
    pacer, started = Pacer(40, lambda: time.now), []
    for _ in range(200):
        pacer.when_free(lambda: started.append(True))

    while time.now < 2:
        await time.passes(pass_of_the_loop)

    assert fewest <= len(started) <= most
