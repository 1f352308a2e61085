"""Stores what a person, or a server, has chosen."""

import logging
from collections.abc import Collection
from dataclasses import asdict
from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import ValidationError, convert
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database, Reader, insert_new
from bot.storage.documents.setups import read_setup, write_setup
from bot.storage.schema import preferences, servers
from bot.tables.choices import Preferences, Setup

log = logging.getLogger(__name__)


async def load_preferences(database: Database, user_id: int) -> Preferences:
    query = select(preferences).where(preferences.c.user_id == user_id)
    row = dict((await database.execute(query)).mappings().first() or {})
    # A column is null in the rows from before it was added.
    chosen = {str(name): each for name, each in row.items() if each is not None}
    try:
        return convert(chosen, Preferences)
    except ValidationError:
        log.warning("user %d: their preferences are damaged, so the defaults are used", user_id)
        return Preferences()


async def save_preferences(database: Database, user_id: int, chosen: Preferences) -> None:
    await database.upsert(preferences, [{"user_id": user_id} | asdict(chosen)])


async def note_locale(database: Database, user_id: int, locale: str) -> None:
    """Keeps the language of someone's Discord, for a ping that they have asked to get later."""
    async with database.writing() as connection:
        await insert_new(connection, preferences, [{"user_id": user_id} | asdict(Preferences())])
        await connection.execute(
            preferences.update().filter_by(user_id=user_id).values(locale=locale)
        )


async def load_languages(
    database: Database, user_ids: Collection[int]
) -> dict[int, tuple[str | None, str | None]]:
    """The language that each has chosen, and the one that their Discord was in."""
    query = select(*preferences.c["user_id", "language", "locale"])
    rows = await database.execute(query.where(preferences.c.user_id.in_(user_ids)))
    return {user_id: (chosen, locale) for user_id, chosen, locale in rows}


async def note_server(connection: AsyncConnection, guild_id: int) -> None:
    """Call this when storing anything of a server's. Only a server with a row is ever erased."""
    await insert_new(connection, servers, [{"guild_id": guild_id}])


async def load_setup(database: Database, guild_id: int) -> Setup:
    query = select(database.as_bytes(servers.c.setup)).where(servers.c.guild_id == guild_id)
    return read_setup(await database.scalar(query))


async def save_setup(database: Database, guild_id: int, setup: Setup) -> None:
    await database.upsert(servers, [{"guild_id": guild_id, "setup": write_setup(setup)}])


async def load_zone(reader: Reader, guild_id: int) -> tzinfo:
    name = await reader.scalar(select(servers.c.time_zone).filter_by(guild_id=guild_id))
    try:
        return ZoneInfo(name) if name else UTC
    except (ZoneInfoNotFoundError, ValueError):
        log.warning("server %d: its time zone is unknown here, so UTC is used", guild_id)
        return UTC
