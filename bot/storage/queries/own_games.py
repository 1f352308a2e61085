"""Finds a finished game that someone sat in."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import select

from bot.storage.database import Database
from bot.storage.schema import games, seats


class OwnGame(NamedTuple):
    id: int
    record: Any
    movers: tuple[int, ...]
    """Their places among the record's movers."""
    closed_until: float | None

    def __repr__(self) -> str:
        return f"<OwnGame {self.id}>"


async def own_game(database: Database, user_id: int, game_id: int | None) -> OwnGame | None:
    """With no id, their latest. Release 1's games do not say who moved, so they are left out."""
    texts = database.as_bytes(games.c.record), database.as_bytes(seats.c.movers)
    query = select(games.c.id, *texts, games.c.closed_until).join(seats)
    query = query.where(seats.c.user_id == user_id, seats.c.movers.is_not(None))
    query = (
        query.where(games.c.id == game_id)
        if game_id
        else query.order_by(games.c.finished_at.desc())
    )
    async with database.reading() as connection:
        row = (await connection.execute(query.limit(1))).first()
    if row:
        with suppress(ValueError):
            return OwnGame(row[0], json.loads(row[1]), tuple(json.loads(row[2])), row[3])
    return None
