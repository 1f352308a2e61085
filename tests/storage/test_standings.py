from bot.display.layout import text_of
from bot.display.standings import boards as display
from bot.storage import schema
from bot.storage.queries import erasure, history, standings
from bot.storage.queries.loading import table_rows
from bot.storage.queries.stats import load_stats
from tests.storage.results import GUILD, TUESDAY, result, store
from tests.support.tables import ENGLISH

DAY = 24 * 3600


async def board(database, period="all", user=0, page=0, when=TUESDAY, guild=GUILD):
    return await standings.leaderboard(database, guild, user, period, page, when)


async def test_a_result_counts_once_however_often_it_is_stored(database):
    game = result({1: 1, 2: 2})

    await store(database, game, game)

    assert [(row.games, row.wins, row.sets) for row in (await board(database)).rows] == [
        (1, 1, 5),
        (1, 0, 5),
    ]


async def test_tied_winners_each_get_a_win_and_the_same_rating(database):
    game = result({1: 1, 2: 1, 3: 3})
    await store(database, game)

    rows = (await board(database)).rows

    assert [(row.place, row.wins) for row in rows] == [(1, 1), (1, 1), (3, 0)]
    assert rows[0].merit == rows[1].merit > 1000 > rows[2].merit
    assert (await history.rating_changes(database, game.game_id))[3] == (1000, rows[2].merit)


async def test_solo_wins_are_listed_below_everyone_rated_and_change_no_rating(database):
    await store(database, result({1: 1, 2: 2}))
    ratings = [row.merit for row in (await board(database)).rows]

    await store(database, *(result({user: 1}) for user in (3, 3, 3, 2)))

    for period in ("week", "all"):
        rows = (await board(database, period)).rows
        assert [(row.user_id, row.rated) for row in rows] == [
            (1, True),
            (2, True),
            (3, False),
            (2, False),
        ]
    assert [row.merit for row in rows[:2]] == ratings


async def test_months_and_weeks_turn_over_in_utc(database):
    wednesday = TUESDAY + 3600
    await store(database, result({1: 1, 2: 2}), result({2: 1, 1: 2}, when=wednesday))

    async def wins(period, when):
        return {row.user_id: row.wins for row in (await board(database, period, when=when)).rows}

    assert await wins("month", wednesday) == {2: 1, 1: 0}
    assert await wins("week", wednesday + 4 * DAY) == {1: 1, 2: 1}
    assert await wins("week", wednesday + 5 * DAY) == {}


async def test_pages_hold_ten_and_always_show_the_callers_row(database):
    await store(database, *(result({user: 1, 99: 2}) for user in range(1, 13)))

    first, second = [await board(database, user=99, page=page) for page in (0, 1)]

    assert (len(first.rows), first.more, len(second.rows), second.more) == (10, True, 3, False)
    for page in (first, second):
        assert text_of(display.leaderboard(ENGLISH, page)).count("`13` **P99**") == 1
    assert (await board(database, guild=5)).rows == []


async def test_stats_add_up_over_games(database):
    await store(
        database,
        *(result({1: place, 2: 3 - place}) for place in (1, 1, 2, 1)),
        result({2: 1, 3: 2}),
    )

    first, second = [await load_stats(database, GUILD, user, TUESDAY) for user in (1, 2)]

    assert (first.asks, first.hits, first.stolen, first.lost, first.best_streak) == (
        40,
        16,
        24,
        12,
        2,
    )
    assert (first.victim, first.nemesis) == (("P2", 8), None)
    assert (second.victim, second.nemesis) == (("P3", 2), ("P1", 8))


async def test_a_person_is_forgotten_and_the_others_history_stays(database):
    await store(database, result({1: 1, 2: 2}))

    await erasure.forget(database, 1)

    assert [(row.user_id, row.games) for row in (await board(database)).rows] == [(2, 1)]
    assert await history.last_record(database, GUILD, 7) == {"players": ["Anonymous", "P2"]}
    assert (await load_stats(database, GUILD, 2, TUESDAY)).nemesis is None


async def test_a_server_is_erased_after_thirty_days_unless_the_bot_is_added_again(database):
    await store(database, *(result({1: 1}, guild=guild) for guild in (1, 2, 3)))
    row = {"guild_id": 3, "people": "", "document": "", "expires_at": TUESDAY + 99 * DAY}
    public, private = row | {"id": 1, "owner_id": None}, row | {"id": 2, "owner_id": 9}
    await database.upsert(schema.tables, [public, private])

    for day, present in ((0, {1}), (29, {1, 2}), (30, {1, 2})):
        assert await history.last_record(database, 3, 7)
        await erasure.sweep_servers(database, present, TUESDAY + day * DAY)

    assert [len((await board(database, guild=guild)).rows) for guild in (1, 2, 3)] == [1, 1, 0]
    assert await history.last_record(database, 3, 7) is None
    assert [each.id for each in await table_rows(database)] == [2], "a solo game outlives it"
