"""First responses with no delay on the network, one action at a time, and the sustained rate.

On a quiet bot, each action comes after a rest, and takes turns with the floor's, which has the same
rest. A typed ask is then answered with the panel and its picture. With shorter rests, asks keep the
channels' pacer busy, so each is answered with the next player's call, and the panel follows.
The sustained rate is for typed turns, sixteen at a time. Everyone has a live panel.
"""

import asyncio
import time
from collections import defaultdict
from functools import partial
from statistics import median

from tests.tools.benchmark.bench import at_rest, check, few_at_a_time, ms
from tests.tools.benchmark.players import Tapped, Typed

_TYPED, _TAPPED = 60, 20
_REST, _SHORT_REST = 0.03, 0.01


async def measure(bench):
    kinds = [partial(Typed, turns_left=60)] * _TYPED + [partial(Tapped, turns_left=40)] * _TAPPED
    bot, games = await bench.prepared(kinds)
    typed, tapped = games[:_TYPED], games[_TYPED:]
    async with bot:
        await few_at_a_time(game.warm_up for game in games)
        await few_at_a_time([*(game.turn for game in typed), *[bench.nothing] * 400])
        await at_rest(bot.discord)
        await _quiet(bench, typed, tapped)
        await _busy(bench, typed)
        await _sustained(bench, bot, typed)
        await check(bot, games)


async def _quiet(bench, typed, tapped):
    times = defaultdict(list)

    async def rested(action):
        await asyncio.sleep(_REST)
        times["floor"].append((await bench.nothing()).took)
        await asyncio.sleep(_REST)
        return await action()

    for number in range(100):
        move = await rested(typed[number % _TYPED].turn)
        if not move.answered_with_the_call:
            times["/ask, answered with the panel"].append(move.took)
        if await (game := tapped[number % _TAPPED]).wait_to_be_called():
            times["rank tap"].append((await rested(game.prepare)).took)
            times["sending tap"].append((await rested(game.move)).took)
    floor = median(times.pop("floor"))
    for name, taken in times.items():
        print(f"Quiet, {name}: {_against(median(taken), floor)} ({len(taken)} of them)")


async def _busy(bench, typed):
    nothings, moves = [], []
    for _ in range(4):
        for actions, done in (([bench.nothing] * 60, nothings), ([g.turn for g in typed], moves)):
            for action in actions:
                await asyncio.sleep(_SHORT_REST)
                done.append(await action())
    took = [move.took for move in moves if move.answered_with_the_call]
    figure = _against(median(took), median(each.took for each in nothings))
    print(f"Busy, /ask, answered with the call: {figure} ({len(took)} of them)", flush=True)


async def _sustained(bench, bot, typed):
    before, turns = sum(bot.cpu_seconds), [game.turn for game in typed] * 5
    rates = [(await _flat_out([bench.nothing] * 1500), await _flat_out(turns)) for _ in range(3)]
    floor, rate = map(median, zip(*rates, strict=True))
    cpu = (sum(bot.cpu_seconds) - before) / (3 * len(turns))
    print(
        f"Sustained: {rate:.0f} typed turns a second, 1/{floor / rate:.1f} of the floor's "
        f"{floor:.0f}; CPU {ms(cpu, 2)} a turn"
    )


async def _flat_out(actions):
    began = time.perf_counter()
    await few_at_a_time(actions, 16)
    return len(actions) / (time.perf_counter() - began)


def _against(took, floor):
    return f"{ms(took, 2)}, {took / floor:.1f} x the floor's {ms(floor, 2)}"
