"""Many tables at once: a third tapped, a third typed, and a third with one person and computers.

A person moves at each table every 10 seconds. One who taps picks the rank 3 seconds earlier, so is
never due a nudge. Every request takes 100 to 400 ms, and Discord's rate limits are enforced. The
bot has its default timings and limits. Panels are opened beforehand, the first round is not
counted, and the load goes on until the public tables show the last move that is, or for 45 seconds.
What has not come by then counts as infinite.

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
from functools import partial
from itertools import cycle, islice
from math import inf
from random import Random
from statistics import median

from tests.tools.benchmark.bench import at_rest, check, few_at_a_time, ms, p99
from tests.tools.benchmark.players import Alone, Tapped, Typed

_BETWEEN_MOVES, _RANK_TO_PLAYER = 10, 3
_LONGEST_TAIL = 45


async def measure(bench, tables=None, seconds=40):
    for count in [tables] if tables else [100, 500, 1000]:
        bot, games = await bench.prepared(islice(cycle((Tapped, Typed, Alone)), count))
        bot.discord.limits.enforced = True
        began = time.perf_counter()
        async with bot:
            print(f"{count} tables, started in {time.perf_counter() - began:.1f} s", flush=True)
            await few_at_a_time(game.warm_up for game in games)
            # After a start the bot edits and looks over every channel, which is not a day's load.
            await at_rest(bot.discord)
            load = _Load(bot, games, seconds)
            await load.run()
            load.report(bench.idle)
            await check(bot, games)


class _Load:
    def __init__(self, bot, games, seconds):
        self.bot, self.games, self.seconds = bot, games, seconds
        self.start = time.perf_counter() + _RANK_TO_PLAYER + _BETWEEN_MOVES
        self.end = self.start + seconds
        self.memory, self.stopping = 0, False

    async def run(self):
        rng = Random(0)
        self.bot.discord.delay = partial(rng.uniform, 0.1, 0.4)
        async with asyncio.TaskGroup() as group:
            for game in self.games:
                group.create_task(self._play(game, self.start - rng.uniform(0, _BETWEEN_MOVES)))
            await _until(self.start)
            before = self._cpu()
            while time.perf_counter() < self.end:
                await _until(min(self.end, time.perf_counter() + 2))
                self.memory = max(self.memory, self.bot.mebibytes)
            self.cpu = [
                (now - then) / self.seconds for now, then in zip(self._cpu(), before, strict=True)
            ]
            for _ in range(_LONGEST_TAIL):
                if self._some_are_untold():
                    await asyncio.sleep(1)
            self.stopping = True

    def report(self, idle):
        moves, (own, children, generator) = self._moves(Tapped, Typed, Alone), self.cpu
        rate, typed = len(moves) / self.seconds, self._moves(Typed)
        first = [each.took or inf for game in self.games for each in self._counted(game.exchanges)]
        lags = [move.shown - move.began for move in moves]
        calls = sum(move.answered_with_the_call for move in typed)
        lines = [
            f"Moves by people: {rate:.1f} a second; games ended: {sum(g.over for g in self.games)}",
            f"Tables given up for want of an answer: {sum(game.stuck for game in self.games)}",
            f"First response: {_spread(first)}; {sum(t > 3 for t in first)} missed Discord's 3 s",
            f"Next person told, without computers: {self._told(Tapped, Typed)}",
            f"  tapped: {self._told(Tapped)}",
            f"  typed: {self._told(Typed)}; {calls} of {len(typed)} were answered with the call",
            f"Next person told, after computers: {self._told(Alone)}",
            f"Next person told, all tables: {self._told(Tapped, Typed, Alone)}",
            f"Public table's lag: median {median(lags):.2f} s, p99 {p99(lags):.2f} s, "
            f"worst {max(lags):.2f} s",
            f"429s: {self.bot.discord.limits.refused}",
            f"CPU: bot {own:.2f} ({ms(own / rate, 1)} a move), its children {children:.2f} "
            f"({ms(children / rate, 1)}), load generator {generator:.2f}",
            f"Memory: {self.memory:.0f} MiB, {self.memory / idle:.2f} x the idle floor",
        ]
        print("\n".join(f"  {line}" for line in lines), flush=True)

    async def _play(self, game, due):
        try:
            await self._move_regularly(game, due)
        except TimeoutError:
            game.stuck = True

    async def _move_regularly(self, game, due):
        while True:
            await _until(due - _RANK_TO_PLAYER)
            if self.stopping or not await game.wait_to_be_called():
                return
            await game.prepare()
            await _until(due)
            await game.move()
            due += _BETWEEN_MOVES

    def _cpu(self):
        return *self.bot.cpu_seconds, time.process_time()

    def _counted(self, actions):
        return [each for each in actions if self.start <= each.began < self.end]

    def _moves(self, *kinds):
        games = (game for game in self.games if type(game) in kinds)
        return [move for game in games for move in self._counted(game.moves)]

    def _some_are_untold(self):
        moves = self._moves(Tapped, Typed, Alone)
        return any(inf in (move.shown, move.ends_their_game or move.told) for move in moves)

    def _told(self, *kinds):
        """Anyone who was never told counts as waiting for ever."""
        moves = (move for move in self._moves(*kinds) if not move.ends_their_game)
        return _spread([move.told - move.began for move in moves])


def _spread(times):
    return f"median {ms(median(times))}, p99 {ms(p99(times))}, worst {ms(max(times))}"


async def _until(moment):
    await asyncio.sleep(moment - time.perf_counter())
