"""What is kept of solo games, lessons and daily deals."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.standings import daily
from bot.standings.daily import Attempt, DailyDeal, DailyResult
from bot.standings.results import Result
from bot.storage.database import Database, insert, upsert
from bot.storage.queries.bans import not_banned
from bot.storage.schema import daily_attempts, daily_deals, games, practice, seats, servers

_ATTEMPTS = select(*daily_attempts.c[Attempt._fields])


class Tally(NamedTuple):
    games: int
    wins: int


async def finish_privately(connection: AsyncConnection, result: Result) -> None:
    """The part of the finishing step for a private table. It changes no standings."""
    for user_id in result.sitters:
        sets, won = result.sets[0], any(verdict.won for verdict, _ in result.scores)
        if result.mode.shared_deal:
            await _finish_daily(connection, result, user_id, sets)
        else:
            level = "lesson" if result.mode.coached else result.setup.level
            row = {"user_id": user_id, "level": level, "games": 1, "wins": int(won)}
            await connection.execute(upsert(connection, practice, adding="games wins"), row)
    if result.mode.shared_deal:
        ends = select(daily_deals.c.ends_at).filter_by(guild_id=result.guild_id, day=result.day)
        closing = games.update().where(games.c.id == result.game_id)
        await connection.execute(closing.values(closed_until=ends.scalar_subquery()))


async def _finish_daily(
    connection: AsyncConnection, result: Result, user_id: int, sets: int
) -> None:
    keys = {"guild_id": result.guild_id, "day": result.day, "user_id": user_id}
    row = keys | {"name": result.record["players"][0], "game_id": result.game_id}
    statement = upsert(connection, daily_attempts, "name", "sets", "finished_at")
    await connection.execute(statement, row | {"sets": sets, "finished_at": result.finished_at})


async def practice_record(database: Database, user_id: int) -> dict[str, Tally]:
    async with database.reading() as connection:
        rows = await connection.execute(select(practice).where(practice.c.user_id == user_id))
    return {row.level: Tally(row.games, row.wins) for row in rows}


async def has_finished_a_game(database: Database, user_id: int) -> bool:
    query = select(seats.c.game_id).where(seats.c.user_id == user_id, seats.c.seat.is_not(None))
    async with database.reading() as connection:
        return await connection.scalar(query.limit(1)) is not None


async def daily_deal(database: Database, guild_id: int, day: str) -> DailyDeal | None:
    query = select(*daily_deals.c[DailyDeal._fields]).filter_by(guild_id=guild_id, day=day)
    async with database.reading() as connection:
        row = (await connection.execute(query)).first()
    return DailyDeal._make(row) if row else None


async def offer_daily_deal(database: Database, guild_id: int, deal: DailyDeal) -> None:
    """Of two that are offered for one day, the first stands."""
    async with database.writing() as connection:
        for table, row in ((servers, {}), (daily_deals, deal._asdict())):
            once = insert(connection, table).on_conflict_do_nothing()
            await connection.execute(once, {"guild_id": guild_id, **row})


async def begin_attempt(database: Database, guild_id: int, day: str, attempt: Attempt) -> None:
    async with database.writing() as connection:
        once = insert(connection, daily_attempts).on_conflict_do_nothing()
        await connection.execute(once, {"guild_id": guild_id, "day": day, **attempt._asdict()})


async def mark_shared(database: Database, game_id: int, user_id: int) -> None:
    statement = daily_attempts.update().filter_by(user_id=user_id, game_id=game_id)
    async with database.writing() as connection:
        await connection.execute(statement.values(shared=True))


async def daily_result(
    database: Database, guild_id: int, day: str, user_id: int
) -> DailyResult | None:
    """None if the person has not begun that day's deal."""
    finished = select(daily_attempts.c.day).filter_by(guild_id=guild_id, user_id=user_id)
    async with database.reading() as connection:
        shown = not_banned(guild_id, daily_attempts.c.user_id) | (
            daily_attempts.c.user_id == user_id
        )
        rows = await connection.execute(
            _ATTEMPTS.filter_by(guild_id=guild_id, day=day).where(shown)
        )
        attempts = list(map(Attempt._make, rows))
        days = set(await connection.scalars(finished.where(daily_attempts.c.sets.is_not(None))))
        shared = bool(await connection.scalar(finished.filter_by(day=day, shared=True)))
    own = next((each for each in attempts if each.user_id == user_id), None)
    if not own or not (deal := await daily_deal(database, guild_id, day)):
        return None
    ranking = daily.ranking(attempts, deal.ends_at)
    return DailyResult(day, deal.par, deal.ends_at, own, ranking, daily.streak(days, day), shared)
