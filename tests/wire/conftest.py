import pytest

from tests.support.server import sqlite_url
from tests.wire.crowd import Stored
from tests.wire.loopback import TOKEN, Loopback
from tests.wire.process import Bot


@pytest.fixture
async def discord(tmp_path):
    """Whatever else a test does, no log may hold a token, a hand or a traceback."""
    async with Loopback(guilds=(2 << 22, 3 << 22)) as discord:
        yield discord
    logs = "".join(file.read_text() for file in tmp_path.glob("*.log"))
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
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        yield bot
