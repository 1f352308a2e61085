"""What the parts share: bots with their tables, the floor, and ways of timing them."""

import asyncio
import gc
import os
import pickle
import sys
import time
from math import ceil
from pathlib import Path
from statistics import median
from subprocess import PIPE
from tempfile import mkdtemp

from sqlalchemy import select

from bot.config.settings import Shards
from bot.config.timings import TableTimings
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.documents.receipts import write_receipts
from bot.storage.documents.tables import read_table
from tests.support.server import sqlite_url
from tests.tools.benchmark.past import store_past
from tests.tools.benchmark.players import GUILDS
from tests.wire.crowd import Stored, command_data
from tests.wire.loopback import Loopback
from tests.wire.process import ROOT, Bot
from tests.wire.seeding import store_tables

_STORE_THERE = """
import asyncio, contextlib, pickle, sys
from tests.tools.benchmark.bench import Bench

async def store(root, kinds):
    async with contextlib.AsyncExitStack() as stack:
        bot, _ = await Bench(root, stack).prepared(kinds)
        print(bot.folder)

asyncio.run(store(*pickle.load(sys.stdin.buffer)))
"""


class Bench:
    """Each bot has a loopback to itself, so that two can be measured turn and turn about."""

    def __init__(self, root, stack, beside=None):
        self.root, self.stack = root, stack
        self.checkouts = [ROOT, beside] if beside else [ROOT]

    async def start_the_floor(self):
        self.floor, _ = await self.prepared(command="floor")
        await self.stack.enter_async_context(self.floor)
        await asyncio.sleep(3)
        self.idle = self.floor.mebibytes
        print(f"Disk sync: {ms(_sync_time(self.root), 2)}. Idle floor: {self.idle:.0f} MiB")

    async def nothing(self):
        return await command(self.floor.discord, "nothing")

    async def prepared(self, kinds=(), history=0, command="run", tuning=None, checkout=ROOT):
        """A bot that has yet to start, with a game in play for each of `kinds`."""
        discord = await self.stack.enter_async_context(Loopback(GUILDS, remember=False))
        games = {channel: kind(discord, channel) for channel, kind in enumerate(kinds, start=1)}
        discord.on_message = lambda sent: sent.channel in games and games[sent.channel].see(sent)
        if checkout == ROOT:
            folder = self.root / mkdtemp(dir=self.root)
            await _store(url_in(folder), games.values())
        else:
            folder = await self._stored_by(checkout, kinds)
        if history:
            await store_past(url_in(folder), GUILDS[0], history, time.time())
        settings = {"PYTHONPATH": str(checkout)} | ({"BACKUP_EVERY_HOURS": "0"} if history else {})
        bot = Bot(discord, folder, tuning or {}, command, **settings)
        bot.python = sys.executable
        gc.collect()
        return bot, list(games.values())

    async def _stored_by(self, checkout, kinds):
        """Another checkout has its own format, so its own benchmark stores the same positions."""
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _STORE_THERE),
            stdin=PIPE,
            stdout=PIPE,
            cwd=checkout,
        )
        folder, _ = await process.communicate(pickle.dumps((self.root, kinds)))
        assert process.returncode == 0, f"{checkout} could not store the games"
        return Path(folder.decode().strip())


def report(title, columns):
    """Prints the figures of this checkout, and then any other's."""
    print(title)
    width = max(map(len, columns[0])) + 2
    for name in columns[0]:
        print(f"  {name:{width}}" + "".join(f"{each[name]!s:34}" for each in columns).rstrip())
    sys.stdout.flush()


async def check(bot, games):
    """Every ask that was answered is in the database, and the bot has logged no complaint."""
    async with Stored(url_in(bot.folder)) as stored:
        rows = await stored.rows(select(schema.tables.c.id, schema.tables.c.document))
        finished = {row.id for row in await stored.rows(select(schema.games.c.id))}
    tables = {row.id: read_table(row.document, TableTimings()) for row in rows}
    for game in (each for each in games if each.id not in finished):
        made = _asks(tables[game.id]) - _asks(game.table)
        # The last ask may still have been on its way when the load ended.
        answered = sum(move.answered for move in game.moves)
        assert answered <= made <= len(game.moves), f"table {game.id}: {made} of {answered} asks"
    complaints = [line for line in bot.log.splitlines() if " WARNING " in line or " ERROR " in line]
    if complaints:
        print(f"  THE BOT COMPLAINED {len(complaints)} times, first: {complaints[0]}")


async def command(discord, name, user=1):
    """Each person here has the channel with their own number."""
    exchange = await discord.interact(GUILDS[0], user, user, 2, command_data(name))
    exchange.first = await exchange.answer()
    return exchange


async def medians(contestants, rounds):
    """Each one's median time to first response, one action at a time."""
    times = [[] for _ in contestants]
    for _ in range(rounds):
        for actions, taken in zip(contestants, times, strict=True):
            taken.extend([(await action()).took for action in actions])
    return list(map(median, times))


async def few_at_a_time(actions, width=8):
    async def work(waiting):
        for action in waiting:
            await action()

    waiting = iter(actions)
    await asyncio.gather(*(work(waiting) for _ in range(width)))


async def at_rest(discord):
    """Waits until the channels have been told all that they are owed."""
    while True:
        before = len(discord.channel_requests)
        await asyncio.sleep(1.5)
        if len(discord.channel_requests) == before:
            return


def p99(times):
    return sorted(times)[ceil(0.99 * len(times)) - 1]


def ms(seconds, places=0):
    return f"{seconds * 1000:.{places}f} ms"


async def _store(url, games):
    await store_tables(url, [game.table for game in games])
    async with Database(url, Shards()) as database, database.writing() as connection:
        for game in games:
            row = f"table {game.id}", game.guild, write_receipts(game.receipts)
            await connection.execute(schema.receipts.insert().values(row))


def _asks(table):
    return sum(person.turns for person in table.people)


def url_in(folder):
    return sqlite_url(folder / "backstab-fish.db")


def _sync_time(folder):
    with (folder / "sync").open("wb", buffering=0) as file:

        def once():
            file.write(bytes(4096))
            began = time.perf_counter()
            os.fsync(file.fileno())
            return time.perf_counter() - began

        return median(once() for _ in range(200))
