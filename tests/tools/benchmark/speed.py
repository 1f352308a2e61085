"""First responses with no delay on the network, one action at a time, and the sustained rate.

On a quiet bot, each action comes after a rest, and takes turns with the floor's, which has the same
rest. A typed ask is then answered with the panel and its picture. Back to back, asks keep the
channels' pacer busy, so each is answered with the next player's call, and the panel follows.
"""

import asyncio
import time
from collections import defaultdict
from functools import partial
from statistics import median

from tests.tools.benchmark.bench import at_rest, check, few_at_a_time, medians, ms
from tests.tools.benchmark.players import Tapped, Typed

_TYPED, _TAPPED = 100, 30
_REST = 0.03


async def measure(bench):
    kinds = [partial(Typed, turns_left=60)] * _TYPED + [partial(Tapped, turns_left=40)] * _TAPPED
    bot, games = await bench.prepared(kinds)
    typed, tapped = games[:_TYPED], games[_TYPED:]
    async with bot:
        await few_at_a_time(game.warm_up for game in tapped)
        await few_at_a_time([*(game.turn for game in typed), *[bench.nothing] * 400])
        await at_rest(bot.discord)
        await _quiet(bench, typed, tapped)
        await _back_to_back(bench, typed)
        await _sustained(bench, bot, typed)
        await check(bot, games)


async def _quiet(bench, typed, tapped):
    times = defaultdict(list)

    async def rested(action):
        await asyncio.sleep(_REST)
        times["floor"].append((await bench.nothing()).took)
        await asyncio.sleep(_REST)
        return await action()

    for number in range(150):
        move = await rested(typed[number % _TYPED].turn)
        if not move.answered_with_the_call:
            times["/ask, answered with the panel"].append(move.took)
        if await (game := tapped[number % _TAPPED]).wait_to_be_called():
            times["rank tap"].append((await rested(game.prepare)).took)
            times["sending tap"].append((await rested(game.move)).took)
    floor = median(times.pop("floor"))
    for name, taken in times.items():
        print(f"Quiet, {name}: {_against(median(taken), floor)} ({len(taken)} of them)")


async def _back_to_back(bench, typed):
    floor, took = await medians([[bench.nothing] * _TYPED, [game.turn for game in typed]], 10)
    calls = sum(move.answered_with_the_call for game in typed for move in game.moves[-10:])
    print(f"Back to back, /ask: {_against(took, floor)} ({calls} of 1000 answered with the call)")


async def _sustained(bench, bot, typed):
    before, turns = sum(bot.cpu_seconds), [game.turn for game in typed]
    rates = [
        (await _flat_out([bench.nothing] * _TYPED, 30), await _flat_out(turns, 8)) for _ in range(3)
    ]
    floor, rate = map(median, zip(*rates, strict=True))
    cpu = (sum(bot.cpu_seconds) - before) / (3 * 8 * _TYPED)
    print(
        f"Sustained: {rate:.0f} typed turns a second, 1/{floor / rate:.1f} of the floor's "
        f"{floor:.0f}; CPU {ms(cpu, 2)} a turn"
    )


async def _flat_out(actions, rounds):
    async def repeat(action):
        for _ in range(rounds):
            await action()

    began = time.perf_counter()
    await asyncio.gather(*map(repeat, actions))
    return len(actions) * rounds / (time.perf_counter() - began)


def _against(took, floor):
    return f"{ms(took, 2)}, {took / floor:.1f} x the floor's {ms(floor, 2)}"
