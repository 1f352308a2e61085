"""What a person, or a server, has chosen."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from sqlalchemy import select

from bot.storage.database import Database, upsert
from bot.storage.schema import preferences, servers
from game.computer import Level
from game.house import HouseRules

SetPlan = Literal["ask", "lay", "keep"]
"""What to do with complete sets after an ask."""


@dataclass(frozen=True, slots=True)
class Preferences:
    sets: SetPlan = "ask"
    dm_channel_id: int | None = None
    """Set for those who also want their hand by DM."""


@dataclass(frozen=True, slots=True)
class Setup:
    rules: HouseRules = field(default_factory=HouseRules)
    clock: int | None = 120
    """Seconds a turn."""
    level: Level = "normal"


def read_setup(data: dict[str, Any]) -> Setup:
    return Setup(HouseRules(**data["rules"]), data["clock"], data["level"])


async def load_preferences(database: Database, user_id: int) -> Preferences:
    query = select(*preferences.c["sets", "dm_channel_id"]).where(preferences.c.user_id == user_id)
    async with database.reading() as connection:
        row = (await connection.execute(query)).first()
    return Preferences(*row or ())


async def save_preferences(database: Database, user_id: int, chosen: Preferences) -> None:
    async with database.writing() as connection:
        statement = upsert(connection, preferences, "sets", "dm_channel_id")
        await connection.execute(statement, {"user_id": user_id, **asdict(chosen)})


async def load_setup(database: Database, guild_id: int) -> Setup:
    query = select(servers.c.setup).where(servers.c.guild_id == guild_id)
    async with database.reading() as connection:
        data = await connection.scalar(query)
    return read_setup(data) if data else Setup()


async def save_setup(database: Database, guild_id: int, setup: Setup) -> None:
    async with database.writing() as connection:
        statement = upsert(connection, servers, "setup")
        await connection.execute(statement, {"guild_id": guild_id, "setup": asdict(setup)})
