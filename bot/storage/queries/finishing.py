"""The one finishing step: everything that a result changes, in the last move's transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config.settings import Shards
from bot.standings.careers import Career, RatingChange, careers_after
from bot.standings.periods import Board, current_boards
from bot.standings.points import best_games, place_points
from bot.standings.ratings import Skill
from bot.standings.results import Result
from bot.storage.database import insert_if_new, insert_new, upsert
from bot.storage.documents.setups import write_setup
from bot.storage.queries.nights import store_night_scores
from bot.storage.queries.preferences import load_zone, note_server
from bot.storage.queries.solo import finish_privately
from bot.storage.queries.standings import load_season
from bot.storage.schema import game_events, games, months, players, seats, steals, tallies

Ratings = Mapping[int, RatingChange]


async def finish(connection: AsyncConnection, result: Result, shards: Shards) -> None:
    """A game counts once, however often this is called for it."""
    if not await _store_game(connection, result):
        return
    ratings: Ratings = {}
    if result.mode.private:
        await finish_privately(connection, result, shards)
    elif result.scores:
        zone = await load_zone(connection, result.guild_id)
        number = (await load_season(connection, result.guild_id)).number
        season, month, week = current_boards(result.finished_at, zone, number)
        ratings = await _update_players(connection, result, season)
        await _update_tallies(connection, result, ratings, (season, month, week))
        await insert_new(connection, months, [{"guild_id": result.guild_id, "month": month.key}])
        await _update_steals(connection, result)
    if result.night_id:
        await store_night_scores(connection, result)
    await _store_seats(connection, result, ratings)
    if events := [asdict(each) | {"number": at} for at, each in enumerate(result.events)]:
        await connection.execute(game_events.insert().values(game_id=result.game_id), events)


async def _store_game(connection: AsyncConnection, result: Result) -> bool:
    game = {
        "id": result.game_id,
        "guild_id": result.guild_id,
        "channel_id": result.channel_id,
        "finished_at": result.finished_at,
        "setup": write_setup(result.setup),
        "record": result.record,
    }
    await note_server(connection, result.guild_id)
    once = insert_if_new(connection, games).returning(games.c.id)
    return await connection.scalar(once, game) is not None


async def _store_seats(connection: AsyncConnection, result: Result, ratings: Ratings) -> None:
    places = {verdict.user_id: verdict.place for verdict, _ in result.scores}
    rows = [
        {
            "game_id": result.game_id,
            "finished_at": result.finished_at,
            "place": places[user_id] if user_id in ratings else None,
            "user_id": user_id,
            "seat": sitter.seat,
            "movers": list(sitter.movers),
            "rating_before": ratings[user_id].before if user_id in ratings else None,
            "rating_after": ratings[user_id].after if user_id in ratings else None,
        }
        for user_id, sitter in result.sitters.items()
    ]
    await insert_new(connection, seats, rows)


async def _update_players(connection: AsyncConnection, result: Result, season: Board) -> Ratings:
    verdicts = [score.verdict for score in result.scores]
    ids = [verdict.user_id for verdict in verdicts]
    query = select(players).where(players.c.guild_id == result.guild_id, players.c.user_id.in_(ids))
    before = dict.fromkeys(ids, Career()) | {
        row.user_id: Career(
            Skill(row.mu, row.sigma) if row.season == season.key else Skill(),
            row.streak,
            row.best_streak,
        )
        for row in await connection.execute(query)
    }
    after = careers_after(verdicts, before)
    rows = [
        {"guild_id": result.guild_id, "user_id": verdict.user_id, "name": verdict.name}
        | {"asks": counts.asks, "hits": counts.hits, "stolen": counts.stolen, "lost": counts.lost}
        | {"mu": skill.mu, "sigma": skill.sigma, "streak": streak, "best_streak": best}
        | {"backstabs": counts.backstabs, "season": season.key}
        for (verdict, counts), (skill, streak, best) in zip(
            result.scores, after.values(), strict=True
        )
    ]
    await upsert(connection, players, rows, adding="asks hits stolen lost backstabs")
    return {
        user_id: RatingChange(before[user_id].skill.rating, after[user_id].skill.rating)
        for user_id, verdict in zip(ids, verdicts, strict=True)
        if verdict.rated
    }


async def _update_tallies(
    connection: AsyncConnection, result: Result, ratings: Ratings, boards: Sequence[Board]
) -> None:
    verdicts = [score.verdict for score in result.scores]
    so_far = await _best_so_far(connection, result, boards)
    rated, solo = [], []
    for board in boards:
        for verdict in verdicts:
            row = {
                "guild_id": result.guild_id,
                "period": board.key,
                "user_id": verdict.user_id,
                "rated": verdict.rated,
                "games": 1,
                "wins": int(verdict.won),
                "sets": verdict.sets,
            }
            if not verdict.rated:
                solo.append(row | {"merit": int(verdict.won)})
            elif board.period == "all":
                rated.append(row | {"merit": ratings[verdict.user_id].after, "best": None})
            else:
                before = so_far.get((board.key, verdict.user_id), ())
                best = best_games(before, place_points(verdict, verdicts))
                rated.append(row | {"merit": sum(best), "best": best})
    await upsert(connection, tallies, solo, adding="games wins sets merit")
    await upsert(connection, tallies, rated, adding="games wins sets")


async def _best_so_far(
    connection: AsyncConnection, result: Result, boards: Sequence[Board]
) -> dict[tuple[str, int], Sequence[int]]:
    query = select(*tallies.c["period", "user_id", "merit", "best", "rated"]).where(
        tallies.c.guild_id == result.guild_id,
        tallies.c.period.in_([board.key for board in boards if board.period != "all"]),
        tallies.c.user_id.in_([score.verdict.user_id for score in result.scores]),
    )
    rows = await connection.execute(query)
    # Release 1 kept only wins, and each counts as the least that a win is worth.
    return {(row.period, row.user_id): row.best or [1] * row.merit for row in rows if row.rated}


async def _update_steals(connection: AsyncConnection, result: Result) -> None:
    counted = {verdict.user_id for verdict, _ in result.scores}
    rows = [
        {
            "guild_id": result.guild_id,
            "thief_id": thief.user_id,
            "victim_id": victim,
            "cards": cards,
        }
        for thief, counts in result.scores
        for victim, cards in counts.stolen_from.items()
        if victim in counted
    ]
    await upsert(connection, steals, rows, adding="cards")
