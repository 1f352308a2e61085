"""Reads a server's seasons, leaderboards and champions, from running totals."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, FromClause, and_, bindparam, func, or_, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.standings.boards import Leaderboard, Standing, tag_among
from bot.standings.periods import Season, current_boards, last_week, past_month, past_season
from bot.storage.database import Database, Reader
from bot.storage.queries.bans import not_banned
from bot.storage.queries.daily import yesterday
from bot.storage.queries.preferences import load_zone
from bot.storage.schema import months, players, seasons, tallies

PAGE = 10


def _claim(rows: FromClause) -> tuple[ColumnElement[Any], ...]:
    """`Standing.claim`, in SQL."""
    return rows.c.merit, rows.c.wins, -rows.c.games, rows.c.sets


_GUILD = bindparam("guild_id", type_=tallies.c.guild_id.type)
_others = tallies.alias()
AHEAD = and_(
    _others.c.guild_id == tallies.c.guild_id,
    _others.c.period == tallies.c.period,
    _others.c.rated == tallies.c.rated,
    # The merit is compared twice, so that the index settles all but the rows of equal merit.
    _others.c.merit >= tallies.c.merit,
    or_(_others.c.merit > tallies.c.merit, tuple_(*_claim(_others)) > tuple_(*_claim(tallies))),
    not_banned(_GUILD, _others.c.user_id),
)
"""The rows that are ahead of one in `tallies`. It takes `guild_id` as a parameter."""

_ON_THE_BOARD = (
    tallies.c.guild_id == _GUILD,
    tallies.c.period == bindparam("period"),
    not_banned(_GUILD, tallies.c.user_id),
)
_TOTALS = tallies.c["user_id", "rated", "games", "wins", "sets", "merit"]
_IN_ORDER = (
    select(*_TOTALS)
    .where(*_ON_THE_BOARD)
    .order_by(*(key.desc() for key in (tallies.c.rated, *_claim(tallies))), tallies.c.user_id)
)
_OWN = select(*_TOTALS, select(func.count()).where(AHEAD).correlate(tallies).scalar_subquery() + 1)
_OWN = _OWN.where(*_ON_THE_BOARD, tallies.c.user_id == bindparam("user_id"))


async def load_season(reader: Reader, guild_id: int) -> Season:
    query = select(*seasons.c[Season._fields]).filter_by(guild_id=guild_id)
    row = (await reader.execute(query.order_by(seasons.c.number.desc()).limit(1))).first()
    return Season._make(row) if row else Season()


async def leaderboard(
    database: Database, guild_id: int, reader: int | None, name: str, page: int, now: float
) -> Leaderboard:
    """Rated results first, then solo ones. Pages count from 0. An unknown name gets the season."""
    async with database.reading() as connection:
        season = (await load_season(connection, guild_id)).number
        zone = await load_zone(connection, guild_id)
        current, week = current_boards(now, zone, season), last_week(now, zone)
        ended = select(months.c.month).filter_by(guild_id=guild_id)
        ended = ended.where(months.c.month < current[1].key).order_by(months.c.month.desc())
        played = select(tallies).filter_by(guild_id=guild_id, period=week.key).exists()
        past = [week] if await connection.scalar(select(played)) else []
        past += map(past_month, await connection.scalars(ended))
        past += map(past_season, range(season - 1, 0, -1))
        board = next((each for each in (*current, *past) if each.name == name), current[0])
        rows = await _rows(connection, guild_id, board.key, page * PAGE, PAGE + 1)
        own = None if reader is None else await rows_of(connection, guild_id, reader, board.key)
    daily = await yesterday(database, guild_id, now)
    day = daily.day.date if daily else None
    return Leaderboard(board, page, rows[:PAGE], len(rows) > PAGE, own, season, past, day)


async def champions(database: Database, guild_id: int, month: str) -> list[Standing]:
    """There is none if no points were scored, and there are several after an exact tie."""
    async with database.reading() as connection:
        rows = await _rows(connection, guild_id, month, 0, PAGE)
    return [row for row in rows if row.rated and row.merit > 0 and row.place == 1]


async def rows_of(
    connection: AsyncConnection, guild_id: int, user_id: int, period: str
) -> list[Standing]:
    rows = await _placed_rows_of(connection, guild_id, user_id, period)
    return await _named(connection, guild_id, sorted(rows, key=lambda row: not row.rated))


async def names_and_tags(
    connection: AsyncConnection, guild_id: int, user_ids: Collection[int]
) -> dict[int, tuple[str, str]]:
    named = players.alias()
    names = select(named.c.name).where(named.c.guild_id == guild_id, named.c.user_id.in_(user_ids))
    query = select(*players.c["user_id", "name"]).filter_by(guild_id=guild_id)
    namesakes = defaultdict(list)
    for user_id, name in await connection.execute(query.where(players.c.name.in_(names))):
        namesakes[name].append(user_id)
    return {
        user_id: (name, tag_among(user_id, ids))
        for name, ids in namesakes.items()
        for user_id in ids
        if user_id in user_ids
    }


async def _placed_rows_of(
    connection: AsyncConnection, guild_id: int, user_id: int, period: str
) -> list[Standing]:
    keys = {"guild_id": guild_id, "user_id": user_id, "period": period}
    rows = await connection.execute(_OWN, keys)
    return [Standing._make((*totals, "", place, "")) for *totals, place in rows]


async def _rows(
    connection: AsyncConnection, guild_id: int, period: str, skipped: int, most: int
) -> list[Standing]:
    keys = {"guild_id": guild_id, "period": period}
    found = await connection.execute(_IN_ORDER.offset(skipped).limit(most), keys)
    rows: list[Standing] = []
    for at, totals in enumerate(found, skipped + 1):
        row = Standing._make((*totals, "", 0, ""))
        if not row.rated:
            place = 0
        elif rows:
            place = rows[-1].place if rows[-1].claim == row.claim else at
        else:  # It may share its place with the end of the page before.
            placed = await _placed_rows_of(connection, guild_id, row.user_id, period)
            place = next((each.place for each in placed if each.rated), at)
        rows.append(row._replace(place=place))
    return await _named(connection, guild_id, rows)


async def _named(
    connection: AsyncConnection, guild_id: int, rows: list[Standing]
) -> list[Standing]:
    if not rows:
        return []
    names = await names_and_tags(connection, guild_id, [row.user_id for row in rows])
    return [
        row._replace(name=name[0], tag=name[1], place=row.place if row.rated else 0)
        for row in rows
        if (name := names.get(row.user_id))  # They may have been forgotten a moment ago.
    ]
