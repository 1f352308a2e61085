"""Measures the real bot against a do-nothing one: python -m tests.tools.benchmark [PART ...]

The parts are speed, tables, history, computers and games. docs/figures.md gives the method.
"""

import asyncio
import gc
import os
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.support.night import sqlite_url
from tests.tools import computer_figures
from tests.wire.crowd import command_data, game_menu, typed
from tests.wire.loopback import Loopback
from tests.wire.process import Bot
from tests.wire.seeding import moved_to, store_history, store_tables, whole_game

GUILDS = tuple(number << 22 for number in range(1, 21))
GAMES = []
CHOOSER = Random(0)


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
    """Each bot has a loopback to itself, so that two can be measured turn and turn about."""

    def __init__(self, root, stack):
        self.root, self.stack = root, stack

    async def prepared(self, name, tables=0, turns_left=0, history=0):
        discord = await self.stack.enter_async_context(Loopback(GUILDS, remember=False))
        folder = self.root / name
        folder.mkdir()
        url = sqlite_url(folder / "backstab-fish.db")
        scripts = [Script(discord, channel, turns_left) for channel in range(1, tables + 1)]
        await store_tables(url, [script.table for script in scripts])
        if history:
            await store_history(url, GUILDS[0], history, time.time())
        gc.collect()
        return Bot(discord, folder, {}, "floor" if name == "floor" else "run"), scripts

    async def floor(self):
        bot, _ = await self.prepared("floor")
        await self.stack.enter_async_context(bot)
        await asyncio.sleep(3)
        self.idle, self.nothing = bot.mebibytes, partial(command, bot.discord, "nothing")
        print(f"Disk sync: {sync_time(self.root) * 1000:.2f} ms. Idle floor: {self.idle:.0f} MiB")

    async def speed(self):
        bot, scripts = await self.prepared("speed", tables=100, turns_left=75)
        turns, nothings = [script.turn for script in scripts], [self.nothing] * 100
        async with bot:
            await asyncio.sleep(3)
            await flat_out(turns + nothings, 4)
            floor, took = await medians([nothings, turns], rounds=15)
            rates = [(await flat_out(nothings, 60), await flat_out(turns, 10)) for _ in range(5)]
            exchange = await turns[0]()
            await asyncio.sleep(0.5)
        floor_rate, rate = map(median, zip(*rates, strict=True))
        print(f"/ask: {took * 1000:.2f} ms, {took / floor:.1f} x the floor's {floor * 1000:.2f}")
        print(f"Sustained: {rate:.0f} a second, 1/{floor_rate / rate:.1f} of {floor_rate:.0f}")
        print(
            f"Calls a turn: {exchange.calls}; to channels: {len(bot.discord.channel_posts)} in all"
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
        sizes = (10_000, 100_000)
        pair = [await self.prepared(f"history-{games}", 100, 10, games) for games in sizes]
        bots, starts = [bot for bot, _ in pair], ([], [])
        for _ in range(3):
            for bot, times in zip(bots, starts, strict=True):
                began = time.perf_counter()
                async with bot:
                    times.append(time.perf_counter() - began)

        async def leaderboard(bot):
            await asyncio.sleep(0.06)  # One person may send only so many commands a second.
            exchange = await command(bot.discord, "fish leaderboard")
            assert "🥇" in exchange.first.content
            return exchange

        async with bots[0], bots[1]:
            await asyncio.sleep(3)
            figures = {
                "start-up": map(median, starts),
                "move": await medians([[each.turn for each in scripts] for _, scripts in pair], 8),
                "leaderboard": await medians([[partial(leaderboard, bot)] for bot in bots], 100),
            }
        for name, (few, many) in figures.items():
            print(f"History, {name}: {few * 1000:.1f} to {many * 1000:.1f} ms, {many / few:.2f} x")

    async def computers(self):
        computer_figures.report()

    async def games(self):
        bot, _ = await self.prepared("games")
        discord, finished = bot.discord, 0
        inboxes = {channel: asyncio.Queue() for channel in range(1, 101)}
        discord.on_public = lambda channel, sent: inboxes[channel].put_nowait(sent)
        gc.enable()

        async def rematch_for_ever(user):
            nonlocal finished
            while finished < 10_000:
                sent = await asyncio.wait_for(inboxes[user].get(), 60)
                if "Rematch" in sent.buttons:
                    finished += 1
                    if finished % 2000 == 0 or finished == 500:
                        print(f"Memory after {finished} games: {bot.mebibytes:.0f} MiB", flush=True)
                    await discord.tap(GUILDS[0], user, user, sent.buttons["Rematch"])
                elif sent.pings:
                    await ask_as_suggested(discord, user)
                elif "finishing" in sent.content:
                    await command(discord, "lay", user)

        async with bot:
            for user in inboxes:
                await seat_with_six_computers(discord, user)
            await asyncio.gather(*map(rematch_for_ever, inboxes))


async def command(discord, name, user=1, suggest=False, **options):
    """Each person here has the channel with their own number."""
    data = command_data(name, **options)
    if suggest:
        data["options"][0]["focused"] = True
    exchange = await discord.interact(GUILDS[0], user, user, 4 if suggest else 2, data)
    exchange.first = await exchange.answer()
    return exchange


async def seat_with_six_computers(discord, user):
    lobby = (await command(discord, "fish start", user)).first.buttons
    game = game_menu(lobby)
    taps = [*[(lobby["Add computer"], None)] * 6, (game, "quick"), (lobby["Deal"], None)]
    for custom_id, choice in taps:
        await (await discord.tap(GUILDS[0], user, user, custom_id, choice=choice)).answer()


async def ask_as_suggested(discord, user):
    players = (await command(discord, "ask", user, suggest=True, request="")).first
    asks = (
        await command(discord, "ask", user, suggest=True, request=CHOOSER.choice(players))
    ).first
    await command(discord, "ask", user, request=CHOOSER.choice(asks))


async def medians(contestants, rounds):
    """Each one's median time to first response, one action at a time."""
    times = [[] for _ in contestants]
    for _ in range(rounds):
        for actions, taken in zip(contestants, times, strict=True):
            taken.extend([(await action()).took for action in actions])
    return list(map(median, times))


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
        async with AsyncExitStack() as stack:
            bench = Bench(Path(root), stack)
            for part in ("floor", *parts):
                await getattr(bench, part)()


if __name__ == "__main__":
    PARTS = ("speed", "tables", "history", "computers", "games")
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    asyncio.run(main(sys.argv[1:] or PARTS))
