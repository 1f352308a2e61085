import asyncio
import contextvars
import gc
import logging
import os
import shutil
from uuid import uuid4

import pytest
from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import create_async_engine

from bot.config.settings import Shards
from bot.storage.database import Database
from tests.support.server import simulated_server, sqlite_url


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="kill the bot 200 times, not a few")


def pytest_collection_finish():
    """Otherwise every full collection walks the libraries and all the collected tests."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture
async def postgres():
    """The address of a new, empty PostgreSQL database."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server to run this")
    url, name = make_url(server).set(drivername="postgresql+psycopg"), f"fish_{uuid4().hex}"
    engine = create_async_engine(url, isolation_level="AUTOCOMMIT")
    async with engine.connect() as connection:
        await connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name)
        await connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    await engine.dispose()


@pytest.fixture
async def migrated(tmp_path_factory):
    """A new database's file. Copying it is much quicker than running each migration."""
    file = tmp_path_factory.getbasetemp() / "migrated.db"
    if not file.exists():
        async with Database(sqlite_url(file), Shards()):
            pass
    return file


@pytest.fixture
async def server(tmp_path, caplog, migrated):
    """Four-plus people in a channel with the bot. Any error in its log fails the test."""
    opened, over = asyncio.Queue(), asyncio.Event()

    # SimCord must start and stop in one task, and pytest runs a fixture's halves in two.
    async def host():
        file = shutil.copy(migrated, tmp_path / "fish.db")
        async with simulated_server(sqlite_url(file)) as server:
            await opened.put((server, contextvars.copy_context()))
            await over.wait()

    hosting = asyncio.create_task(host())
    server, context = await opened.get()
    for variable, value in context.items():  # Its virtual clock is one of them.
        variable.set(value)
    yield server
    over.set()
    await hosting
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
