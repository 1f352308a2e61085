"""Many tables at once: a third tapped, a third typed, and a third with one person and computers.

A person moves at each table every 10 seconds. One who taps picks the rank 3 seconds earlier, so is
never due a nudge. Every request takes 100 to 400 ms, and Discord's rate limits are enforced. The
bot has its default timings and limits. Panels are opened beforehand, and the first round is not
counted. The load goes on after the counted moves, and what has not come by its end counts as
infinite.

Each time runs from when the loopback sends an interaction until a request leaves the bot. That
leaves out the request's own time on the network, but not any wait for an earlier request.

first response  the interaction's callback, for every rank tap, sending tap and `/ask`
told            the next person's ping if they type, and their panel turning to their turn if they
                tap. With computers this includes their pause and all their turns
lag             the first edit of the public table that includes the move
CPU             in cores, while moves are counted
memory          the most that was resident in the bot and its children together
"""

import asyncio
import time
from contextlib import asynccontextmanager
from functools import partial
from itertools import cycle, islice
from math import inf
from random import Random
from statistics import median

from tests.tools.benchmark.bench import at_rest, check, few_at_a_time, ms, p99, report
from tests.tools.benchmark.players import Alone, Tapped, Typed
from tests.wire.process import ROOT

_BETWEEN_MOVES, _RANK_TO_PLAYER = 10, 3
_KINDS = Tapped, Typed, Alone


async def measure(bench, tables=None, seconds=20):
    for count in [tables] if tables else [200, 1000]:
        columns = []
        for checkout in bench.checkouts:
            async with _warmed_up(bench, checkout, count) as load:
                await load.run(seconds, lambda move: move.ends_their_game or move.told, tail=5)
                columns.append(load.figures(bench.idle))
        report(f"{count} tables", columns)


async def measure_lag(bench, tables=None, seconds=20):
    for count in [tables] if tables else [200, 300]:
        async with _warmed_up(bench, ROOT, count) as load:
            # After a start the bot edits every table, which is not a day's load.
            await at_rest(load.bot.discord)
            await load.run(seconds, lambda move: move.shown, tail=45)
            lags = [move.shown - move.began for move in load.moves(*_KINDS)]
            report(f"{count} tables", [{"The public table's lag": _spread(lags)}])


@asynccontextmanager
async def _warmed_up(bench, checkout, count):
    bot, games = await bench.prepared(list(islice(cycle(_KINDS), count)), checkout=checkout)
    bot.discord.limits.enforced = True
    began = time.perf_counter()
    async with bot:
        load = _Load(bot, games, time.perf_counter() - began)
        await few_at_a_time((game.warm_up for game in games), 16)
        yield load
        await check(bot, games)


class _Load:
    def __init__(self, bot, games, start_up):
        self.bot, self.games, self.start_up = bot, games, start_up
        self.memory, self.stopping = 0, False

    async def run(self, seconds, awaited, tail):
        """It goes on for up to `tail` more seconds, until each move's `awaited` time has come."""
        rng = Random(0)
        self.start = time.perf_counter() + _RANK_TO_PLAYER + _BETWEEN_MOVES
        self.end = self.start + seconds
        self.bot.discord.delay = partial(rng.uniform, 0.1, 0.4)
        async with asyncio.TaskGroup() as group:
            firsts = [self.start - rng.uniform(0, _BETWEEN_MOVES) for _ in self.games]
            playing = [
                group.create_task(self._play(*each))
                for each in zip(self.games, firsts, strict=True)
            ]
            await _until(self.start)
            before = self._cpu()
            while time.perf_counter() < self.end:
                await _until(min(self.end, time.perf_counter() + 2))
                self.memory = max(self.memory, self.bot.mebibytes)
            self.cpu = [
                (now - then) / seconds for now, then in zip(self._cpu(), before, strict=True)
            ]
            for _ in range(tail):
                if inf in map(awaited, self.moves(*_KINDS)):
                    await asyncio.sleep(1)
            self.stopping = True  # `wait_for` can swallow a cancellation.
            for task in playing:
                task.cancel()

    def figures(self, idle):
        own, children, generator = self.cpu
        rate = len(self.moves(*_KINDS)) / (self.end - self.start)
        first = [each.took or inf for game in self.games for each in self._counted(game.exchanges)]
        return {
            "Start-up": f"{self.start_up:.1f} s",
            "Moves by people": f"{rate:.1f} a second",
            "First response": _spread(first),
            "  missed Discord's 3 s": f"{sum(took > 3 for took in first)} of {len(first)}",
            "Next person told": self._told(Tapped, Typed),
            "  after computers": self._told(Alone),
            "Tables given up for want of an answer": sum(game.stuck for game in self.games),
            "429s": self.bot.discord.limits.refused,
            "Cores: bot, its children, the load": f"{own:.2f}, {children:.2f}, {generator:.2f}",
            "The bot's CPU for a move": ms(own / rate, 1),
            "Memory": f"{self.memory:.0f} MiB, {self.memory / idle:.2f} x the floor",
        }

    def moves(self, *kinds):
        games = (game for game in self.games if type(game) in kinds)
        return [move for game in games for move in self._counted(game.moves)]

    async def _play(self, game, due):
        try:
            while not self.stopping:
                await _until(due - _RANK_TO_PLAYER)
                if not await game.wait_to_be_called():
                    return
                await game.prepare()
                await _until(due)
                await game.move()
                due += _BETWEEN_MOVES
        except TimeoutError:
            game.stuck = True

    def _cpu(self):
        return *self.bot.cpu_seconds, time.process_time()

    def _counted(self, actions):
        return [each for each in actions if self.start <= each.began < self.end]

    def _told(self, *kinds):
        """Anyone who was never told counts as waiting for ever."""
        moves = (move for move in self.moves(*kinds) if not move.ends_their_game)
        return _spread([move.told - move.began for move in moves])


def _spread(times):
    return f"median {ms(median(times))}, p99 {ms(p99(times))}"


async def _until(moment):
    await asyncio.sleep(moment - time.perf_counter())
