"""The database that release 2 wrote opens whole. The values are as release 2 itself saw them."""

from random import Random

from bot.nights import points, rounds, sign_up
from bot.nights.night import Identity
from bot.storage.queries.daily import daily_result
from bot.storage.queries.nights import past_nights
from bot.storage.queries.preferences import load_preferences
from bot.storage.queries.standings import leaderboard
from tests.storage.released import opened, played_to_its_end, position

GUILD, NOW = 1456074443980800008, 1767225720
ANN, BEN, CY, DI, EVE, IVY, JO, KIT = (
    1456074443980800000 + n for n in (12, 13, 14, 15, 16, 20, 21, 22)
)
PAUSED, RUNNING = 1456074443980800581, 1456074443980800613
MID_ROUND, NIGHT_TABLE, SIGN_UP, LOBBY, SOLO, LESSON, DAILY = (
    1456074947339223000 + n for n in (55, 79, 95, 105, 109, 124, 130)
)
POSITIONS = {
    PAUSED: (
        "paused",
        ["Ann 344455AJJT 0", "*Ben 256799K 0", "Cod 23AKKKQ 0", "Haddock 367788TT 0"],
    ),
    RUNNING: ("playing", ["*Ann 457AAAAQ 0", "Ben 344KQTTT 0", "Cy 5557JK 0", "Cod 222345JQ 0"]),
    NIGHT_TABLE: ("playing", ["Di 2479AJJQ 0", "Flo 236678KK 0", "*Cy 57AKQQT 0", "Hal 34499JT 0"]),
    LOBBY: ("lobby", ["Ann", "Ben", "Cy"]),
    SOLO: ("playing", ["*Ivy KQTT 1", "Cod 588AKQ 0", "Haddock 23347 1", "Perch 22234Q 1"]),
    LESSON: (
        "playing",
        ["*Jo 55777KKQ 0", "Fry 2579QQQ 0", "Nipper 3457KQQQ 0", "Smolt 4579JKQ 0"],
    ),
    DAILY: (
        "playing",
        ["*Eve 234466K 0", "Cod 88JJKQQTTT 0", "Haddock 35578999A 0", "Perch 2336JKT 0"],
    ),
}


async def test_release_2s_database_opens_whole(url, tmp_path):
    async with opened("format-2.sql", url, tmp_path, solo_players=(EVE, IVY, JO)) as old:
        check_tables(old.tables)
        await check_nights(old)
        await check_results(old)
        await check_settings(old)


def check_tables(tables):
    assert {key: position(table) for key, table in tables.items()} == POSITIONS
    running = tables[RUNNING]
    assert (running.person_to_move.id, running.view_for(ANN).may_ask) == (ANN, False)
    assert [gone.person.name for gone in running.departed] == ["Di"]
    assert [list(each.stand_in) for each in running.tenures] == [[], [5, 6], [], [], []]
    assert (running.setup.rules.decks, running.setup.turn_seconds) == (2, 120)
    assert running.salt == "7fc79743048369b7c37d9a85876853b2"
    assert [tables[key].setup.level for key in (SOLO, DAILY)] == ["normal", "normal"]
    for key, table in tables.items():
        end = played_to_its_end(table)
        assert end.moves > table.moves
        assert end.state.finish or key == LESSON, "only a lesson ends with cards left"


async def check_nights(old):
    assert old.nights.keys() == {MID_ROUND, SIGN_UP}
    night, signing_up = old.nights[MID_ROUND], old.nights[SIGN_UP]
    assert (night.phase, night.round, night.rounds, len(night.entrants)) == ("round", 1, 2, 8)
    (match,) = night.unsettled
    assert match.thread_id == NIGHT_TABLE
    assert [who.name for who in night.people_at(match).values()] == ["Di", "Flo", "Cy", "Hal"]
    earned = {row.entrant.name: row.points for row in points.standings(night) if row.points}
    assert earned == {"Ben": 70, "Ann": 30, "Eve": 30, "Gus": 30}

    assert [each.name for each in signing_up.entrants] == ["Ann", "Ben", "Cy"]
    assert signing_up.phase == "sign_up"
    assert round(signing_up.starts_at) == 1767225720 + 70 * 60  # From when it was opened.
    started = rounds.start(sign_up.join(signing_up, Identity(DI, "Di"), 100), Random(0))
    assert [len(each.entrants) for each in started.matches] == [4]

    (past,) = await past_nights(old.database, GUILD, night.timings, up_to=None, count=9)
    medals = {row.entrant.name: row.place for row in points.podium(past)}
    assert medals == {"Ben": 1, "Cy": 1, "Ann": 3, "Di": 3}


async def check_results(old):
    channel, solo, daily, *of_nights = await old.final_scores()
    assert (channel, daily[0], solo[0]) == ([3, 4, 3, 3], 3, max(solo))
    assert of_nights == [[1, 1, 0, 0], [0, 0, 0, 1]]
    board = await leaderboard(old.database, GUILD, None, "all", 0, NOW)
    assert [(row.name, row.merit, row.games, row.wins, row.sets) for row in board.rows] == [
        ("Ben", 1319, 3, 3, 6),
        ("Cy", 1048, 2, 1, 4),
        ("Eve", 952, 1, 0, 0),
        ("Gus", 952, 1, 0, 0),
        ("Di", 866, 2, 0, 3),
        ("Ann", 844, 3, 0, 3),
    ]
    month = await leaderboard(old.database, GUILD, None, "month", 0, NOW)
    assert [(row.name, row.merit) for row in month.rows[:2]] == [("Ben", 22), ("Cy", 4)]
    assert await old.rows("practice", "user_id", "level", "wins") == [(ANN, "beginner", 1)]
    assert await old.rows("daily_deals", "day", "par") == [("2026-01-01", 5)]
    assert await old.rows("daily_attempts", "name", "sets") == [("Ben", 3), ("Eve", None)]
    ben = await daily_result(old.database, GUILD, "2026-01-01", BEN, NOW)
    assert (ben.board.ranking, ben.streak) == ([(1, ben.own)], 1)


async def check_settings(old):
    ann, ben = [await load_preferences(old.database, user) for user in (ANN, BEN)]
    assert (ann.sets, ann.dm_channel_id) == ("lay", None)
    assert (ben.sets, ben.dm_channel_id) == ("keep", 1456074947339223149)
    assert await old.rows("servers", "time_zone") == [("Europe/Paris",)]
    assert await old.rows("bans", "user_id") == [(KIT,)]
    champions = await old.rows("announcements", "topic", "channel_id", "announced")
    assert champions == [("champion", 1456074443980800011, "2025-12")]
