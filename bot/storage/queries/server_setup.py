"""Saves a server's time zone and the channels for its announcements, together or not at all."""

from collections.abc import Mapping
from datetime import timedelta, timezone
from zoneinfo import ZoneInfo

from bot.standings.periods import month_at, month_before
from bot.storage.database import Database, upsert
from bot.storage.queries import daily
from bot.storage.queries.announcements import Announcement, Topic
from bot.storage.queries.preferences import note_server
from bot.storage.schema import announcements, servers

_LAST_ZONE = timezone(timedelta(hours=-12))


async def set_up_server(
    database: Database,
    guild_id: int,
    now: float,
    zone: ZoneInfo | None,
    channels: Mapping[Topic, int | None],
) -> None:
    """A channel of None turns that announcement off.

    Nothing is announced that has already ended, and could not be reopened by a new zone. In an
    American evening, a server that is still on UTC is about to go back a day.
    """
    today = await daily.today(database, guild_id, now)
    # A day that has had its deal stays over, even if the new zone turns the date back.
    ended = await daily.yesterday(database, guild_id, now)
    past = {
        "daily": ended.day.date if ended else "",
        "champion": month_before(month_at(now, _LAST_ZONE)),
    }
    async with database.writing() as connection:
        await note_server(connection, guild_id)
        if zone:
            await daily.prolong(connection, guild_id, today, zone)
            await upsert(connection, servers, [{"guild_id": guild_id, "time_zone": zone.key}])
        for topic, channel_id in channels.items():
            if channel_id:
                row = Announcement(guild_id, topic, channel_id, past[topic])._asdict()
                await upsert(connection, announcements, [row], keeping="announced")
            else:
                off = announcements.delete().filter_by(guild_id=guild_id, topic=topic)
                await connection.execute(off)
