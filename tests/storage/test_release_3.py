"""The database that release 3 wrote opens whole. The values are as release 3 itself saw them."""

from random import Random

from bot.nights import rounds, sign_up
from bot.nights.night import Identity
from bot.storage.queries import history
from bot.storage.queries.allowances import load_uses
from bot.storage.queries.daily import streaks_on
from bot.storage.queries.loading import load_receipts
from bot.storage.queries.nights import past_nights
from bot.storage.queries.own_games import recent_games
from bot.storage.queries.preferences import load_preferences, load_setup
from bot.storage.queries.rivalry import head_to_head
from bot.storage.queries.standings import leaderboard
from game.highlights import highlights
from game.record import replay
from tests.storage.released import opened, played_to_its_end, position

GUILD, NOW = 1456074443980800047, 1767225786
ANN, BEN, CY, DI, EVE, FLO, GUS, HAL, IVY, JO, KIT = (1456074443980800051 + n for n in range(11))
PAUSED, FIRST_GAME, KICKED_AHEAD = 1456074696058470405, 1456074443980800095, 1456074443980800116
BY_POST, SOLO, LESSON, DAILY, MID_TURN, MID_ROUND, NIGHT_TABLE, SIGN_UP, LOBBY, UNPOSTED = (
    1456075199416893000 + n for n in (451, 468, 479, 483, 491, 514, 521, 537, 541, 549)
)
POSITIONS = {
    PAUSED: ("paused", ["Ann 2457AAA 0", "*Ben 344K 1", "Cy 78AJJK 1", "Eve 22347QQQ 0"]),
    BY_POST: ("playing", ["Ann 347AJKQ 0", "Ben 368A 1", "Cy 45579AKT 0", "*Di 249KQQT 0"]),
    SOLO: (
        "playing",
        ["*Ivy 2588K 1", "Fry 3555AJJJKK 0", "Nipper 34667QQT 1", "Smolt 228899AJQQ 0"],
    ),
    LESSON: ("playing", ["*Jo 55777KQ 0", "Fry 579KQQQ 0", "Nipper 457KQQQ 0", "Smolt 4579JKQ 0"]),
    DAILY: (
        "playing",
        ["*Eve 2244588999 0", "Cod 3667AJJQ 0", "Haddock 23JQ 1", "Perch 2335ATTT 0"],
    ),
    MID_TURN: ("playing", ["*Ann 22345AAAA 0", "Ben 678AK 0", "Cy 2678JQT 0", "Cod 345JKQT 0"]),
    NIGHT_TABLE: ("playing", ["Di 23356AJ 0", "*Flo 4789JKQ 0", "Hal 255678K 0", "Eve 356789T 0"]),
    LOBBY: ("lobby", ["Flo", "Cy"]),
    UNPOSTED: (
        "playing",
        ["*Ann 3455JJK 0", "Ben 256799K 0", "Cod 2348AKK 0", "Haddock 36778TT 0"],
    ),
}


async def test_release_3s_database_opens_whole(url, tmp_path, caplog):
    async with opened("release-3.sql", url, tmp_path, (EVE, IVY, JO), NOW) as old:
        check_tables(old.tables)
        await check_nights(old)
        await check_receipts(old)
        await check_results(old)
        await check_settings(old)
    assert "damaged" not in caplog.text


def check_tables(tables):
    assert {key: position(table) for key, table in tables.items()} == POSITIONS
    mid_turn, paused, lobby = tables[MID_TURN], tables[PAUSED], tables[LOBBY]
    assert not mid_turn.view_for(ANN).may_ask
    assert [(gone.person.id, gone.kicked_by) for gone in mid_turn.departed] == [(DI, ANN)]
    assert [voter for voter, _ in mid_turn.stop_votes] == [CY]
    assert (paused.person(EVE).latecomer, paused.person(BEN).preferences.sets) == (True, "keep")
    assert any(each.stand_in for each in paused.tenures)
    assert (lobby.barred, lobby.lobby_pings[0].user_ids) == ((HAL,), (GUS,))
    assert (tables[BY_POST].setup.by_post, tables[BY_POST].place) == (True, "own_thread")
    assert (tables[NIGHT_TABLE].night_id, tables[DAILY].day) == (MID_ROUND, "2026-01-01")
    for key, table in tables.items():
        end = played_to_its_end(table)
        assert end.moves > table.moves
        assert end.state.finish or key == LESSON, "only a lesson ends with cards left"


async def check_nights(old):
    assert old.nights.keys() == {MID_ROUND, SIGN_UP}
    night, signing_up = old.nights[MID_ROUND], old.nights[SIGN_UP]
    assert (night.phase, night.round, night.rounds, len(night.entrants)) == ("round", 1, 2, 8)
    (match,) = night.unsettled
    assert [who.name for who in night.people_at(match).values()] == ["Di", "Flo", "Hal", "Eve"]
    assert (signing_up.phase, round(signing_up.starts_at)) == ("sign_up", 1767229980)
    started = rounds.start(sign_up.join(signing_up, Identity(DI, "Di"), 100), Random(0))
    assert [len(each.entrants) for each in started.matches] == [4]
    (past,) = await past_nights(old.database, GUILD, night.timings, up_to=None, count=9)
    assert (past.is_decided, len(past.entrants), len(past.matches)) == (True, 8, 3)


async def check_receipts(old):
    receipts = {owner: each for owner, _, each in await load_receipts(old.database)}
    assert len(receipts) == 8
    assert all(receipts.values())
    assert receipts[f"table {PAUSED}"]["table"].message_id == 1456075199416893447
    unposted = receipts[f"table {UNPOSTED}"]["table"]
    assert unposted.message_id is None
    assert unposted.attempt.marker.startswith(f"fish:play:{UNPOSTED}:0:table ")


async def check_results(old):
    scores = await old.final_scores()
    assert (len(scores), scores[:3]) == (9, [[4, 3, 5, 1], [0, 2, 0, 2], [4, 4, 2, 3]])
    for (game_id,) in await old.rows("games", "id"):
        highlights(replay(await history.record_of_game(old.database, game_id)))
        assert await history.events_of_game(old.database, game_id)
        assert await history.line_up(old.database, game_id)
    # Release 3 counted this stopped game, and Ben won it although he had been kicked.
    ben = (await history.rating_changes(old.database, KICKED_AHEAD))[BEN]
    assert ben.after > ben.before
    # Their places are worked out from the records, by sets. Ben did not finish the second.
    assert await old.rows("seats", "user_id", "place", game_id=FIRST_GAME) == [
        *((ANN, 2), (BEN, 3), (CY, 1), (DI, 4))
    ]
    assert await old.rows("seats", "place", game_id=KICKED_AHEAD, user_id=BEN) == [(None,)]
    assert await head_to_head(old.database, GUILD, ANN, CY) == (1, 1)
    # The migration calls the rules, so this fails if a change to them changes what it does.
    assert [n for (n,) in await old.rows("players", "backstabs")] == [1, 3, 2, 1, 0, 0, 0, 0]
    ended = [each.finished_at for each in await recent_games(old.database, BEN)]
    assert (len(ended), ended) == (6, sorted(ended, reverse=True)), "all but the stopped game"
    assert await old.rows("seats", "user_id", finished_at=None) == []
    assert await streaks_on(old.database, GUILD, "2026-01-01", NOW) == {BEN: 1}
    board = await leaderboard(old.database, GUILD, None, "all", 0, NOW)
    assert [(row.name, row.merit, row.games, row.wins, row.sets) for row in board.rows] == [
        ("Gus", 1142, 2, 1, 1),
        ("Ben", 1089, 5, 2, 6),
        ("Di", 1059, 5, 2, 7),
        ("Flo", 1000, 1, 0, 0),
        ("Hal", 1000, 1, 0, 0),
        ("Ann", 962, 6, 1, 8),
        ("Eve", 922, 2, 0, 0),
        ("Cy", 856, 6, 1, 7),
    ]
    assert await old.rows("daily_attempts", "name", "sets") == [("Ben", 3), ("Eve", None)]


async def check_settings(old):
    ann, ben, hal = [await load_preferences(old.database, user) for user in (ANN, BEN, HAL)]
    assert (ann.pings, ann.confirm, hal.pings, hal.language) == ("always", True, "never", "de")
    assert (ben.sets, ben.dm_channel_id) == ("keep", 1456074443980800084)
    assert (await load_setup(old.database, GUILD)).rules.decks == 1
    assert await old.rows("servers", "time_zone") == [("Europe/Paris",)]
    assert await old.rows("bans", "user_id") == [(KIT,)]
    used = {(each.name, each.user_id, int(each.used_at)) for each in await load_uses(old.database)}
    assert used == {
        (f"alerted {GUILD}", JO, 1767225600),
        (f"alerted {GUILD}", GUS, 1767225780),
        (f"unanswered {GUILD}", GUS, 1767225780),
    }
