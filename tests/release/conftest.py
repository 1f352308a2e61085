import pytest_asyncio

from tests.release import driver


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server(tmp_path_factory):
    """Today's bot, started on release 1's database."""
    async with driver.upgraded(tmp_path_factory.mktemp("release")) as server:
        yield server
