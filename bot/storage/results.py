"""Stores a finished game, and adds it to the standings exactly once."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import insert, upsert
from bot.storage.preferences import Setup
from bot.storage.ratings import Skill, rate
from bot.storage.schema import games, players, seats, servers, steals, tallies

Period = Literal["all", "month", "week"]
PERIODS: dict[Period, str] = {"all": "all", "month": "%Y-%m", "week": "%G-W%V"}


@dataclass(frozen=True, slots=True)
class Score:
    """What a game counts for one person."""

    user_id: int
    name: str
    place: int
    won: bool
    sets: int
    asks: int
    hits: int
    stolen: int
    lost: int
    stolen_from: Mapping[int, int]


@dataclass(frozen=True, slots=True)
class Result:
    game_id: int
    guild_id: int
    channel_id: int
    finished_at: float
    setup: Setup
    record: dict[str, Any] = field(repr=False)
    seated: Mapping[int, int]
    """The seat of each person who was there at the end."""
    scores: Sequence[Score]

    @property
    def rated(self) -> bool:
        return len(self.scores) > 1


def period_key(period: Period, when: float) -> str:
    return datetime.fromtimestamp(when, UTC).strftime(PERIODS[period])


async def store_result(connection: AsyncConnection, result: Result) -> None:
    game = {
        "id": result.game_id,
        "guild_id": result.guild_id,
        "channel_id": result.channel_id,
        "finished_at": result.finished_at,
        "setup": asdict(result.setup),
        "record": result.record,
    }
    once = insert(connection, games).on_conflict_do_nothing().returning(games.c.id)
    if await connection.scalar(once, game) is None:
        return
    server = {"guild_id": result.guild_id}
    await connection.execute(insert(connection, servers).on_conflict_do_nothing(), server)
    ratings: dict[int, tuple[int, int]] = {}
    if result.scores:
        ratings = await _update_players(connection, result)
        await _update_tallies(connection, result, ratings)
        await _update_steals(connection, result)
    rows = [
        {"game_id": result.game_id, "user_id": user_id, "seat": result.seated.get(user_id)}
        | dict(
            zip(("rating_before", "rating_after"), ratings.get(user_id, (None, None)), strict=True)
        )
        for user_id in {*result.seated, *ratings}
    ]
    await connection.execute(seats.insert(), rows)


async def _update_players(
    connection: AsyncConnection, result: Result
) -> dict[int, tuple[int, int]]:
    """Returns each person's rating before and after, if the game was rated."""
    ids = [score.user_id for score in result.scores]
    query = select(players).where(players.c.guild_id == result.guild_id, players.c.user_id.in_(ids))
    known = {row.user_id: row for row in await connection.execute(query)}
    before = [Skill(old.mu, old.sigma) if (old := known.get(user)) else Skill() for user in ids]
    after = rate(before, [score.place for score in result.scores]) if result.rated else before
    rows = []
    for score, skill in zip(result.scores, after, strict=True):
        old = known.get(score.user_id)
        streak = (old.streak if old else 0) + 1 if score.won else 0
        best = max(streak, old.best_streak if old else 0)
        rows.append(
            {"guild_id": result.guild_id, "streak": streak, "best_streak": best}
            | {
                key: getattr(score, key)
                for key in ("user_id", "name", "asks", "hits", "stolen", "lost")
            }
            | skill._asdict()
        )
    replaced = ("name", "mu", "sigma", "streak", "best_streak")
    statement = upsert(connection, players, *replaced, adding="asks hits stolen lost")
    await connection.execute(statement, rows)
    changes = zip(ids, before, after, strict=True)
    return {user: (old.rating, new.rating) for user, old, new in changes if result.rated}


async def _update_tallies(
    connection: AsyncConnection, result: Result, ratings: Mapping[int, tuple[int, int]]
) -> None:
    for period in PERIODS:
        by_rating = result.rated and period == "all"
        rows = [
            {
                "guild_id": result.guild_id,
                "period": period_key(period, result.finished_at),
                "user_id": score.user_id,
                "rated": result.rated,
                "games": 1,
                "wins": int(score.won),
                "sets": score.sets,
                "merit": ratings[score.user_id][1] if by_rating else int(score.won),
            }
            for score in result.scores
        ]
        if by_rating:
            statement = upsert(connection, tallies, "merit", adding="games wins sets")
        else:
            statement = upsert(connection, tallies, adding="games wins sets merit")
        await connection.execute(statement, rows)


async def _update_steals(connection: AsyncConnection, result: Result) -> None:
    rows = [
        {
            "guild_id": result.guild_id,
            "thief_id": thief.user_id,
            "victim_id": victim,
            "cards": cards,
        }
        for thief in result.scores
        for victim, cards in thief.stolen_from.items()
    ]
    if rows:
        await connection.execute(upsert(connection, steals, adding="cards"), rows)
