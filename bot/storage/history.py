"""Reads finished games."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.preferences import Setup, read_setup
from bot.storage.schema import games, seats

RatingChanges = dict[int, tuple[int, int]]
"""Before and after, by user id."""


@dataclass(frozen=True, slots=True)
class LineUp:
    setup: Setup
    seats: int
    people: tuple[int, ...]


async def last_record(database: Database, guild_id: int, channel_id: int) -> dict[str, Any] | None:
    query = (
        select(games.c.record)
        .where(games.c.guild_id == guild_id, games.c.channel_id == channel_id)
        .order_by(games.c.finished_at.desc())
        .limit(1)
    )
    async with database.reading() as connection:
        record: dict[str, Any] | None = await connection.scalar(query)
    return record


async def line_up(database: Database, game_id: int) -> LineUp | None:
    """How a game was set up and who finished it."""
    finishers = select(seats.c.user_id).where(seats.c.game_id == game_id, seats.c.seat.is_not(None))
    async with database.reading() as connection:
        game = (await connection.execute(select(games).where(games.c.id == game_id))).first()
        people = tuple(await connection.scalars(finishers))
    return LineUp(read_setup(game.setup), len(game.record["players"]), people) if game else None


async def rating_changes(database: Database, game_id: int) -> RatingChanges:
    query = select(seats).where(seats.c.game_id == game_id, seats.c.rating_after.is_not(None))
    async with database.reading() as connection:
        rows = await connection.execute(query)
    return {row.user_id: (row.rating_before, row.rating_after) for row in rows}
