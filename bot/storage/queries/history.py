"""Reads finished games."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from bot.standings.careers import RatingChange
from bot.storage.database import Database
from bot.storage.documents.setups import read_setup
from bot.storage.queries.bans import not_banned
from bot.storage.schema import game_events, games, players, seats
from bot.tables.choices import Setup
from bot.tables.events import TableEvent, TableEventKind
from bot.tables.players import ROBOT

_NAMING_THE_HOST = (TableEventKind.DEALT, TableEventKind.NEW_HOST)


@dataclass(frozen=True, slots=True)
class LineUp:
    setup: Setup
    computers: int = 0
    people: tuple[int, ...] = ()
    host: int | None = None


async def last_record(database: Database, guild_id: int, channel_id: int) -> dict[str, Any] | None:
    query = (
        select(database.as_bytes(games.c.record))
        .where(games.c.guild_id == guild_id, games.c.channel_id == channel_id)
        .order_by(games.c.finished_at.desc())
        .limit(1)
    )
    return _record(await database.scalar(query))


async def record_of_game(database: Database, game_id: int) -> dict[str, Any] | None:
    query = select(database.as_bytes(games.c.record)).where(games.c.id == game_id)
    return _record(await database.scalar(query))


async def events_of_game(database: Database, game_id: int) -> tuple[TableEvent, ...]:
    query = select(game_events).filter_by(game_id=game_id).order_by(game_events.c.number)
    rows = await database.execute(query)
    return tuple(
        TableEvent(row.after, TableEventKind(row.what), row.who, row.user_id, row.computer)
        for row in rows
    )


async def line_up(database: Database, game_id: int) -> LineUp | None:
    """How a game was set up, who finished it and may play again, and who was hosting it."""
    sitters = select(seats.c.user_id, seats.c.seat, not_banned(games.c.guild_id, seats.c.user_id))
    sitters = sitters.select_from(seats.join(games)).where(games.c.id == game_id)
    texts = database.as_bytes(games.c.setup), database.as_bytes(games.c.record)
    query = select(*texts).where(games.c.id == game_id)
    setup, stored = (await database.execute(query)).first() or (None, None)
    sat = (await database.execute(sitters.order_by(seats.c.seat))).all()
    if not (record := _record(stored)):
        return None
    people = tuple(user_id for user_id, seat, allowed in sat if seat is not None and allowed)
    events = await events_of_game(database, game_id)
    hosts = (each.user_id for each in reversed(events) if each.what in _NAMING_THE_HOST)
    host = next((each for each in (*hosts, *people) if each in people), None)
    # A computer that played for someone who had gone gives the seat back.
    computers = sum(name.endswith(ROBOT) for name in record["players"])
    computers -= sum(seat is None for _, seat, _ in sat)
    return LineUp(read_setup(setup), max(0, computers), people, host)


async def last_known_names(database: Database, guild_id: int, user_ids: Sequence[int]) -> list[str]:
    """The names that these people last played under. Anyone unknown or banned is left out."""
    allowed = players.c.user_id.in_(user_ids), not_banned(guild_id, players.c.user_id)
    query = select(players.c.name).where(players.c.guild_id == guild_id, *allowed)
    return list((await database.execute(query.order_by(players.c.name))).scalars())


async def rating_changes(database: Database, game_id: int) -> dict[int, RatingChange]:
    query = select(*seats.c["user_id", "rating_before", "rating_after"])
    query = query.where(seats.c.game_id == game_id, seats.c.rating_after.is_not(None))
    return {user: RatingChange(old, new) for user, old, new in await database.execute(query)}


def _record(stored: bytes | None) -> dict[str, Any] | None:
    """Returns None for a record that is missing or damaged."""
    with suppress(ValueError):
        record = json.loads(stored or "null")
        if isinstance(record, dict) and "players" in record:
            return record
    return None
