"""What is handed to discord.py."""

import gc
import weakref

import discord

from bot.config.tuning import Limits, Timings
from bot.delivery.transport.door import Door
from bot.delivery.transport.render import Rendering
from bot.display.layout import Download, Private
from bot.running.runtime import Clock, Runtime
from tests.wire.clients import connected
from tests.wire.loopback import Loopback


async def test_an_upload_is_freed_when_its_request_ends_without_waiting_for_a_collection():
    body = Rendering(Private([Download("game.json", b"{}")])).for_sending()
    buffer, client = weakref.ref(body.files[0].fp), discord.Client(intents=discord.Intents.none())
    async with Loopback() as loopback, connected(loopback, client):
        door = Door(client, 40, Runtime(Clock(client.loop.time, float), Timings(), Limits()))
        gc.disable()
        try:
            await door.with_body(discord.http.Route("POST", "/channels/1/messages"), body)
            del body
            await client.http.logs_from(1, 1)
            assert (buffer(), loopback.showing(1)[0].upload) == (None, b"{}")
        finally:
            gc.enable()
