"""Points, champions, seasons and bans, on both databases."""

import sqlite3
from contextlib import closing
from datetime import UTC
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from bot.config.settings import Shards
from bot.config.timings import DAY, HOUR
from bot.standings.daily import Attempt, DailyDeal, Day
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.errors import BadQuery
from bot.storage.queries import admin, announcements, daily, erasure, history, standings
from bot.storage.queries.bans import is_banned
from bot.storage.queries.preferences import load_zone
from bot.storage.queries.server_setup import set_up_server
from bot.storage.queries.stats import load_stats
from tests.storage.results import GUILD, TUESDAY, result, store
from tests.storage.test_released_data import FORMAT_1
from tests.support.server import sqlite_url

APRIL = TUESDAY + 2 * DAY
_IDS = count(1)


def order(at=TUESDAY):
    return admin.Order(next(_IDS), GUILD, 77, at)


def in_order(*users, **more):
    return result({user: place for place, user in enumerate(users, 1)}, **more)


async def rows(database, name="month", when=TUESDAY, page=0, guild=GUILD):
    return (await standings.leaderboard(database, guild, None, name, page, when)).rows


async def crowned(database):
    return [row.user_id for row in await standings.champions(database, GUILD, "2026-03")]


async def test_two_friends_cannot_grind_past_the_winner_of_a_big_table(database):
    await store(database, in_order(1, 2, 3, 4, 5), *(in_order(8, 9) for _ in range(25)))

    board = await rows(database)

    assert [(row.user_id, row.merit, row.wins) for row in board[:2]] == [(1, 16, 1), (8, 10, 25)]
    assert await crowned(database) == [1]


async def test_ties_go_by_wins_then_fewer_games_and_else_are_shared_even_across_pages(database):
    # 2 has a point but no win, 4 has needed two games, and ten people cannot be parted.
    duels = [in_order(user, 99) for user in range(10, 20)]
    await store(database, in_order(1, 2, 3), in_order(4, 99), result({4: 2, 1: 1}), *duels)

    board = await rows(database) + await rows(database, page=1)

    assert [(row.user_id, row.place) for row in board[:13]] == [
        (1, 1),
        *((user, 2) for user in range(10, 20)),
        (4, 12),
        (2, 13),
    ]


async def test_a_month_turns_in_the_servers_time_zone_and_can_be_looked_up(database):
    await set_up_server(database, GUILD, 0, ZoneInfo("Asia/Tokyo"), {})
    await store(database, in_order(1, 2, when=TUESDAY - 9 * HOUR), in_order(2, 1))

    assert [(row.user_id, row.games) for row in await rows(database)] == [(2, 1), (1, 1)]
    assert [(row.user_id, row.games) for row in await rows(database, "2026-03")] == [(1, 1), (2, 1)]
    titles = [(await load_stats(database, GUILD, user, TUESDAY)).titles for user in (1, 2)]
    assert titles == [[("month", "2026-03")], []]


async def test_a_month_without_points_has_no_champion(database):
    await store(database, result({1: 1, 2: 1}), result({3: 1}))

    assert await crowned(database) == []
    assert (await load_stats(database, GUILD, 1, APRIL)).titles == []


async def test_a_ban_hides_someone_everywhere_and_an_unban_undoes_it_whole(database):
    await store(database, in_order(1, 2, 3))
    await daily.offer_daily_deal(
        database, GUILD, DailyDeal(Day("2026-03-31", TUESDAY, APRIL), "", 3)
    )
    for user in (1, 2):
        attempt = Attempt(user, f"P{user}", user, 5 - user, TUESDAY)
        await daily.begin_attempt(database, GUILD, "2026-03-31", attempt)

    async def everything():
        boards = [await rows(database, name) for name in ("all", "month", "week")]
        stats = [await load_stats(database, GUILD, user, APRIL) for user in (1, 2)]
        deal = await daily.daily_board(database, GUILD, "2026-03-31")
        return (
            boards,
            stats,
            await crowned(database),
            [(place, each.user_id) for place, each in deal.ranking],
        )

    before = await everything()
    assert [await admin.ban(database, order(), 1) for _ in range(2)] == [True, False]

    boards, (banned, heir), champion, ranking = await everything()
    assert [[(row.user_id, row.place) for row in each] for each in boards] == [[(2, 1), (3, 2)]] * 3
    assert (banned, heir.nemesis, len(heir.titles), champion) == (None, None, 1, [2])
    assert (heir.standing.place, ranking) == (1, [(1, 2)])
    assert await admin.people_like(database, GUILD, "p", 25, banned=True) == {1: "P1"}
    assert await admin.unban(database, order(), 1)
    assert await everything() == before


async def test_a_season_starts_ratings_afresh_once_and_loses_nothing(database):
    await store(database, in_order(1, 2), in_order(1, 2))
    first = await rows(database, "all")

    begun = [await admin.begin_season(database, order(TUESDAY + 1), each) for each in (2, 2, 4)]
    assert (begun, await rows(database, "all")) == ([True, False, False], [])
    await store(database, game := in_order(2, 1, when=TUESDAY + 2))

    assert await rows(database, "season-1") == first
    assert (await history.rating_changes(database, game.game_id))[2] == (1000, 1083)
    stats = await load_stats(database, GUILD, 2, APRIL)
    assert (stats.games, [point.rating for point in stats.ratings]) == (3, [1000, 1083])


async def test_forgetting_leaves_only_the_ban_and_erasing_the_server_leaves_nothing(database):
    await store(database, in_order(1, 2))
    await admin.ban(database, order(), 1)
    await admin.begin_season(database, order(), 2)
    await set_up_server(database, GUILD, TUESDAY, None, {"champion": 7})

    async def stored(table):
        async with database.reading() as connection:
            return (await connection.execute(select(table))).all()

    for user in (1, 77):
        await erasure.forget(database, user)
    assert await is_banned(database, GUILD, 1)
    entries = {
        (row.action, row.admin_id, row.user_id) for row in await stored(schema.admin_actions)
    }
    assert entries == {("ban", None, None), ("season", None, None)}

    for day in (0, 30):
        await erasure.sweep_servers(database, (), TUESDAY + day * DAY)
    tables = schema.metadata.tables
    assert [name for name in tables if name != "claims" and await stored(tables[name])] == []


async def test_each_topic_has_a_channel_and_moving_it_loses_no_announcement(database):
    for topic in ("champion", "daily"):
        await set_up_server(database, GUILD, TUESDAY, None, {topic: 7})

    await set_up_server(database, GUILD, APRIL, None, {"champion": 8})
    await announcements.note_announced(database, GUILD, "daily", "2026-04-01")

    assert sorted(await announcements.load_announcements(database)) == [
        (GUILD, "champion", 8, "2026-02"),
        (GUILD, "daily", 7, "2026-04-01"),
    ]
    assert await announcements.last_month(database, GUILD, APRIL) == "2026-03"


async def test_release_1s_months_play_on_and_its_ratings_are_not_drawn(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(FORMAT_1)
        guild, when = old.execute("SELECT guild_id, finished_at FROM games").fetchone()
        (user,) = old.execute("SELECT user_id FROM players WHERE name = 'Ann'").fetchone()
        old.execute(
            "UPDATE tallies SET games = 14, wins = 12, merit = 12 WHERE user_id = ?", [user]
        )
        old.commit()

    async with Database(sqlite_url(tmp_path / "old.db"), Shards()) as database:
        later = await load_stats(database, guild, user, when + 40 * DAY)
        assert (len(later.titles), later.ratings) == (1, [])
        await store(database, in_order(user, 2, 3, guild=guild, when=when))
        for name in ("month", "week"):
            top = (await rows(database, name, when, guild=guild))[0]
            assert (top.user_id, top.games, top.wins, top.merit) == (user, 15, 13, 4 + 9)
        start, end = (await load_stats(database, guild, user, when)).ratings
        assert start.rating == later.standing.merit < end.rating


async def test_a_set_up_that_fails_midway_saves_nothing(database):
    channels = {"champion": 7, "daily": 2**70}

    with pytest.raises((OverflowError, BadQuery)):
        await set_up_server(database, GUILD, TUESDAY, ZoneInfo("Asia/Tokyo"), channels)

    assert await load_zone(database, GUILD) is UTC
    assert await announcements.load_announcements(database, GUILD) == []
