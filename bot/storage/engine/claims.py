"""A process's right to its shards on PostgreSQL.

Session locks turn a second process away, but they end with their connection. Rows in `claims`
outlast it, and every write checks one, so a process that was replaced meanwhile writes nothing.
"""

import secrets

from sqlalchemy import URL, func, or_, select, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.addresses import POOLED
from bot.config.settings import Shards
from bot.config.upkeep import Timeouts
from bot.storage.engine.engines import brief_engine
from bot.storage.errors import StorageError, Superseded, Unusable
from bot.storage.schema import claims

_SHARD_LOCKS = 0xF155
_LOCK_NOT_AVAILABLE = "55P03"
_SESSIONS_HOLDING = """
    FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = :kind AND granted
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
_PROCESS_LOCKS = 0xF156
_END_OUR_LAST_SESSION = text(
    f"SELECT pg_terminate_backend(pid) {_SESSIONS_HOLDING} AND objid::bigint = :key"
)
# The server otherwise holds the locks of a machine that has vanished for two hours.
_KEEPALIVES = {"tcp_keepalives_idle": 10, "tcp_keepalives_interval": 5, "tcp_keepalives_count": 4}


class Claim:
    def __init__(self, shards: Shards) -> None:
        self._shards, self._owner = shards, secrets.randbits(63)
        self._ours = (claims.c.shard == shards.ids[0]) & (claims.c.owner == self._owner)

    async def lock(self, connection: AsyncConnection, seconds: float) -> None:
        """Takes the locks until the connection ends. Raises `StorageError` after `seconds`."""
        for name, value in _KEEPALIVES.items():
            await connection.execute(select(func.set_config(name, str(value), False)))
        await connection.execute(select(func.set_config("lock_timeout", f"{seconds}s", True)))
        # The server may not have noticed that we left our last session. This lock marks it.
        mark = {"kind": _PROCESS_LOCKS, "key": self._owner >> 32}
        await connection.execute(_END_OUR_LAST_SESSION, mark)
        await connection.execute(select(func.pg_advisory_lock(*mark.values())))
        for shard in self._shards.ids:
            try:
                await connection.execute(select(func.pg_advisory_lock(_SHARD_LOCKS, shard)))
            except DBAPIError as error:
                if getattr(error.orig, "sqlstate", None) != _LOCK_NOT_AVAILABLE:
                    raise
                await connection.rollback()
                raise ShardTaken(f"another backstab-fish is running shard {shard} on it") from None

    async def take(self, connection: AsyncConnection) -> None:
        """Ends the claim of each process that ran one of these shards or had another count."""
        count, ids = self._shards.count, self._shards.ids
        overlaps = or_(claims.c.shard.in_(ids), claims.c.shard_count != count)
        await connection.execute(
            claims.delete().where(claims.c.owner.in_(select(claims.c.owner).where(overlaps)))
        )
        row = {"shard_count": count, "owner": self._owner, "commits": 0}
        await connection.execute(claims.insert(), [row | {"shard": shard} for shard in ids])

    async def count_commit(self, connection: AsyncConnection) -> int:
        """Numbers this transaction, and holds off a takeover until it ends. Raises `Superseded`."""
        update = claims.update().where(self._ours).values(commits=claims.c.commits + 1)
        return _if_ours(await connection.scalar(update.returning(claims.c.commits)))

    async def commits(self, connection: AsyncConnection) -> int:
        """The number of our last transaction that landed. Raises `Superseded`."""
        return _if_ours(await connection.scalar(select(claims.c.commits).where(self._ours)))


class ShardTaken(StorageError):
    """Another session holds the lock."""


async def refuse_if_claimed(connection: AsyncConnection) -> None:
    if await connection.scalar(text(f"SELECT 1 {_SESSIONS_HOLDING}"), {"kind": _SHARD_LOCKS}):
        raise StorageError("another backstab-fish is running on it")


async def refuse_transaction_pooler(url: URL, timeouts: Timeouts) -> None:
    """Such a pooler gives two connections the same session, or one connection two sessions."""
    async with (
        brief_engine(url, writes=False, timeouts=timeouts) as engine,
        engine.connect() as first,
        engine.connect() as second,
    ):
        sessions = []
        for connection in (first, second, second, first):
            sessions.append((connection, await connection.scalar(select(func.pg_backend_pid()))))
            await connection.rollback()
    if len({*sessions}) != 2 or len({session for _, session in sessions}) != 2:
        raise Unusable(POOLED)


def _if_ours(commits: int | None) -> int:
    if commits is None:
        raise Superseded("another backstab-fish has taken over this one's shards")
    return commits
