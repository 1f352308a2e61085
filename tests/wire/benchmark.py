"""Measures the real bot against a do-nothing one: python -m tests.wire.benchmark [PART ...]

The parts are speed, tables, history, computers and games. docs/figures.md gives the method.
"""

import asyncio
import gc
import os
import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.night import sqlite_url
from tests.wire import computer_figures
from tests.wire.crowd import command_data, typed
from tests.wire.loopback import Loopback
from tests.wire.process import Bot
from tests.wire.seeding import moved_to, store_history, store_tables, whole_game

GUILDS = tuple(number << 22 for number in range(1, 21))
GAMES = []


def p99(times):
    return quantiles(times, n=100)[98]


def sync_time(folder):
    with (folder / "sync").open("wb", buffering=0) as file:

        def once():
            file.write(bytes(4096))
            began = time.perf_counter()
            os.fsync(file.fileno())
            return time.perf_counter() - began

        return median(once() for _ in range(200))


class Script:
    """A table whose asks are known beforehand, so that making load costs little."""

    def __init__(self, discord, channel, turns_left):
        game = GAMES[channel % len(GAMES)]
        game = game[Random(channel).randrange(len(game) - turns_left) :]
        self.discord = discord
        self.table = moved_to(game[0][0], channel, GUILDS[channel % len(GUILDS)])
        self.asks = ((table.state.turn, typed(table, ask)) for table, ask in game)

    async def turn(self):
        seat, request = next(self.asks)
        table, data = self.table, command_data("ask", request=request)
        exchange = await self.discord.interact(
            table.guild_id, table.id, table.people[seat].id, 2, data
        )
        replies = [await exchange.answer()]
        while "**Table**" not in replies[-1].content:
            replies.append(await exchange.answer())
        assert "⚠️" not in replies[-1].content, replies
        return exchange


class Bench:
    def __init__(self, discord, root):
        self.discord, self.root = discord, root

    async def command(self, name, user=1, channel=1, kind=2, data=None):
        exchange = await self.discord.interact(
            GUILDS[0], channel, user, kind, data or command_data(name)
        )
        return exchange, await exchange.answer()

    async def prepared(self, name, tables=0, turns_left=0, history=0):
        folder = self.root / name
        folder.mkdir()
        url = sqlite_url(folder / "backstab-fish.db")
        scripts = [Script(self.discord, channel, turns_left) for channel in range(1, tables + 1)]
        await store_tables(url, [script.table for script in scripts])
        if history:
            await store_history(url, GUILDS[0], history, time.time())
        gc.collect()
        return Bot(self.discord, folder, overrides={}), scripts

    async def floor(self):
        async def nothing():
            return (await self.command("nothing"))[0]

        async with Bot(self.discord, self.root, {}, command="floor") as bot:
            await asyncio.sleep(3)
            self.idle = bot.mebibytes
            self.took = await one_by_one([nothing] * 1000)
            self.rate = await flat_out([nothing] * 100, 200)
        print(f"Disk sync: {sync_time(self.root) * 1000:.2f} ms")
        print(f"Floor: {self.took * 1000:.2f} ms, {self.rate:.0f} a second, {self.idle:.0f} MiB")

    async def speed(self):
        bot, scripts = await self.prepared("speed", tables=100, turns_left=75)
        turns = [script.turn for script in scripts]
        async with bot:
            await asyncio.sleep(3)
            await flat_out(turns, 4)
            took = await one_by_one(turns * 10)
            exchange = await turns[0]()
            await asyncio.sleep(0.5)
            rate = await flat_out(turns, 60)
        print(f"/ask, median: {took * 1000:.2f} ms, {took / self.took:.1f} x the floor")
        print(f"Sustained: {rate:.0f} asks a second, 1/{self.rate / rate:.1f} of the floor")
        print(
            f"Calls a turn: {exchange.calls}; to channels: {len(self.discord.channel_posts)} in all"
        )

    async def tables(self):
        bot, scripts = await self.prepared("tables", tables=2000, turns_left=8)

        async def every_ten_seconds(script, start):
            times = []
            for turn in range(6):
                await asyncio.sleep(start + 10 * turn - time.perf_counter())
                times.append((await script.turn()).took)
            return times

        began = time.perf_counter()
        async with bot:
            print(f"Start-up with 2,000 tables: {time.perf_counter() - began:.1f} s")
            start, rng = time.perf_counter() + 3, Random(0)
            runs = (every_ten_seconds(each, start + rng.uniform(0, 10)) for each in scripts)
            times = [took for run in await asyncio.gather(*runs) for took in run]
            memory = bot.mebibytes
        print(f"2,000 tables: p99 {p99(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms")
        print(f"Memory: {memory:.0f} MiB, {memory / self.idle:.2f} x the idle floor")

    async def history(self):
        figures = []
        for games in (10_000, 100_000):
            bot, scripts = await self.prepared(f"history-{games}", 100, 10, games)
            starts = []
            for _ in range(3):
                began = time.perf_counter()
                async with bot:
                    starts.append(time.perf_counter() - began)

            async def leaderboard():
                await asyncio.sleep(0.06)  # One person may send only so many commands a second.
                exchange, board = await self.command("fish leaderboard")
                assert "**You**" in board.content
                return exchange

            async with bot:
                await asyncio.sleep(3)
                move = await one_by_one([script.turn for script in scripts] * 5)
                figures.append((median(starts), move, await one_by_one([leaderboard] * 100)))
        for name, few, many in zip(("start-up", "move", "leaderboard"), *figures, strict=True):
            print(f"History, {name}: {few * 1000:.1f} to {many * 1000:.1f} ms, {many / few:.2f} x")

    async def computers(self):
        computer_figures.report()

    async def games(self):
        bot, _ = await self.prepared("games")
        inboxes = {channel: asyncio.Queue() for channel in range(1, 101)}
        self.discord.on_public = lambda channel, sent: inboxes[channel].put_nowait(sent)
        finished = 0
        gc.enable()

        async def rematch_for_ever(user):
            nonlocal finished
            await self._seat_alone(user)
            while finished < 10_000:
                sent = await asyncio.wait_for(inboxes[user].get(), 60)
                if "Rematch" in sent.buttons:
                    finished += 1
                    if finished % 2000 == 0 or finished == 500:
                        print(f"Memory after {finished} games: {bot.mebibytes:.0f} MiB", flush=True)
                    await self.discord.tap(GUILDS[0], user, user, sent.buttons["Rematch"])
                elif sent.pings:
                    await self._ask_as_suggested(user)
                elif "finishing" in sent.content:
                    await self.command("lay", user, user)

        async with bot:
            await asyncio.gather(*map(rematch_for_ever, inboxes))

    async def _seat_alone(self, user):
        lobby = (await self.command("fish start", user, user))[1].buttons
        taps = [(lobby["Add computer"], None)] * 6
        taps += [
            (lobby["Join"].replace("join", "house_rule") + "game", "quick"),
            (lobby["Deal"], None),
        ]
        for custom_id, choice in taps:
            await (await self.discord.tap(GUILDS[0], user, user, custom_id, choice=choice)).answer()

    async def _ask_as_suggested(self, user):
        request = ""
        for _ in range(2):
            data = command_data("ask", request=request)
            data["options"][0]["focused"] = True
            request = (await self.command("ask", user, user, 4, data))[1][-1 if not request else 0]
        await self.command("ask", user, user, data=command_data("ask", request=request))


async def one_by_one(actions):
    times = []
    for action in actions:
        times.append((await action()).took)
    return median(times)


async def flat_out(actions, rounds):
    async def repeat(action):
        for _ in range(rounds):
            await action()

    began = time.perf_counter()
    await asyncio.gather(*map(repeat, actions))
    return len(actions) * rounds / (time.perf_counter() - began)


async def main(parts):
    gc.disable()  # Or the load generator's own collections would show as the bot's delays.
    GAMES.extend(map(whole_game, range(40)))
    # In the working directory, because a temporary folder may be in memory and never sync.
    with TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as root:
        async with Loopback(GUILDS, remember=False) as discord:
            bench = Bench(discord, Path(root))
            for part in ("floor", *parts):
                await getattr(bench, part)()


if __name__ == "__main__":
    PARTS = ("speed", "tables", "history", "computers", "games")
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1:] or PARTS))
