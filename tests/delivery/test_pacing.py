"""The rate limiter and the pacer, on a clock that moves only when a test moves it."""

import asyncio
from functools import partial

import discord
import pytest

from bot.config.limits import Limits
from bot.config.timings import RunningTimings
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.rate_limiter import RateLimiter
from bot.running.background import Background
from bot.running.runtime import Clock, Runtime
from tests.wire.rate_limits import GLOBAL

A_SECOND = Limits().sends_a_second


class Time:
    now = 0.0

    async def passes(self, seconds):
        self.now += seconds
        for _ in range(5):
            await asyncio.sleep(0)

    async def passes_until(self, work):
        while not work.done():
            await self.passes(0.01)


@pytest.fixture
async def time():
    time = Time()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: time.now)
        yield time


@pytest.fixture
async def limiter(time):
    return RateLimiter(A_SECOND, Clock(lambda: time.now, lambda: time.now))


async def test_requests_that_a_stall_has_bunched_up_stay_within_the_limit(time, limiter):
    sent = []

    async def send():
        sent.append(time.now)

    requests = asyncio.gather(*(limiter.request(send) for _ in range(120)))
    await time.passes(0)
    await time.passes(3)
    await time.passes_until(requests)

    assert len(sent) == 120
    assert all(last - first >= 1 for first, last in zip(sent, sent[GLOBAL:], strict=False))


async def test_requests_that_hang_do_not_shut_out_the_rest(time, limiter):
    answer = asyncio.Event()
    hanging = asyncio.gather(*(limiter.request(answer.wait) for _ in range(GLOBAL)))
    await time.passes(0)

    await time.passes_until(asyncio.create_task(limiter.request(lambda: asyncio.sleep(0))))

    assert 1 <= time.now < 3.1
    answer.set()
    await hanging


async def test_a_request_goes_on_when_its_caller_gives_up(time, limiter):
    answer, finished = asyncio.Event(), []

    async def send():
        finished.append(await answer.wait())

    caller = asyncio.create_task(limiter.request(send))
    await time.passes(0)
    caller.cancel()
    await time.passes(0)
    answer.set()
    await time.passes(0)

    assert (caller.cancelled(), finished) == (True, [True])


def paced(time, waiting):
    """Returns the channels in the order in which they are served, and a future for the end."""
    runtime = Runtime(Clock(lambda: time.now, lambda: 0), RunningTimings())
    pacer, order, done = Pacer(A_SECOND, runtime), [], asyncio.Future()

    def send(channel):
        order.append(channel)
        if len(order) == len(waiting):
            done.set_result(None)

    for channel, urgent in waiting:
        pacer.queue(channel, partial(send, channel), urgent=urgent)
    return order, done


async def test_urgent_messages_go_first_and_channels_take_turns(time):
    order, done = paced(time, [("busy", False)] * 80 + [("quiet", False), ("ping", True)])

    await time.passes_until(done)

    assert order.index("ping") < order.index("quiet") < 8
    assert time.now == pytest.approx(len(order) / A_SECOND, abs=0.2)


async def test_a_channel_that_is_at_its_own_limit_takes_no_room_from_the_others(time, limiter):
    bucket_resets, client = asyncio.Event(), discord.Client(intents=discord.Intents.none())
    channels = Channels(client, limiter, None)

    async def request(route, **_):
        return await bucket_resets.wait() if route.channel_id == 1 else None

    client.http.request = request
    flood = asyncio.gather(*(channels.delete(1, number) for number in range(200)))
    await time.passes(0)

    await time.passes_until(asyncio.create_task(channels.delete(2, 1)))

    assert time.now < 0.1
    bucket_resets.set()
    await time.passes_until(flood)


async def test_a_call_is_made_on_time_unless_it_is_put_off_or_cancelled(time):
    background, made = Background(lambda: time.now, RunningTimings()), {}
    for key, delay in (("kept", 30.3), ("put off", 10), ("put off", 20.6), ("cancelled", 10)):
        background.later(key, delay, lambda key: made.update({key: time.now}), key)
    background.cancel("cancelled")

    for _ in range(400):
        await time.passes(0.1)

    assert made == pytest.approx({"kept": 30.3, "put off": 20.6}, abs=0.11)
