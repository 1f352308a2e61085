import pytest

from bot.config.settings import Shards
from bot.storage.database import Database
from tests.support.server import sqlite_url


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return sqlite_url(tmp_path / "fish.db")
    return request.getfixturevalue("postgres")


@pytest.fixture
async def database(url):
    async with Database(url, Shards()) as database:
        yield database
