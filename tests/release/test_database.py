"""The database that release 1 wrote opens whole, and its games play on. Never edit this."""

import hashlib
import json

import pytest

from tests.release import driver

pytestmark = pytest.mark.asyncio(loop_scope="module")

FULL_GAME = {"decks": 2, "jokers": False, "turn_order": "asked", "clock": 86400, "level": "normal"}


def assert_holds(facts, **wanted):
    assert {key: facts.get(key) for key in wanted} == wanted


async def test_a_lobby_keeps_its_seats_its_rules_its_host_and_its_ban(server):
    channel = server.channel("lobby")
    kept = {"decks": 2, "jokers": True, "turn_order": "clockwise", "clock": 28800, "level": "easy"}
    kept |= {"players": ["Benito", "Annika", "Guppy", "Minnow"], "computers": ["easy", "easy"]}
    assert_holds(await channel.table(), stage="lobby", host="Benito", **kept)

    assert (await channel.type("Cyrus", "fish join")).refused
    await channel.type("Benito", "fish deal")

    assert_holds(await channel.table(), stage="playing", **kept)


async def test_a_rematch_lobby_still_waits_for_its_last_player(server):
    channel = server.channel("rematch lobby")
    assert_holds(await channel.table(), stage="lobby", players=["Annika", "Guppy", "Minnow"])

    await channel.type("Benito", "fish join")

    assert_holds(await channel.table(), stage="playing", people=["Annika", "Benito"], decks=1)


async def test_untold_news_is_told_unasked_and_the_game_plays_on(server):
    channel = server.channel("untold")

    # Benito asked Annika for two queens, Dilara left, Cyrus was kicked and Emeka took that seat.
    told = await channel.told()
    assert driver.names_rank(told, "Q")
    assert [name for name in ("Benito", "Dilara", "Cyrus", "Emeka") if name not in told] == []
    assert await channel.called() == {"Annika"}
    moves = ["ask 1 1 7", "lay K", "end", "ask 0 2 Q", "end"]
    assert_holds(
        await channel.table(),
        stage="playing",
        host="Annika",
        players=["Annika", "Benito", "Emeka", "Cod"],
        computers=["normal"],
        turn="Annika",
        moves=moves,
        hands=["7777", "22579QT", "346AAAJ", "5889QTT"],
        scores=[1, 0, 0, 0],
        pile=75,
        **FULL_GAME,
    )

    await channel.type("Annika", "ask", request="@Benito 1 seven")
    await channel.type("Annika", "lay")
    await channel.type("Benito", "ask", request="@Emeka 2 fives")

    moves += ["ask 1 1 7", "lay 7", "end", "ask 2 2 5", "end"]
    assert_holds(await channel.table(), moves=moves, scores=[2, 0, 0, 0], turn="Emeka", pile=74)


async def test_a_leaver_may_come_back_and_someone_kicked_may_not(server):
    channel = server.channel("untold seats")

    assert (await channel.type("Cyrus", "fish join")).refused
    answer = await channel.type("Dilara", "fish join")

    assert driver.shows_hand(await answer.private(), "5889QTT")
    assert_holds(await channel.table(), people=["Annika", "Benito", "Emeka", "Dilara"])


async def test_a_turn_that_was_half_over_is_finished(server):
    channel = server.channel("typed")
    assert (await channel.type("Annika", "ask", request="@Cyrus 1 king")).refused

    await channel.type("Annika", "lay", rank="K")
    await channel.type("Annika", "keep")

    assert_holds(await channel.table(), turn="Benito", scores=[1, 0, 0, 0])


async def test_a_paused_game_stays_paused_until_it_is_resumed(server):
    channel = server.channel("paused")
    moves = ["ask 1 1 7", "lay K", "end"]
    assert (await channel.type("Benito", "ask", request="@Dilara 1 queen")).refused
    assert_holds(
        await channel.table(),
        stage="paused",
        people=["Annika", "Benito", "Cyrus", "Dilara"],
        moves=moves,
        hands=["7777", "22579Q", "346AAAJ", "5889QTT"],
        scores=[1, 0, 0, 0],
        **FULL_GAME,
    )

    await channel.type("Annika", "fish resume")
    await channel.type("Benito", "ask", request="@Dilara 1 queen")

    assert_holds(await channel.table(), stage="playing", moves=[*moves, "ask 3 1 Q", "end"])


async def test_a_game_ends_on_the_deck_it_promised_and_adds_to_the_old_totals(server):
    channel = server.channel("last move")
    assert_holds(await channel.table(), hands=["", "7", "777", ""], scores=[3, 2, 2, 5], pile=0)
    assert_holds(await channel.stats("Benito"), games=1, sets=1, asks=14)

    await channel.type("Benito", "ask", request="@Cyrus 3 sevens")

    assert await channel.table() is None
    record = await channel.record("Annika")
    assert record["players"] == ["Annika", "Benito", "Cyrus", "Emeka"]
    assert record["moves"][-1] == "ask 2 3 7"
    assert (
        hashlib.sha256(f"{record['salt']} {record['deck']}".encode()).hexdigest()
        == "32867f4d3463f922a46cbf821a8045ed07e544cf287ad2c71d476dbe9b038e33"
    )
    assert_holds(await channel.stats("Annika"), games=2, rated=2, sets=9)
    assert_holds(await channel.stats("Benito"), games=2, rated=2, sets=4)
    assert await channel.stats("Emeka") is None, "a latecomer's game does not count"


@pytest.mark.parametrize(
    ("who", "figures", "rivals"),
    [
        ("Annika", [2, 2, 0, 0, 6, 24, 46, 22, 25], ["Benito", "Cyrus"]),
        ("Nadia", [1, 1, 1, 1, 5, 13, 77, 21, 12], ["Lucia", "Lucia"]),
        ("Oksana", [1, 0, 0, 0, 2, 10, 60, 12, 15], [None, None]),
    ],
)
async def test_stats_keep_their_totals(server, who, figures, rivals):
    keys = (
        "games",
        "rated",
        "wins",
        "best_streak",
        "sets",
        "asks",
        "hit_percent",
        "stolen",
        "lost",
    )

    stats = await server.channel("finished").stats(who)

    assert [stats[key] for key in keys] == figures
    assert [stats.get("victim"), stats.get("nemesis")] == rivals


@pytest.mark.parametrize(
    ("who", "skill", "month"),
    [("Benito", (22.547079, 7.939014), (2, 0, 5)), ("Nadia", (27.795253, 8.263572), (1, 1, 5))],
)
async def test_skills_and_a_past_months_totals_carry_over(server, who, skill, month):
    channel = server.channel("finished")

    assert await channel.skill(who) == pytest.approx(skill)
    assert await channel.month(who, "2025-03") == month


async def test_a_channels_last_record_is_downloaded_and_replays(server, tmp_path, capsys):
    record = await server.channel("finished").record("Zoltan")
    solo = await server.channel("solo").record("Zoltan")

    assert_holds(
        record,
        format=1,
        players=["Annika", "Benito", "Cyrus", "Dilara"],
        rules={"decks": 1, "jokers": False, "turn_order": "asked"},
        dealer=2,
        salt="5c2f0d2b365e01d5d387ae0b36569c0d",
    )
    assert record["deck"].startswith("7H KS 3C 5S 4S QD JC 3S ")
    assert (record["moves"][0], record["moves"][-1]) == ("ask 2 1 J", "ask 0 1 2")
    assert solo["players"] == ["Oksana", "Cod 🤖", "Haddock 🤖", "Perch 🤖"]

    file = tmp_path / "game.json"
    file.write_text(json.dumps(record), "utf-8")
    assert driver.command_line("replay", "--json", file) == 0
    assert_holds(json.loads(capsys.readouterr().out), finished=True, scores=[4, 2, 5, 2])


async def test_preferences_are_kept_and_followed_at_the_table(server):
    channel = server.channel("preferences")
    assert await channel.preferences("Annika") == {"sets": "lay", "dm": False}
    assert await channel.preferences("Benito") == {"sets": "keep", "dm": True}

    await channel.type("Annika", "ask", request="@Benito 1 seven")

    assert_holds(await channel.table(), scores=[2, 0, 0, 0], turn="Benito")


async def test_a_new_lobby_starts_from_the_servers_defaults(server):
    channel = server.channel("defaults")

    await channel.type("Benito", "fish start")

    defaults = {"decks": 1, "jokers": True, "turn_order": "clockwise", "clock": 3600}
    assert_holds(await channel.table(), stage="lobby", level="hard", **defaults)
