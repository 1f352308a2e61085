"""The database that release 1 wrote opens whole, and its records replay."""

from hashlib import sha256

import pytest

from bot.storage.queries.preferences import load_preferences, load_setup
from game.house import HouseRules
from tests.storage.released import opened, played_to_its_end, position

HALF_A_TURN, PAUSED, LOBBY, REMATCH, LAST_MOVE, SEATS_CHANGED = (
    1350000000000000000 + n for n in (14, 23, 27, 30, 38, 39)
)
WITH_DEFAULTS, WITH_RESULTS = 1100000000012582912, 1100000000020971520
POSITIONS = {
    PAUSED: (
        "paused",
        ["Annika 7777 1", "*Benito 22579Q 0", "Cyrus 346AAAJ 0", "Dilara 5889QTT 0"],
    ),
    LOBBY: ("lobby", ["Benito", "Annika", "Guppy", "Minnow"]),
    REMATCH: ("lobby", ["Annika", "Guppy", "Minnow"]),
    LAST_MOVE: ("playing", ["Annika  3", "*Benito 7 2", "Cyrus 777 2", "Emeka  5"]),
    SEATS_CHANGED: (
        "playing",
        ["*Annika 7777 1", "Benito 22579QT 0", "Emeka 346AAAJ 0", "Cod 5889QTT 0"],
    ),
}


async def test_release_1s_database_opens_whole(url, tmp_path):
    async with opened("release-1.sql", url, tmp_path) as old:
        check_tables(old.tables)
        await check_results(old)
        await check_settings(old)


def check_tables(tables):
    assert {key: position(tables[key]) for key in POSITIONS} == POSITIONS
    half, lobby = tables[HALF_A_TURN], tables[LOBBY]
    assert not half.view_for(half.person_to_move.id).may_ask
    assert (lobby.setup.rules, lobby.setup.turn_seconds) == (
        HouseRules(2, True, "clockwise"),
        28800,
    )
    assert (len(lobby.barred), len(tables[REMATCH].rematch_players)) == (1, 2)
    gone = {each.person.name: each.kicked_by is not None for each in tables[SEATS_CHANGED].departed}
    assert gone == {"Dilara": False, "Cyrus": True}
    for table in tables.values():
        assert played_to_its_end(table).state.finish

    last = tables[LAST_MOVE]
    promise = sha256(f"{last.salt} {' '.join(last.state.deck)}".encode()).hexdigest()
    assert promise == "32867f4d3463f922a46cbf821a8045ed07e544cf287ad2c71d476dbe9b038e33"


async def check_results(old):
    scores = await old.final_scores(guild_id=WITH_RESULTS)
    assert [sum(each) for each in scores] == [13] * 5
    assert [4, 2, 5, 2] in scores
    nadia = {"guild_id": WITH_RESULTS, "user_id": 1000000000000003411}
    (player,) = await old.rows("players", "mu", "sigma", "asks", "hits", "stolen", "lost", **nadia)
    assert player == pytest.approx((27.795253, 8.263572, 13, 10, 21, 12))
    for period in ("all", "2025-03"):
        totals = await old.rows("tallies", "games", "wins", "sets", period=period, **nadia)
        assert totals == [(1, 1, 5)]


async def check_settings(old):
    annika, benito = [await load_preferences(old.database, 1000000000000002900 + n) for n in (0, 1)]
    assert (annika.sets, annika.dm_channel_id) == ("lay", None)
    assert (benito.sets, benito.dm_channel_id) == ("keep", 1000000000000002951)
    setup = await load_setup(old.database, WITH_DEFAULTS)
    assert setup.rules == HouseRules(1, True, "clockwise")
    assert (setup.turn_seconds, setup.level) == (3600, "hard")
