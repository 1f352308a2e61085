"""Finished games that someone sat in. Release 1's do not say who moved, so they are left out."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, exists, select

from bot.storage.database import Database
from bot.storage.schema import game_events, games, seats
from bot.tables.events import TableEventKind
from bot.tables.modes import CHANNEL, DAILY, SOLO, Mode
from game.analysis.game_review import GameReview

_RECENT = 10
_STOPS = (TableEventKind.STOPPED, TableEventKind.STOPPED_BY_MODERATOR)
NOT_STOPPED = ~exists().where(
    game_events.c.game_id == seats.c.game_id, game_events.c.what.in_(_STOPS)
)
"""A condition on `seats`. A stopped game is kept only for its History and its Rematch."""


class OwnGame(NamedTuple):
    id: int
    record: Any
    movers: tuple[int, ...]
    """Their places among the record's movers."""
    mode: Mode
    finished_at: float
    closed_until: float
    judged_asks: int | None
    accuracy: float | None

    def __repr__(self) -> str:
        return f"<OwnGame {self.id}>"

    def is_closed(self, now: float) -> bool:
        return now < self.closed_until


async def own_game(database: Database, user_id: int, game_id: int) -> OwnGame | None:
    return next(iter(await _latest(database, user_id, 1, games.c.id == game_id)), None)


async def recent_games(database: Database, user_id: int) -> list[OwnGame]:
    """The latest comes first. Lessons are left out, and are known by having no salt."""
    latest = await _latest(database, user_id, 2 * _RECENT, NOT_STOPPED)
    return [game for game in latest if "salt" in game.record][:_RECENT]


async def store_accuracy(database: Database, user_id: int, found: Mapping[int, GameReview]) -> None:
    """`found` is keyed by game id. Nothing is stored for someone who has been erased meanwhile."""
    if found:
        async with database.writing() as connection:
            for game_id, review in found.items():
                seat = seats.update().filter_by(game_id=game_id, user_id=user_id)
                figures = {"judged_asks": review.asks, "accuracy": review.accuracy}
                await connection.execute(seat.values(figures))


async def _latest(
    database: Database, user_id: int, most: int, *where: ColumnElement[bool]
) -> list[OwnGame]:
    texts = database.as_bytes(games.c.record), database.as_bytes(seats.c.movers)
    query = (
        select(*texts, *games.c["id", "channel_id", "finished_at", "closed_until"])
        .add_columns(*seats.c["judged_asks", "accuracy"])
        .join_from(games, seats)
        .where(seats.c.user_id == user_id, seats.c.movers.is_not(None), *where)
        .order_by(seats.c.finished_at.desc(), seats.c.game_id.desc())
    )
    rows = await database.execute(query.limit(most))
    found = []
    for record, movers, key, channel_id, finished_at, closed_until, *figures in rows:
        mode = DAILY if closed_until else CHANNEL if channel_id else SOLO
        with suppress(ValueError, TypeError):
            read = dict(json.loads(record)), tuple(json.loads(movers))
            found.append(OwnGame(key, *read, mode, finished_at, closed_until or 0, *figures))
    return found
