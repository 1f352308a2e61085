"""Every kind of button and menu that release 1 sent still does its job. Never edit this.

Each is tapped on the classic message that carried it. In every game that is under way here, the
deal gave Annika three sevens and four kings, Benito two sevens, and Annika the first turn.
"""

import pytest

from tests.release import driver

pytestmark = pytest.mark.asyncio(loop_scope="module")

MENUS = {
    "game": {
        "quick": {"decks": 1, "jokers": False},
        "full-jokers": {"decks": 2, "jokers": True},
        "quick-jokers": {"decks": 1, "jokers": True},
        "full": {"decks": 2, "jokers": False},
    },
    "order": {"clockwise": {"turn_order": "clockwise"}, "asked": {"turn_order": "asked"}},
    "clock": {
        "30": {"clock": 30},
        "60": {"clock": 60},
        "120": {"clock": 120},
        "300": {"clock": 300},
        "900": {"clock": 900},
        "3600": {"clock": 3600},
        "28800": {"clock": 28800},
        "86400": {"clock": 86400},
        "off": {"clock": None},
    },
    "level": {"easy": {"level": "easy"}, "hard": {"level": "hard"}, "normal": {"level": "normal"}},
}
RULES = ("decks", "jokers", "turn_order", "clock", "level")
RATED = {"Annika", "Benito", "Cyrus", "Dilara", "Gustav", "Hiroko"}
RATED |= {"Ingrid", "Jamal", "Kwame", "Lucia", "Mateo", "Nadia"}


def only(facts, *keys):
    return {key: facts[key] for key in keys}


async def listed(answer):
    assert not answer.refused
    text = await answer.private()
    return {name for name in RATED if name in text}


@pytest.mark.parametrize(
    ("name", "who", "custom_id", "people", "computers"),
    [
        ("join", "Cyrus", "fish:join:1350000000000000002:4:", ["Annika", "Benito", "Cyrus"], 1),
        ("leave", "Benito", "fish:leave:1350000000000000003:4:", ["Annika"], 1),
        (
            "add_computer",
            "Annika",
            "fish:add_computer:1350000000000000004:4:",
            ["Annika", "Benito"],
            2,
        ),
        (
            "remove_computer",
            "Annika",
            "fish:remove_computer:1350000000000000005:4:",
            ["Annika", "Benito"],
            0,
        ),
    ],
)
async def test_a_lobbys_buttons_change_its_seats(server, name, who, custom_id, people, computers):
    channel = server.channel(name)

    assert not (await channel.tap(who, custom_id)).refused

    table = await channel.table()
    assert only(table, "stage", "people") == {"stage": "lobby", "people": people}
    assert table["computers"] == ["normal"] * computers


async def test_deal(server):
    channel = server.channel("deal")
    assert (await channel.tap("Zoltan", "fish:deal:1350000000000000006:4:")).refused
    assert (await channel.table())["stage"] == "lobby"

    await channel.tap("Annika", "fish:deal:1350000000000000006:4:")

    table = await channel.table()
    assert (table["stage"], table["people"]) == ("playing", ["Annika", "Benito"])
    assert len(table["hands"]) == 4


@pytest.mark.parametrize(
    ("menu", "custom_id"),
    [
        ("game", "fish:house_rule:1350000000000000007:4:game"),
        ("order", "fish:house_rule:1350000000000000008:4:order"),
        ("clock", "fish:house_rule:1350000000000000009:4:clock"),
        ("level", "fish:house_rule:1350000000000000010:4:level"),
    ],
)
async def test_each_choice_of_a_house_rule(server, menu, custom_id):
    channel = server.channel(f"house_rule {menu}")
    before = only(await channel.table(), *RULES)

    for value, change in MENUS[menu].items():
        await channel.tap("Annika", custom_id, value)
        assert only(await channel.table(), *RULES) == before | change


@pytest.mark.parametrize(
    ("menu", "custom_id"),
    [
        ("game", "fish:server_rule:0:0:game"),
        ("order", "fish:server_rule:0:0:order"),
        ("clock", "fish:server_rule:0:0:clock"),
        ("level", "fish:server_rule:0:0:level"),
    ],
)
async def test_each_choice_of_a_servers_default(server, menu, custom_id):
    channel = server.channel("server_rule")
    before = only(await channel.defaults(), *RULES)
    assert (await channel.tap("Annika", custom_id, next(iter(MENUS[menu])))).refused
    assert only(await channel.defaults(), *RULES) == before

    for value, change in MENUS[menu].items():
        await channel.tap("Annika", custom_id, value, manager=True)
        assert only(await channel.defaults(), *RULES) == before | change


async def test_each_choice_of_a_setting(server):
    channel = server.channel("setting")

    for plan in ("lay", "ask", "keep"):
        await channel.tap("Annika", "fish:setting:0:0:sets", plan)
        assert await channel.preferences("Annika") == {"sets": plan, "dm": False}
    for value, wanted in (("on", True), ("off", False)):
        await channel.tap("Annika", "fish:setting:0:0:dm", value)
        assert await channel.preferences("Annika") == {"sets": "keep", "dm": wanted}


async def test_take_a_seat(server):
    channel = server.channel("take_seat")

    answer = await channel.tap("Emeka", "fish:take_seat:1350000000000000011:5:")

    assert (await channel.table())["people"] == ["Annika", "Benito", "Cyrus", "Emeka"]
    assert driver.shows_hand(await answer.private(), "5889QTT")


@pytest.mark.parametrize(
    ("who", "custom_id", "hand"),
    [
        ("Annika", "fish:play:1350000000000000012:6:", "777KKKK"),
        ("Cyrus", "fish:play:1350000000000000012:6:hand", "346AAAJ"),
    ],
)
async def test_play_and_my_hand_show_the_cards_in_private(server, who, custom_id, hand):
    channel = server.channel("play")

    answer = await channel.tap(who, custom_id)

    assert driver.shows_hand(await answer.private(), hand)
    assert not driver.shows_hand(await channel.told(), hand)
    assert (await channel.table())["moves"] == []


async def test_rules(server):
    answer = await server.channel("play").tap("Zoltan", "fish:rules:0:0:")

    text = (await answer.private()).lower()
    assert not answer.refused
    assert all(word in text for word in ("ask", "set", "rank"))


async def test_a_half_made_ask_is_taken_up_where_it_was(server):
    channel = server.channel("choose")
    for custom_id, chosen in (
        ("fish:choose:1350000000000000013:6:..", {}),
        ("fish:choose:1350000000000000013:6:..7", {"rank": "7"}),
        ("fish:choose:1350000000000000013:6:1..7", {"seat": "1", "rank": "7"}),
        ("fish:choose:1350000000000000013:6:.2.7", {"count": "2", "rank": "7"}),
    ):
        answer = await channel.tap("Annika", custom_id)
        assert not answer.refused
        assert await answer.chosen() == chosen
        assert (await channel.table())["moves"] == []

    answer = await channel.tap("Annika", "fish:choose:1350000000000000013:6:1.2.7")

    # The last choice may be enough to ask, or be put up for confirmation as in release 1.
    if moves := (await channel.table())["moves"]:
        assert moves == ["ask 1 2 7"]
    else:
        assert await answer.chosen() == {"seat": "1", "count": "2", "rank": "7"}


@pytest.mark.parametrize(
    ("name", "custom_id", "then", "turn"),
    [
        (
            "ask lay",
            "fish:ask:1350000000000000015:6:1.1.7/lay",
            {"lay 7", "lay K", "end"},
            "Benito",
        ),
        ("ask keep", "fish:ask:1350000000000000016:6:1.1.7/keep", {"end"}, "Benito"),
        ("ask ask", "fish:ask:1350000000000000017:6:1.1.7/ask", set(), "Annika"),
    ],
)
async def test_an_ask_is_made_once_with_its_plan(server, name, custom_id, then, turn):
    channel = server.channel(name)

    assert not (await channel.tap("Annika", custom_id)).refused

    table = await channel.table()
    assert (table["moves"][0], sorted(table["moves"][1:])) == ("ask 1 1 7", sorted(then))
    assert (table["turn"], table["hands"][1]) == (turn, "22579Q")
    await channel.tap("Annika", custom_id)
    assert (await channel.table())["moves"] == table["moves"]


@pytest.mark.parametrize(
    ("name", "custom_id", "value", "moves", "score"),
    [
        ("lay", "fish:lay:1350000000000000018:7:", None, ["ask 1 1 7", "lay 7", "lay K", "end"], 2),
        ("lay one", "fish:lay:1350000000000000019:7:one", "K", ["ask 1 1 7", "lay K"], 1),
        ("keep", "fish:keep:1350000000000000020:7:", None, ["ask 1 1 7", "end"], 0),
        ("lay first", "fish:lay:1350000000000000021:6:", None, ["lay K"], 1),
    ],
)
async def test_lay_and_keep(server, name, custom_id, value, moves, score):
    channel = server.channel(name)

    assert not (await channel.tap("Annika", custom_id, value)).refused

    table = await channel.table()
    assert (sorted(table["moves"]), table["scores"]) == (sorted(moves), [score, 0, 0, 0])


async def test_skip_plays_a_turn_that_was_idle_before_the_upgrade(server):
    channel = server.channel("skip")

    assert not (await channel.tap("Benito", "fish:skip:1350000000000000001:6:")).refused

    table = await channel.table()
    assert table["moves"][-1] == "end"
    assert table["turn"] != "Annika"


async def test_resume(server):
    channel = server.channel("resume")
    assert (await channel.table())["stage"] == "paused"

    await channel.tap("Cyrus", "fish:resume:1350000000000000022:9:")

    assert only(await channel.table(), "stage", "turn") == {"stage": "playing", "turn": "Benito"}


async def test_the_offer_to_stop_and_its_cancel_leave_the_game_alone(server):
    channel = server.channel("offer_stop")
    before = await channel.table()

    for custom_id in ("fish:offer_stop:1350000000000000024:6:", "fish:cancel:0:0:"):
        answer = await channel.tap("Benito", custom_id)
        assert await answer.private()
        assert not answer.refused
        assert await channel.table() == before


async def test_stop_takes_most_of_the_players(server):
    channel = server.channel("stop")

    for who in ("Annika", "Benito", "Cyrus"):
        assert (await channel.table())["stage"] == "playing"
        await channel.tap(who, "fish:stop:1350000000000000025:6:")

    assert await channel.table() is None


async def test_rematch_deals_the_same_game_once_everyone_has_tapped(server):
    channel = server.channel("rematch")

    await channel.tap("Benito", "fish:rematch:1350000000000000028:133:")
    assert only(await channel.table(), "stage", "people") == {
        "stage": "lobby",
        "people": ["Benito"],
    }
    await channel.tap("Annika", "fish:rematch:1350000000000000028:133:")

    table = await channel.table()
    assert (table["stage"], sorted(table["people"])) == ("playing", ["Annika", "Benito"])
    assert table["computers"] == ["easy", "easy"]
    assert [table[key] for key in RULES] == [1, False, "clockwise", 86400, "easy"]


async def test_the_leaderboard_turns_its_pages(server):
    channel = server.channel("finished")

    first = await listed(await channel.tap("Zoltan", "fish:leaderboard:0:0:all"))
    second = await listed(await channel.tap("Zoltan", "fish:leaderboard:0:1:all/next"))

    assert second - first
    assert first - second
    for custom_id in ("fish:leaderboard:0:0:all/tab", "fish:leaderboard:0:0:all/back"):
        assert await listed(await channel.tap("Zoltan", custom_id)) == first


@pytest.mark.parametrize(
    "custom_id",
    [
        "fish:leaderboard:0:0:month/tab",
        "fish:leaderboard:0:1:month/next",
        "fish:leaderboard:0:0:month/back",
        "fish:leaderboard:0:0:week/tab",
        "fish:leaderboard:0:1:week/next",
        "fish:leaderboard:0:0:week/back",
    ],
)
async def test_this_month_and_this_week_leave_out_the_games_of_march_2025(server, custom_id):
    answer = await server.channel("finished").tap("Zoltan", custom_id)

    # A board may name an earlier champion.
    assert len(await listed(answer)) <= 1
    assert await answer.period() == ("month" if "month" in custom_id else "week")


async def test_forget_erases_one_person_and_cancel_does_not(server):
    channel = server.channel("forget")
    await channel.tap("Annika", "fish:cancel:0:0:")
    assert await channel.preferences("Annika") == {"sets": "keep", "dm": False}
    assert (await channel.stats("Annika"))["games"] == 1

    assert not (await channel.tap("Annika", "fish:forget:0:0:")).refused

    assert await channel.preferences("Annika") is None
    assert await channel.stats("Annika") is None
    assert (await channel.stats("Benito"))["games"] == 1
    players = (await channel.record("Benito"))["players"]
    assert ("Annika" in players, players[1]) == (False, "Benito")
