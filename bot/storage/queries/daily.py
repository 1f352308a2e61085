"""Each server's daily deals, and the attempts at them."""

from collections import defaultdict
from collections.abc import Collection
from datetime import tzinfo

from sqlalchemy import ColumnElement, and_, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.settings import Shards
from bot.standings import daily
from bot.standings.daily import Attempt, DailyBoard, DailyDeal, DailyRecord, DailyResult, Day
from bot.standings.results import Result
from bot.storage.database import Database, Reader, insert_if_new, insert_new, upsert
from bot.storage.queries.bans import is_banned, not_banned
from bot.storage.queries.preferences import load_zone, note_server
from bot.storage.queries.uptime import outages_of
from bot.storage.schema import daily_attempts as attempts
from bot.storage.schema import daily_deals as deals
from bot.storage.schema import daily_marks as marks
from bot.storage.schema import games, tables

_DAY = deals.c["day", "begins_at", "ends_at"]
_ATTEMPTS = select(*attempts.c[Attempt._fields])
_AT_THE_DEAL = and_(attempts.c.guild_id == deals.c.guild_id, attempts.c.day == deals.c.day)


async def today(database: Database, guild_id: int, now: float) -> Day:
    # A deal that was made while the clock was wrong may lie in the future.
    latest = await _latest(database, guild_id, deals.c.begins_at <= now)
    return daily.day_at(now, await load_zone(database, guild_id), latest.day if latest else None)


async def daily_deal(database: Database, guild_id: int, day: str) -> DailyDeal | None:
    return await _latest(database, guild_id, deals.c.day == day)


async def offer_daily_deal(database: Database, guild_id: int, deal: DailyDeal) -> None:
    """Of two that are offered for one day, the first stands."""
    row = dict(zip(_DAY.keys(), deal.day, strict=True)) | {"seed": deal.seed, "par": deal.par}
    async with database.writing() as connection:
        await note_server(connection, guild_id)
        await insert_new(connection, deals, [{"guild_id": guild_id} | row])


async def prolong(connection: AsyncConnection, guild_id: int, day: Day, zone: tzinfo) -> None:
    """Makes the deal that is under way last until its date has ended in this zone too."""
    keys = {"guild_id": guild_id, "day": day.date}
    ends_at = max(day.ends_at, daily.end_of(day.date, zone))
    await connection.execute(deals.update().filter_by(**keys).values(ends_at=ends_at))
    played = games.c.id.in_(select(attempts.c.game_id).filter_by(**keys))
    await connection.execute(games.update().where(played).values(closed_until=ends_at))


async def has_tried(database: Database, guild_id: int, deal: DailyDeal, user_id: int) -> bool:
    keys = {"guild_id": guild_id, "day": deal.day.date}
    attempt = select(attempts).filter_by(**keys, user_id=user_id)
    mark = select(marks).filter_by(**keys, mark=daily.mark_of(deal.seed, user_id))
    return bool(await database.scalar(select(attempt.exists() | mark.exists())))


async def begin_attempt(database: Database, guild_id: int, day: str, attempt: Attempt) -> None:
    row = {"guild_id": guild_id, "day": day} | attempt._asdict()
    await database.write(insert_if_new(database, attempts).values(row))


async def finish_attempt(
    connection: AsyncConnection, result: Result, user_id: int, shards: Shards
) -> None:
    keys = {"guild_id": result.guild_id, "day": result.day}
    revealed = select(deals).filter_by(**keys).where(deals.c.revealed_at <= result.finished_at)
    outcome = {"name": result.record["players"][0], "sets": result.sets[0]}
    outcome["finished_at"] = result.finished_at
    outcome["late"] = await connection.scalar(select(revealed.exists()))
    row = keys | outcome | {"user_id": user_id, "game_id": result.game_id}
    await upsert(connection, attempts, [row], keeping="game_id")
    if played := await _played(connection, result.guild_id, result.day, [user_id]):
        outages = await outages_of(connection, shards.of(result.guild_id), result.finished_at)
        streak = daily.streaks(played[user_id], outages)[-1]
        attempt = attempts.update().filter_by(**keys, user_id=user_id)
        await connection.execute(attempt.values(streak=streak))
    ends_at = select(deals.c.ends_at).filter_by(**keys).scalar_subquery()
    game = games.update().filter_by(id=result.game_id)
    await connection.execute(game.values(closed_until=ends_at))


async def note_shared(database: Database, attempt: Attempt) -> None:
    statement = attempts.update().filter_by(user_id=attempt.user_id, game_id=attempt.game_id)
    await database.write(statement.values(shared=True))


async def leave_marks(database: Database, user_id: int, now: float) -> None:
    """Call this before erasing someone, so that they get no second attempt at an open deal."""
    tried = select(*deals.c["guild_id", "day", "seed"]).join(attempts, _AT_THE_DEAL)
    tried = tried.where(attempts.c.user_id == user_id, deals.c.ends_at > now)
    async with database.writing() as connection:
        for guild_id, day, seed in await connection.execute(tried):
            row = {"guild_id": guild_id, "day": day, "mark": daily.mark_of(seed, user_id)}
            await insert_new(connection, marks, [row])


async def drop_old_marks(connection: AsyncConnection, now: float) -> None:
    its_deal = tuple_(*deals.c["guild_id", "day"]) == tuple_(*marks.c["guild_id", "day"])
    is_open = select(deals).where(its_deal, deals.c.ends_at > now).exists()
    await connection.execute(marks.delete().where(~is_open))


async def day_of_game(database: Database, user_id: int, game_id: int) -> tuple[int, Day] | None:
    """Returns the server's id and the day, if the game was a daily deal."""
    query = select(deals.c.guild_id, *_DAY).join(attempts, _AT_THE_DEAL)
    query = query.where(attempts.c.user_id == user_id, attempts.c.game_id == game_id)
    row = (await database.execute(query)).first()
    return (row.guild_id, Day._make(row[1:])) if row else None


async def reveal(database: Database, guild_id: int, day: Day, now: float) -> float | None:
    """Call this before showing the cards or podium of a day that has ended.

    If they must wait for someone who is still playing, this returns until when. Otherwise no
    later finish is ranked.
    """
    # A time in the future was read from a wrong clock.
    hidden = deals.c.revealed_at.is_(None) | (deals.c.revealed_at > now)
    deal = and_(deals.c.guild_id == guild_id, deals.c.day == day.date, hidden)
    playing = select(attempts).join(deals, _AT_THE_DEAL).where(deal, attempts.c.sets.is_(None))
    playing = playing.join(tables, tables.c.id == attempts.c.game_id)
    async with database.writing() as connection:
        if await connection.scalar(select(playing.where(tables.c.expires_at > now).exists())):
            outages = await outages_of(connection, database.shards.of(guild_id), now)
            if (left := daily.GRACE - daily.time_running(day.ends_at, now, outages)) > 0:
                return now + left
        await connection.execute(deals.update().where(deal).values(revealed_at=now))
    return None


async def daily_board(database: Database, guild_id: int, day: str) -> DailyBoard | None:
    return await _board(database, guild_id, deals.c.day == day)


async def yesterday(database: Database, guild_id: int, now: float) -> DailyBoard | None:
    """None if nobody is in yesterday's ranking."""
    begins_at = (await today(database, guild_id, now)).begins_at
    board = await _board(database, guild_id, deals.c.ends_at.between(begins_at, now))
    return board if board and board.ranking else None


async def daily_result(
    database: Database, guild_id: int, day: str, user_id: int, now: float
) -> DailyResult | None:
    """None if the person has not begun that day's deal."""
    query = _ATTEMPTS.filter_by(guild_id=guild_id, day=day, user_id=user_id)
    own = (await database.execute(query)).first()
    if not own or not (board := await daily_board(database, guild_id, day)):
        return None
    record = await daily_record(database, guild_id, user_id, board.day, now)
    banned = await is_banned(database, guild_id, user_id)
    before = await yesterday(database, guild_id, now) if now < board.day.ends_at else None
    return DailyResult(board, Attempt._make(own), record.streak if record else 0, banned, before)


async def daily_record(
    database: Database, guild_id: int, user_id: int, day: Day, now: float
) -> DailyRecord | None:
    """Returns their record as of that day, or None if they are banned or finished no deal."""
    if await is_banned(database, guild_id, user_id):
        return None
    played = await _played(database, guild_id, day.date, [user_id])
    outages = await outages_of(database, database.shards.of(guild_id), now)
    return daily.record(played[user_id], day, outages) if played else None


async def streaks_on(database: Database, guild_id: int, day: str, now: float) -> dict[int, int]:
    """The streak of each person who finished that day's deal."""
    query = select(*attempts.c["user_id", "streak"]).filter_by(guild_id=guild_id, day=day)
    query = query.where(attempts.c.sets.is_not(None), not_banned(guild_id, attempts.c.user_id))
    streaks = {row.user_id: row.streak for row in await database.execute(query)}
    # An attempt that was finished under release 3 has no stored streak.
    if unknown := [user_id for user_id, streak in streaks.items() if streak is None]:
        played = await _played(database, guild_id, day, unknown)
        outages = await outages_of(database, database.shards.of(guild_id), now)
        streaks |= {user_id: daily.streaks(days, outages)[-1] for user_id, days in played.items()}
    return streaks


async def _latest(
    database: Database, guild_id: int, which: ColumnElement[bool]
) -> DailyDeal | None:
    query = select(deals).filter_by(guild_id=guild_id).where(which).order_by(deals.c.day.desc())
    row = (await database.execute(query.limit(1))).first()
    return DailyDeal(Day(row.day, row.begins_at, row.ends_at), row.seed, row.par) if row else None


async def _board(
    database: Database, guild_id: int, which: ColumnElement[bool]
) -> DailyBoard | None:
    if not (deal := await _latest(database, guild_id, which)):
        return None
    query = _ATTEMPTS.filter_by(guild_id=guild_id, day=deal.day.date)
    rows = await database.execute(query.where(not_banned(guild_id, attempts.c.user_id)))
    return DailyBoard(deal.day, deal.par, daily.ranking(map(Attempt._make, rows)))


async def _played(
    reader: Reader, guild_id: int, last: str, user_ids: Collection[int]
) -> dict[int, list[Day]]:
    """The days whose deals each person finished, up to `last`."""
    query = (
        select(attempts.c.user_id, *_DAY)
        .join(deals, _AT_THE_DEAL)
        .where(attempts.c.guild_id == guild_id, attempts.c.user_id.in_(user_ids))
        .where(attempts.c.day <= last, attempts.c.sets.is_not(None))
        .order_by(attempts.c.user_id, attempts.c.day)
    )
    played = defaultdict(list)
    for user_id, *day in await reader.execute(query):
        played[user_id].append(Day(*day))
    return played
