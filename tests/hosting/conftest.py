import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.config.settings import NAMES
from tests.hosting.portal import Portal
from tests.hosting.servers import PASSWORD_PARTS, Postgres, Wire
from tests.support.server import sqlite_url
from tests.wire.loopback import TOKEN

RELEASE_1 = Path(__file__).parents[1] / "storage" / "release-1.sql"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
async def discord(tmp_path):
    """Whatever else a test does, no log may hold a secret or a traceback."""
    async with Portal() as discord:
        yield discord
    logs = "".join(file.read_text("utf-8", "replace") for file in tmp_path.rglob("*.log"))
    assert not [w for w in (TOKEN, "secret-", "Traceback", *PASSWORD_PARTS) if w in logs], logs


@pytest.fixture
def url(tmp_path):
    return sqlite_url(tmp_path / "backstab-fish.db")


@pytest.fixture
def release_1(url):
    """The default database, as release 1 left it."""
    with closing(sqlite3.connect(url.database)) as database:
        database.executescript(RELEASE_1.read_text("utf-8"))
    return url


@pytest.fixture(scope="session")
def server():
    with TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        server.control("start")
        yield server
        server.control("stop")


@pytest.fixture
def address(server):
    return server.new_database()


@pytest.fixture
async def wire(address):
    async with Wire(address) as wire:
        yield wire
