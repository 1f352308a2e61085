"""Reads a server's leaderboard, and one person's statistics."""

from sqlalchemy import Column, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.standings.boards import Leaderboard, Period, Rival, Standing, Stats, period_key
from bot.storage.database import Database
from bot.storage.schema import players, steals, tallies

PAGE = 10

_others = tallies.alias()
_ahead = select(func.count()).where(
    _others.c.guild_id == tallies.c.guild_id,
    _others.c.period == tallies.c.period,
    _others.c.rated == tallies.c.rated,
    _others.c.merit > tallies.c.merit,
)
_name = select(players.c.name).where(
    players.c.guild_id == tallies.c.guild_id, players.c.user_id == tallies.c.user_id
)
_STANDINGS = select(
    *tallies.c["user_id", "rated", "games", "wins", "sets", "merit"],
    _name.scalar_subquery(),
    _ahead.scalar_subquery() + 1,
).where(tallies.c.guild_id == bindparam("guild_id"), tallies.c.period == bindparam("period"))
_IN_ORDER = _STANDINGS.order_by(*(key.desc() for key in tallies.c["rated", "merit", "user_id"]))
_OWN = _STANDINGS.where(tallies.c.user_id == bindparam("user_id"))


async def leaderboard(
    database: Database, guild_id: int, user_id: int, period: Period, page: int, now: float
) -> Leaderboard:
    """Rated results first, then solo ones. Pages count from 0."""
    board = {"guild_id": guild_id, "period": period_key(period, now)}
    query = _IN_ORDER.offset(page * PAGE).limit(PAGE + 1)
    async with database.reading() as connection:
        rows = [Standing._make(row) for row in await connection.execute(query, board)]
        own = await _own(connection, guild_id, user_id, period_key(period, now))
    return Leaderboard(period, page, rows[:PAGE], len(rows) > PAGE, own)


async def stats(database: Database, guild_id: int, user_id: int) -> Stats | None:
    counts = select(*players.c["asks", "hits", "stolen", "lost", "best_streak"]).where(
        players.c.guild_id == guild_id, players.c.user_id == user_id
    )
    thief, victim = steals.c.thief_id, steals.c.victim_id
    async with database.reading() as connection:
        if not (row := (await connection.execute(counts)).first()):
            return None
        return Stats(
            standings=await _own(connection, guild_id, user_id, "all"),
            victim=await _rival(connection, guild_id, user_id, mine=thief, theirs=victim),
            nemesis=await _rival(connection, guild_id, user_id, mine=victim, theirs=thief),
            **row._asdict(),
        )


async def _own(
    connection: AsyncConnection, guild_id: int, user_id: int, period: str
) -> list[Standing]:
    keys = {"guild_id": guild_id, "user_id": user_id, "period": period}
    rows = [Standing._make(row) for row in await connection.execute(_OWN, keys)]
    return sorted(rows, key=lambda row: not row.rated)


async def _rival(
    connection: AsyncConnection, guild_id: int, user_id: int, mine: Column[int], theirs: Column[int]
) -> Rival | None:
    query = (
        select(players.c.name, steals.c.cards)
        .where(steals.c.guild_id == guild_id, mine == user_id)
        .where(players.c.guild_id == guild_id, players.c.user_id == theirs)
        .order_by(steals.c.cards.desc(), theirs)
        .limit(1)
    )
    row = (await connection.execute(query)).first()
    return Rival(*row) if row else None
