"""Whether a long history slows anything: two bots, with 10,000 games and 100,000, take turns."""

import asyncio
import time
from functools import partial
from statistics import median

from tests.tools.benchmark.bench import check, command, medians, ms
from tests.tools.benchmark.players import Typed


async def measure(bench, fewer=10_000, more=100_000):
    pair = [await bench.prepared([Typed] * 100, history=games) for games in (fewer, more)]
    bots, starts = [bot for bot, _ in pair], ([], [])
    for _ in range(3):
        for bot, times in zip(bots, starts, strict=True):
            began = time.perf_counter()
            async with bot:
                times.append(time.perf_counter() - began)

    async with bots[0], bots[1]:
        await asyncio.sleep(3)
        figures = {
            "start-up": map(median, starts),
            "move": await medians([[game.turn for game in games] for _, games in pair], 8),
            "leaderboard": await medians([[partial(_leaderboard, bot)] for bot in bots], 100),
        }
        for bot, games in pair:
            await check(bot, games)
    for name, (few, many) in figures.items():
        print(f"History, {name}: {ms(few, 1)} to {ms(many, 1)}, {many / few:.2f} x")


async def _leaderboard(bot):
    await asyncio.sleep(0.03)  # One person may send only so many commands a second.
    exchange = await command(bot.discord, "fish leaderboard")
    assert "🥇" in exchange.first.content
    return exchange
