"""Reads one person's statistics on a server."""

from datetime import tzinfo

from sqlalchemy import Column, exists, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.standings.boards import RatingPoint, Rival, Stats, Title
from bot.standings.periods import FIRST_SEASON, LATER_SEASON, month_at, season_key
from bot.storage.database import Database
from bot.storage.queries.bans import not_banned
from bot.storage.queries.preferences import load_zone
from bot.storage.queries.standings import AHEAD, load_season, names_and_tags, rows_of
from bot.storage.schema import games, months, night_entrants, players, seats, steals, tallies

_GAMES_DRAWN = 100
_DISCORD_EPOCH = 1_420_070_400


async def load_stats(database: Database, guild_id: int, user_id: int, now: float) -> Stats | None:
    """None for someone who has no result here, or is banned."""
    person = {"guild_id": guild_id, "user_id": user_id}
    counts = select(*players.c["asks", "hits", "stolen", "lost", "backstabs", "best_streak"])
    counts = counts.filter_by(**person).where(not_banned(guild_id, players.c.user_id))
    a_season = or_(tallies.c.period == FIRST_SEASON, tallies.c.period.startswith(LATER_SEASON))
    seasons = select(*tallies.c["rated", "games", "wins", "sets"]).filter_by(**person)
    thief, victim = steals.c.thief_id, steals.c.victim_id
    async with database.reading() as connection:
        if not (row := (await connection.execute(counts)).first()):
            return None
        season, zone = (
            await load_season(connection, guild_id),
            await load_zone(connection, guild_id),
        )
        totals = (await connection.execute(seasons.where(a_season))).all()
        rows = await rows_of(connection, guild_id, user_id, season_key(season.number))
        _, tag = (await names_and_tags(connection, guild_id, [user_id])).get(user_id, ("", ""))
        titles = await _months_won(connection, guild_id, user_id, month_at(now, zone))
        titles += await _nights_won(connection, guild_id, user_id, zone)
        return Stats(
            standing=next((each for each in rows if each.rated), None),
            tag=tag,
            games=sum(each.games for each in totals),
            rated_games=sum(each.games for each in totals if each.rated),
            wins=sum(each.wins for each in totals),
            sets=sum(each.sets for each in totals),
            victim=await _rival(connection, guild_id, user_id, mine=thief, theirs=victim),
            nemesis=await _rival(connection, guild_id, user_id, mine=victim, theirs=thief),
            ratings=await _ratings(connection, guild_id, user_id, season.began_at, zone),
            titles=sorted(titles, key=lambda title: title.when, reverse=True),
            **row._asdict(),
        )


async def _months_won(
    connection: AsyncConnection, guild_id: int, user_id: int, this_month: str
) -> list[Title]:
    """Titles are read off the boards, so a ban passes one on and an unban brings it back."""
    ended = select(months.c.month).where(months.c.guild_id == guild_id, months.c.month < this_month)
    query = (
        select(tallies.c.period)
        .where(tallies.c.guild_id == guild_id, tallies.c.user_id == user_id, tallies.c.rated)
        .where(tallies.c.period.in_(ended), tallies.c.merit > 0)
        .where(~exists().where(AHEAD).correlate(tallies))
    )
    won = await connection.scalars(query, {"guild_id": guild_id})
    return [Title("month", month) for month in won]


async def _nights_won(
    connection: AsyncConnection, guild_id: int, user_id: int, zone: tzinfo
) -> list[Title]:
    """A night is theirs if everyone who finished ahead of them is banned."""
    own, other = night_entrants.c, night_entrants.alias().c
    ahead = select(func.count()).where(other.night_id == own.night_id, other.medal < own.medal)
    banned_ahead = ahead.where(~not_banned(guild_id, other.user_id)).scalar_subquery()
    won = select(own.night_id).filter_by(guild_id=guild_id, user_id=user_id)
    won = won.where(own.medal == 1 + banned_ahead)
    return [Title("night", month_at(_made_at(key), zone)) for key in await connection.scalars(won)]


def _made_at(snowflake: int) -> float:
    return (snowflake >> 22) / 1000 + _DISCORD_EPOCH


async def _ratings(
    connection: AsyncConnection, guild_id: int, user_id: int, since: float, zone: tzinfo
) -> list[RatingPoint]:
    query = (
        select(seats.c.finished_at, seats.c.rating_before, seats.c.rating_after)
        .select_from(seats.join(games))
        # Adding 0 keeps the planner from walking the server's games in place of the person's.
        .where(seats.c.user_id == user_id, games.c.guild_id + 0 == guild_id)
        .where(seats.c.finished_at >= since, seats.c.rating_after.is_not(None))
        .where(seats.c.movers.is_not(None))  # The others are on release 1's scale.
        .order_by(seats.c.finished_at.desc(), seats.c.game_id.desc())
        .limit(_GAMES_DRAWN)
    )
    rows = (await connection.execute(query)).all()[::-1]
    first = [RatingPoint(month_at(when, zone), before) for when, before, _ in rows[:1]]
    return first + [RatingPoint(month_at(when, zone), after) for when, _, after in rows]


async def _rival(
    connection: AsyncConnection, guild_id: int, user_id: int, mine: Column[int], theirs: Column[int]
) -> Rival | None:
    query = (
        select(players.c.name, steals.c.cards)
        .where(steals.c.guild_id == guild_id, mine == user_id, not_banned(guild_id, theirs))
        .where(players.c.guild_id == guild_id, players.c.user_id == theirs)
        .order_by(steals.c.cards.desc(), theirs)
        .limit(1)
    )
    row = (await connection.execute(query)).first()
    return Rival(*row) if row else None
