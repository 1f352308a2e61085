import logging

import pytest

from bot.delivery.transport import gateway
from tests.support.server import sqlite_url
from tests.wire.clients import serving
from tests.wire.crowd import Stored
from tests.wire.loopback import TOKEN, Loopback
from tests.wire.process import Bot


@pytest.fixture
async def discord(tmp_path, caplog):
    """Whatever else a test does, no log may hold a token, a hand or a traceback."""
    caplog.set_level(logging.INFO, "bot")
    async with Loopback(guilds=(2 << 22, 3 << 22)) as discord:
        discord.emojis.upload_the_cards()
        yield discord
    logs = "".join(file.read_text("utf-8", "replace") for file in tmp_path.glob("*.log"))
    # Each connection that fails is logged with its traceback.
    connecting = ("discord.shard", gateway.log.name)
    records = [each for each in caplog.get_records("call") if each.name not in connecting]
    logs += "".join(map(logging.Formatter().format, records))
    assert not [
        word for word in (TOKEN, "secret-", "Your hand", "deck", "Traceback") if word in logs
    ], logs


@pytest.fixture
def url(tmp_path):
    return sqlite_url(tmp_path / "backstab-fish.db")


@pytest.fixture
async def stored(url):
    async with Stored(url) as stored:
        yield stored


@pytest.fixture
async def bot(discord, url):
    async with serving(discord, url) as bot:
        yield bot


@pytest.fixture
async def process(discord, tmp_path):
    """The bot as a child process, which can be killed."""
    async with Bot(discord, tmp_path) as bot:
        yield bot
