"""The one connection that writes to PostgreSQL. It holds the shard locks, and replaces itself."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.settings import Shards
from bot.config.upkeep import Timeouts
from bot.storage.engine.claims import Claim, ShardTaken, refuse_transaction_pooler
from bot.storage.engine.engines import make_engine
from bot.storage.engine.migrate import migrate
from bot.storage.errors import StorageError, Superseded, plain_errors

log = logging.getLogger(__name__)


class Session(NamedTuple):
    connection: AsyncConnection
    commits_before: int
    """How many of this process's transactions had landed when it began."""


class PostgresWriter:
    def __init__(self, url: URL, shards: Shards, timeouts: Timeouts) -> None:
        self._url, self._timeouts, self._claim = url, timeouts, Claim(shards)
        self._engine = make_engine(url, writes=True, timeouts=timeouts)
        self._turn = asyncio.Lock()
        self._connection: AsyncConnection | None = None
        self._session: asyncio.Future[Session] = asyncio.Future()
        """Pending while we reconnect, and failed for good once we are superseded."""

    async def open(self) -> None:
        await refuse_transaction_pooler(self._url, self._timeouts)
        self._connection = connection = await self._engine.connect()
        await self._claim.lock(connection, self._timeouts.database_reply / 4)
        await connection.commit()
        await migrate(self._url)
        await self._claim.take(connection)
        await connection.commit()
        self._session.set_result(Session(connection, 0))

    async def close(self) -> None:
        self._session.cancel()
        await asyncio.gather(self._session, return_exceptions=True)
        await self._hang_up()
        await self._engine.dispose()

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(self._timeouts.self_check)
            try:
                async with self._begun(self._claim.commits):
                    pass
            except Superseded:
                raise
            except StorageError:
                continue  # It is reconnecting, and has said so.

    def check(self) -> None:
        """There is no file to lose."""

    async def probe(self) -> None:
        async with self.transaction():
            pass

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._begun(self._claim.count_commit) as (connection, number):
            yield connection
            try:
                await connection.commit()
            except DBAPIError as error:
                if not error.connection_invalidated or not await self._landed(number):
                    raise

    @asynccontextmanager
    async def _begun(
        self, check: Callable[[AsyncConnection], Awaitable[int]]
    ) -> AsyncIterator[tuple[AsyncConnection, int]]:
        """A transaction that has passed a check of the claim. What is not committed is undone."""
        deadline = asyncio.get_running_loop().time() + self._timeouts.queue
        async with _by(deadline):
            await self._turn.acquire()
        try:
            with plain_errors():
                yield await self._begin(check, deadline)
        finally:
            try:
                await self._tidy()
            finally:
                self._turn.release()

    async def _begin(
        self, check: Callable[[AsyncConnection], Awaitable[int]], deadline: float
    ) -> tuple[AsyncConnection, int]:
        while True:
            async with _by(deadline):
                connection = (await asyncio.shield(self._session)).connection
            try:
                return connection, await check(connection)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                self._replace_session()

    async def _landed(self, number: int) -> bool:
        """Whether a commit that got no reply was made. Either guess could mislead a player."""
        self._replace_session()
        with suppress(Superseded):
            return (await asyncio.shield(self._session)).commits_before == number
        # Another process took our shards, so we cannot learn it. We wait here until we are stopped.
        return await asyncio.Future[bool]()

    async def _tidy(self) -> None:
        if self._session.done() and not self._session.cancelled() and not self._session.exception():
            connection = self._session.result().connection
            with suppress(DBAPIError):
                await connection.rollback()
            # Left alone, SQLAlchemy would quietly reconnect it, without the locks.
            if connection.invalidated:
                self._replace_session()

    def _replace_session(self) -> None:
        log.warning("the connection to the database was lost")
        self._session = asyncio.create_task(self._reconnect())

    async def _reconnect(self) -> Session:
        last_logged = ""
        while True:
            await self._hang_up()
            try:
                with plain_errors():
                    return await self._reclaim()
            except Superseded:
                await self._hang_up()
                raise
            except StorageError as error:
                if last_logged != (last_logged := str(error)):
                    log.warning("the database is still out of reach: %s", error)
            await asyncio.sleep(self._timeouts.self_check / 2)

    async def _reclaim(self) -> Session:
        self._connection = connection = await self._engine.connect()
        try:
            await self._claim.lock(connection, self._timeouts.database_reply / 4)
        except ShardTaken:
            await self._claim.commits(connection)  # This raises if it was taken for good.
            raise
        # With the locks ours, the last session has ended, and its last commit is settled.
        session = Session(connection, await self._claim.commits(connection))
        await connection.commit()
        log.info("the database is back, and the shards are still ours")
        return session

    async def _hang_up(self) -> None:
        """Really closes the connection, since one that went back to the pool would keep locks."""
        if connection := self._connection:
            self._connection = None
            await connection.invalidate()
            await connection.close()


@asynccontextmanager
async def _by(deadline: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout_at(deadline):
            yield
    except TimeoutError:
        raise StorageError("it does not answer") from None
