"""What a tapped turn costs, at a table where every seat is a person with a live panel.

All that follows from a game's first 80 turns is counted, with its pings and the laying of sets.
Each turn is shown in full before the next begins, so that no edits are merged. The checkouts take
a turn each, so that the machine treats them alike. A few turns warm each one up.
"""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import count

import psutil

from tests.tools.benchmark.bench import check, ms, report
from tests.tools.benchmark.party import Party

_TURNS = 80
_QUIET = 0.03
_UNPACED = {"between_edits": 0, "commands_a_second": 10_000, "sends_a_second": 10_000}


async def measure(bench, games=2):
    async with AsyncExitStack() as stack:
        bots = [(await bench.prepared(tuning=_UNPACED, checkout=c))[0] for c in bench.checkouts]
        meters = [_Meter(await stack.enter_async_context(bot)) for bot in bots]
        await _play(meters, seats=4, games=1, turns=20)
        for seats in (4, 10):
            await _play(meters, seats, games)
            report(f"A tapped turn, {seats} seats", [m.figures(meters[-1]) for m in meters])
        for bot in bots:
            await check(bot, [])


async def _play(meters, seats, games, turns=_TURNS):
    for meter in meters:
        meter.turns = meter.requests = meter.cpu = 0
    for _ in range(games):
        playing = [await meter.deal(seats) for meter in meters]
        for _ in range(turns):
            playing = [meter for meter in playing if await meter.take_a_turn()]


class _Meter:
    def __init__(self, bot):
        self._bot, self._discord = bot, bot.discord
        self._channels, self._inboxes = count(1), defaultdict(asyncio.Queue)
        bot.discord.on_message = lambda sent: self._inboxes[sent.channel].put_nowait(sent)
        bot.discord.remember = True

    async def deal(self, seats):
        channel = next(self._channels)
        self._party = Party(self._discord, channel, self._inboxes[channel], seats)
        await self._party.deal()
        self._last = await self._once_quiet(10 * _QUIET)
        return self

    async def take_a_turn(self):
        if goes_on := await self._party.take_a_turn():
            before, self._last = self._last, await self._once_quiet(_QUIET)
            self.turns += 1
            self.requests += self._last[0] - before[0]
            self.cpu += self._last[1] - before[1]
        return goes_on

    def figures(self, other):
        cpu = self.cpu / self.turns
        ratio = "" if other is self else f", {cpu / (other.cpu / other.turns):.2f} x the other"
        return {
            "Turns": self.turns,
            "Requests": f"{self.requests / self.turns:.2f}",
            "CPU": ms(cpu, 2) + ratio,
        }

    async def _once_quiet(self, seconds):
        """The requests and the CPU time so far. With no computers, the bot has no child."""
        while True:
            requests = len(self._discord.requests)
            await asyncio.sleep(seconds)
            if requests == len(self._discord.requests):
                return requests, sum(psutil.Process(self._bot.process.pid).cpu_times()[:2])
