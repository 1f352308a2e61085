"""First responses with no delay on the network, one action at a time.

Each action comes after a rest, and takes turns with the floor's, which has the same rest, and with
any other checkout's. Everyone has a live panel.
"""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from functools import partial
from statistics import median

from tests.tools.benchmark.bench import at_rest, check, few_at_a_time, ms, report
from tests.tools.benchmark.players import Tapped, Typed

_TABLES = 20
_KINDS = [partial(Typed, turns_left=40)] * _TABLES + [partial(Tapped, turns_left=40)] * _TABLES
_REST = 0.03


async def measure(bench, rounds=60):
    prepared = [await bench.prepared(_KINDS, checkout=each) for each in bench.checkouts]
    floor, columns = [], [defaultdict(list) for _ in prepared]

    async def measure_one(action, times):
        await asyncio.sleep(_REST)
        if done := await action():
            times.append(done.took)

    async with AsyncExitStack() as stack:
        for bot, games in prepared:
            await stack.enter_async_context(bot)
            await few_at_a_time(game.warm_up for game in games)
            await few_at_a_time([*(game.turn for game in games[:_TABLES]), *[bench.nothing] * 200])
        await asyncio.gather(*(at_rest(bot.discord) for bot, _ in prepared))
        for number in range(rounds):
            for (_, games), times in zip(prepared, columns, strict=True):
                typed, tapped = games[number % _TABLES :: _TABLES]
                await measure_one(bench.nothing, floor)
                await measure_one(typed.turn, times["/ask"])
                if await tapped.wait_to_be_called():
                    await measure_one(tapped.prepare, times["A tap on a rank"])
                    await measure_one(tapped.move, times["The tap that sends an ask"])
        for bot, games in prepared:
            await check(bot, games)
    figures = [{name: _against(t, floor) for name, t in times.items()} for times in columns]
    report(f"Median first response. The floor's is {ms(median(floor), 2)}", figures)


def _against(times, floor):
    return f"{ms(median(times), 2)}, {median(times) / median(floor):.1f} x the floor"
