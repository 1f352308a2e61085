"""Whether memory grows: people tap through one quick game against computers after another.

This takes away the bot's pauses and its pacing, to get through the games.
"""

import asyncio
import gc
from collections import defaultdict

from tests.tools.benchmark.bench import check
from tests.tools.benchmark.party import Party
from tests.wire.process import HURRIED

_CHANNELS = range(1, 11)


async def measure(bench, games=1800):
    bot, _ = await bench.prepared(tuning=HURRIED)
    inboxes, finished = defaultdict(asyncio.Queue), 0
    bot.discord.on_message = lambda sent: inboxes[sent.channel].put_nowait(sent)

    async def play(channel):
        nonlocal finished
        while finished < games:
            party = Party(bot.discord, channel, inboxes[channel], people=1)
            await party.deal(quick=True)
            while await party.take_a_turn():
                pass
            finished += 1
            if finished % max(1, games // 6) == 0:
                print(f"Memory after {finished} games: {bot.mebibytes:.0f} MiB", flush=True)

    gc.enable()
    async with bot:
        await asyncio.gather(*map(play, _CHANNELS))
        await check(bot, [])
    gc.disable()
