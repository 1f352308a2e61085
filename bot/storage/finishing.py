"""The one finishing step: everything that a result changes, in the last move's transaction."""

from collections.abc import Mapping

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.standings.boards import PERIODS, period_key
from bot.standings.careers import Career, RatingChange, careers_after
from bot.standings.ratings import Skill
from bot.standings.results import Result
from bot.storage.database import insert, upsert
from bot.storage.documents.mapping import write_setup
from bot.storage.private_play import finish_privately
from bot.storage.schema import forgotten, games, players, seats, servers, steals, tallies

Ratings = Mapping[int, RatingChange]


async def finish(connection: AsyncConnection, result: Result) -> None:
    """A game counts once, however often this is called for it."""
    erased = select(forgotten.c.user_id).where(forgotten.c.table_id == result.game_id)
    result = result.without(set(await connection.scalars(erased)))
    if not await _store_game(connection, result):
        return
    ratings: Ratings = {}
    if result.kind.is_private:
        await finish_privately(connection, result)
    elif result.scores:
        ratings = await _update_players(connection, result)
        await _update_tallies(connection, result, ratings)
        await _update_steals(connection, result)
    await _store_seats(connection, result, ratings)


async def _store_game(connection: AsyncConnection, result: Result) -> bool:
    game = {
        "id": result.game_id,
        "guild_id": result.guild_id,
        "channel_id": result.channel_id,
        "finished_at": result.finished_at,
        "setup": write_setup(result.setup),
        "record": result.record,
    }
    server = {"guild_id": result.guild_id}
    await connection.execute(insert(connection, servers).on_conflict_do_nothing(), server)
    once = insert(connection, games).on_conflict_do_nothing().returning(games.c.id)
    return await connection.scalar(once, game) is not None


async def _store_seats(connection: AsyncConnection, result: Result, ratings: Ratings) -> None:
    rows = [
        {
            "game_id": result.game_id,
            "user_id": user_id,
            "seat": sitter.seat,
            "movers": list(sitter.movers),
            "rating_before": ratings[user_id].before if user_id in ratings else None,
            "rating_after": ratings[user_id].after if user_id in ratings else None,
        }
        for user_id, sitter in result.sitters.items()
    ]
    if rows:
        await connection.execute(seats.insert(), rows)


async def _update_players(connection: AsyncConnection, result: Result) -> Ratings:
    verdicts = [score.verdict for score in result.scores]
    ids = [verdict.user_id for verdict in verdicts]
    query = select(players).where(players.c.guild_id == result.guild_id, players.c.user_id.in_(ids))
    before = dict.fromkeys(ids, Career()) | {
        row.user_id: Career(Skill(row.mu, row.sigma), row.streak, row.best_streak)
        for row in await connection.execute(query)
    }
    after = careers_after(verdicts, before)
    rows = [
        {"guild_id": result.guild_id, "user_id": verdict.user_id, "name": verdict.name}
        | {"asks": deeds.asks, "hits": deeds.hits, "stolen": deeds.stolen, "lost": deeds.lost}
        | {"mu": skill.mu, "sigma": skill.sigma, "streak": streak, "best_streak": best}
        for (verdict, deeds), (skill, streak, best) in zip(
            result.scores, after.values(), strict=True
        )
    ]
    replaced = ("name", "mu", "sigma", "streak", "best_streak")
    statement = upsert(connection, players, *replaced, adding="asks hits stolen lost")
    await connection.execute(statement, rows)
    return {
        user_id: RatingChange(before[user_id].skill.rating, after[user_id].skill.rating)
        for user_id, verdict in zip(ids, verdicts, strict=True)
        if verdict.rated
    }


async def _update_tallies(connection: AsyncConnection, result: Result, ratings: Ratings) -> None:
    by_rating, by_wins = [], []
    for period in PERIODS:
        for verdict, _ in result.scores:
            row = {
                "guild_id": result.guild_id,
                "period": period_key(period, result.finished_at),
                "user_id": verdict.user_id,
                "rated": verdict.rated,
                "games": 1,
                "wins": int(verdict.won),
                "sets": verdict.sets,
            }
            if verdict.rated and period == "all":
                by_rating.append(row | {"merit": ratings[verdict.user_id].after})
            else:
                by_wins.append(row | {"merit": int(verdict.won)})
    await connection.execute(upsert(connection, tallies, adding="games wins sets merit"), by_wins)
    if by_rating:
        statement = upsert(connection, tallies, "merit", adding="games wins sets")
        await connection.execute(statement, by_rating)


async def _update_steals(connection: AsyncConnection, result: Result) -> None:
    counted = {verdict.user_id for verdict, _ in result.scores}
    rows = [
        {
            "guild_id": result.guild_id,
            "thief_id": thief.user_id,
            "victim_id": victim,
            "cards": cards,
        }
        for thief, deeds in result.scores
        for victim, cards in deeds.stolen_from.items()
        if victim in counted
    ]
    if rows:
        await connection.execute(upsert(connection, steals, adding="cards"), rows)
