"""When each shard has been running, to within a sweep."""

from collections.abc import Iterable

from sqlalchemy import select

from bot.config.timings import HOUR
from bot.standings.daily import Outage
from bot.storage.database import Database, Reader, insert_new
from bot.storage.schema import uptime

_LONGEST_GAP = 1.5 * HOUR
"""The sweep is hourly, so a longer gap between two is an outage."""


async def note_running(database: Database, shards: Iterable[int], now: float) -> None:
    async with database.writing() as connection:
        for shard in shards:
            run = uptime.update().filter_by(shard=shard)
            run = run.where(uptime.c.seen_at.between(now - _LONGEST_GAP, now))
            if not (await connection.execute(run.values(seen_at=now))).rowcount:
                row = {"shard": shard, "began_at": now, "seen_at": now}
                await insert_new(connection, uptime, [row])


async def outages_of(reader: Reader, shard: int, now: float) -> list[Outage]:
    query = select(*uptime.c["began_at", "seen_at"]).filter_by(shard=shard)
    runs = await reader.execute(query.where(uptime.c.began_at <= now).order_by("began_at"))
    (_, last_seen), *later_runs = (*runs, (now, now))
    outages = []
    for began_at, seen_at in later_runs:
        if last_seen < began_at - _LONGEST_GAP:
            outages.append(Outage(last_seen, began_at))
        # A run that was noted by a wrong clock may lie inside another.
        last_seen = max(last_seen, seen_at)
    return outages
