"""Stores what a person, or a server, has chosen."""

import logging
from datetime import UTC, tzinfo
from typing import get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database, upsert
from bot.storage.documents.setups import read_setup, write_setup
from bot.storage.schema import preferences, servers
from bot.tables.choices import Preferences, SetPlan, Setup

log = logging.getLogger(__name__)


async def load_preferences(database: Database, user_id: int) -> Preferences:
    query = select(preferences).where(preferences.c.user_id == user_id)
    async with database.reading() as connection:
        row = (await connection.execute(query)).first()
    if not row or row.sets not in get_args(SetPlan):
        return Preferences()
    return Preferences(
        row.sets, row.dm_channel_id, row.pings or "auto", bool(row.confirm), row.language
    )


async def save_preferences(database: Database, user_id: int, chosen: Preferences) -> None:
    values: dict[str, object] = {"sets": chosen.sets, "dm_channel_id": chosen.dm_channel_id}
    values |= {"pings": chosen.pings, "confirm": chosen.confirm, "language": chosen.language}
    async with database.writing() as connection:
        statement = upsert(connection, preferences, *values)
        await connection.execute(statement, {"user_id": user_id} | values)


async def load_setup(database: Database, guild_id: int) -> Setup:
    query = select(database.as_bytes(servers.c.setup)).where(servers.c.guild_id == guild_id)
    async with database.reading() as connection:
        return read_setup(await connection.scalar(query))


async def save_setup(database: Database, guild_id: int, setup: Setup) -> None:
    async with database.writing() as connection:
        statement = upsert(connection, servers, "setup")
        await connection.execute(statement, {"guild_id": guild_id, "setup": write_setup(setup)})


async def load_zone(database: Database, guild_id: int) -> tzinfo:
    async with database.reading() as connection:
        return await zone_of(connection, guild_id)


async def zone_of(connection: AsyncConnection, guild_id: int) -> tzinfo:
    name = await connection.scalar(
        select(servers.c.time_zone).where(servers.c.guild_id == guild_id)
    )
    try:
        return ZoneInfo(name) if name else UTC
    except (ZoneInfoNotFoundError, ValueError):
        log.warning("server %d: its time zone is unknown here, so UTC is used", guild_id)
        return UTC


async def save_zone(database: Database, guild_id: int, name: str) -> None:
    async with database.writing() as connection:
        statement = upsert(connection, servers, "time_zone")
        await connection.execute(statement, {"guild_id": guild_id, "time_zone": name})
