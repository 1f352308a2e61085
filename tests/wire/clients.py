"""A discord.py client in the test's own process, pointed at the loopback."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import Options, build
from bot.config.limits import Limits
from bot.config.settings import Shards
from bot.config.timings import Timings
from bot.storage.database import Database
from tests.wire.launch import tuned
from tests.wire.loopback import TOKEN
from tests.wire.process import HURRIED, until


@asynccontextmanager
async def running(discord, client):
    """Yields the task that runs the client."""
    address = f"127.0.0.1:{discord.port}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Route, "BASE", f"http://{address}/api")
        patch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/gateway"))
        async with client:
            task = asyncio.create_task(client.start(TOKEN))
            try:
                yield task
            finally:
                task.cancel()
                await asyncio.gather(task, return_exceptions=True)


@asynccontextmanager
async def connected(discord, client):
    async with running(discord, client):
        await until(lambda: discord.sessions)
        yield client


@asynccontextmanager
async def serving(discord, url, clock=None, connection=(), **tuning):
    """The whole bot, which starts far sooner here than as a process. Its log is in `caplog`."""
    tuning = HURRIED | tuning
    limits = Limits(**{name: tuning.pop(name) for name in [*tuning] if hasattr(Limits, name)})
    options = Options(
        tuned(Timings(), **{"shutdown": 0.2} | tuning),
        limits,
        clock or Options().clock,
        shuffler=Random(0),
        connection=dict(connection),
    )
    discord.sessions.clear()
    async with (
        Database(url, Shards()) as database,
        connected(discord, build(database, options)) as bot,
    ):
        yield bot
