"""A discord.py client in the test's own process, pointed at the loopback."""

import asyncio
from contextlib import asynccontextmanager

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from tests.wire.loopback import TOKEN
from tests.wire.process import until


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
