"""Stores game nights, open and past.

Who is behind each number is kept in rows of their own, which are written only when someone taps.
So any process can erase a person by deleting those, and no save brings them back.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.timings import NightTimings
from bot.nights.night import Identity, Night, NightScore
from bot.nights.points import places_earned, scores_of
from bot.nights.sign_up import identified
from bot.standings.results import Result
from bot.storage.database import Database, insert_new, upsert
from bot.storage.documents.nights import read_night, write_night
from bot.storage.documents.versions import Damaged
from bot.storage.queries.bans import not_banned
from bot.storage.queries.preferences import note_server
from bot.storage.schema import night_entrants, night_scores, nights

log = logging.getLogger(__name__)

_OPEN, _PAST, _DAMAGED = "open", "past", "damaged"


async def save_night(database: Database, before: Night | None, night: Night) -> None:
    knew, knows = _people(before) if before else {}, _people(night)
    ours = {"night_id": night.id, "guild_id": night.guild_id}
    came = [
        ours | {"number": number, "user_id": who.user_id, "name": who.name}
        for number, who in knows.items()
        if who != knew.get(number)
    ]
    async with database.writing() as connection:
        await upsert(connection, nights, [_row(night, _OPEN)], keeping="state")
        if not before:
            await note_server(connection, night.guild_id)
        await upsert(connection, night_entrants, came)
        if went := knew.keys() - knows.keys():
            theirs = night_entrants.c.night_id == night.id, night_entrants.c.number.in_(went)
            await connection.execute(night_entrants.delete().where(*theirs))


async def archive_night(database: Database, night: Night) -> None:
    """A night in which no game was finished is not kept."""
    entrants, games = night_entrants.c, [match.thread_id for match in night.matches]
    async with database.writing() as connection:
        await connection.execute(night_scores.delete().where(night_scores.c.game_id.in_(games)))
        if not night.has_results:
            await connection.execute(night_entrants.delete().where(entrants.night_id == night.id))
            await connection.execute(nights.delete().where(nights.c.id == night.id))
            return
        await upsert(connection, nights, [_row(night, _PAST)])
        for number, place in places_earned(night).items():
            theirs = entrants.night_id == night.id, entrants.number == number
            await connection.execute(night_entrants.update().where(*theirs).values(medal=place))


async def store_night_scores(connection: AsyncConnection, result: Result) -> None:
    """This is part of the finishing step, so what a game earned commits with its result."""
    rows = [
        {"game_id": result.game_id, "guild_id": result.guild_id, "user_id": user_id}
        | {"points": score.points, "sets": score.sets, "share": score.share}
        for user_id, score in scores_of(result).items()
    ]
    await insert_new(connection, night_scores, rows)


async def load_night_scores(database: Database, game_id: int) -> dict[int, NightScore]:
    query = select(*night_scores.c["user_id", "points", "sets", "share"])
    rows = await database.execute(query.where(night_scores.c.game_id == game_id))
    return {user_id: NightScore(*score) for user_id, *score in rows}


async def with_people(database: Database, night: Night) -> Night:
    """The night with everyone as they are now stored."""
    entrants = night_entrants.c
    allowed = not_banned(night.guild_id, entrants.user_id)
    query = select(entrants.number, entrants.user_id, database.as_bytes(entrants.name), allowed)
    rows = await database.execute(query.where(entrants.night_id == night.id))
    people = {
        number: Identity(user_id, name.decode(errors="replace"), banned=not may_play)
        for number, user_id, name, may_play in rows
    }
    return identified(night, people)


async def load_open_nights(database: Database, timings: NightTimings) -> list[Night]:
    """Loads this process's nights. A damaged one is only marked, and its games are played out."""
    loaded = []
    for key, guild_id, document in await _rows(database, nights.c.state == _OPEN):
        if not database.shards.serve(guild_id):
            continue
        try:
            loaded.append(await with_people(database, read_night(key, guild_id, document, timings)))
        except Damaged as fault:
            log.error("night %d is damaged, and is set aside: %s", key, fault)
            await database.write(nights.update().filter_by(id=key).values(state=_DAMAGED))
    return loaded


async def past_nights(
    database: Database, guild_id: int, timings: NightTimings, *, up_to: int | None, count: int
) -> list[Night]:
    """Returns nights from the id `up_to` backwards. Damaged ones are passed over."""
    wanted = [nights.c.state == _PAST, nights.c.guild_id == guild_id]
    wanted += [] if up_to is None else [nights.c.id <= up_to]
    found = []
    for key, _, document in await _rows(database, *wanted, limit=count):
        with suppress(Damaged):
            found.append(await with_people(database, read_night(key, guild_id, document, timings)))
    return found


async def _rows(
    database: Database, *conditions: ColumnElement[bool], limit: int | None = None
) -> list[tuple[int, int, bytes]]:
    query = select(nights.c.id, nights.c.guild_id, database.as_bytes(nights.c.document))
    query = query.where(*conditions).order_by(nights.c.id.desc()).limit(limit)
    rows: Sequence[Any] = (await database.execute(query)).all()
    # SQLite lets a column hold a value of any kind.
    return [
        (key, guild, text) if type(guild) is int else (key, 0, b"") for key, guild, text in rows
    ]


def _row(night: Night, state: str) -> dict[str, object]:
    document = write_night(night)
    return {"id": night.id, "guild_id": night.guild_id, "state": state, "document": document}


def _people(night: Night) -> dict[int, Identity]:
    return {each.number: each.who for each in night.entrants if each.who}
