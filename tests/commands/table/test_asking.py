"""Typed asks: suggestions, refusals and names."""

import pytest

from bot.commands.table import turns as playing
from bot.config.limits import Limits
from tests.support.screens import controls, text
from tests.support.server import said


async def suggested(server, person, typed, command="ask", option="request"):
    choices = await person.autocomplete(server.channel, command, option, typed)
    return {choice["name"]: choice["value"] for choice in choices}


async def test_suggestions_list_players_and_then_whole_asks_for_ranks_held(server):
    await server.deal(3)

    players = await suggested(server, server.ann, "")
    _, *asks = await suggested(server, server.ann, "@Ben")

    assert list(players) == ["@Ben (7 cards)", "@Cy (7 cards)", "@Cod 🤖 (7 cards)"]
    assert {label.split()[-1].rstrip("s") for label in asks} == {
        "ace",
        "two",
        "three",
        "four",
        "five",
    }
    assert "@Ben 3 aces" in asks
    assert len(asks) == 24


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("c", "@Cy"),
        ("ben 3", "@Ben"),
        ("ben 3 fi", "@Ben"),
        ("ben six fours", "@Ben 6 fours"),
        ("ben 1 4", "@Ben 1 four"),
        ("ben 2 kings", "@Ben 2 kings"),
        ("ben aces", "@Ben aces"),
        ("benn 2 aces", "2 aces"),
        ("2 aces", "2 aces"),
    ],
)
async def test_the_first_suggestion_is_what_was_typed_or_makes_no_move(server, typed, first):
    await server.deal()

    assert next(iter(await suggested(server, server.ann, typed))) == first


async def test_a_bystander_gets_no_suggestions_and_lay_offers_only_ones_own_sets(server):
    await server.deal()
    await server.ask(server.ann, "Ben 2 aces")

    assert await suggested(server, server.eve, "@Ben") == {}
    assert await suggested(server, server.ann, "", "lay", "rank") == {"4 aces": "aces"}
    assert await suggested(server, server.ben, "", "lay", "rank") == {}


async def test_a_mention_a_computer_and_a_namesake_can_each_be_asked(server):
    server.people[2] = server.member("Ben")
    await server.deal(3)
    assert "Pick the rest" in await server.refusal(server.ann, "ask", request="Ben 1 two")

    await server.ask(server.ann, "@Ben #3 1 two")
    await server.ask(server.people[2], f"{server.ben.mention} a six")
    await server.ask(server.ben, "cod 1 king")

    assert [ask.target for ask in server.table.public.asks[:3]] == [2, 1, 3]


@pytest.mark.parametrize(
    ("who", "command", "options", "advice"),
    [
        ("ben", "ask", {"request": "Ann 1 ace"}, "not your turn"),
        ("eve", "ask", {"request": "Ann 1 ace"}, "not in this game"),
        ("ann", "ask", {"request": "Ben 1 king"}, "rank that you hold"),
        ("ann", "ask", {"request": "Ben, do you have any kings?"}, "rank that you hold"),
        ("ann", "ask", {"request": "Ben A 2"}, "Pick the rest"),
        ("ann", "ask", {"request": "Ann 1 ace"}, "ask yourself"),
        ("ann", "ask", {"request": "Ben 8 aces"}, "1 to 7"),
        ("ann", "ask", {"request": "Ben 0 aces"}, "1 to 7"),
        ("ann", "ask", {"request": "Ben 3"}, "Pick the rest"),
        ("ann", "ask", {"request": "Zed 3 aces"}, "Pick the rest"),
        ("ann", "lay", {}, "no complete set"),
        ("ann", "lay", {"rank": "aces"}, "need four"),
        ("ann", "lay", {"rank": "carp"}, "/lay aces"),
        ("ann", "keep", {}, "Ask someone first"),
        ("eve", "hand", {}, "You're watching"),
        ("ann", "fish join", {}, "already at this table"),
        ("ann", "fish deal", {}, "already dealt"),
    ],
)
async def test_a_refusal_is_private_changes_nothing_and_says_what_to_do(
    server, who, command, options, advice
):
    await server.deal()

    assert advice in await server.refusal(getattr(server, who), command, **options)


async def test_there_is_no_game_in_an_empty_channel_or_a_dm(server):
    assert "/fish start" in await server.refusal(server.ann, "ask", request="Ben 3 aces")
    for command in ("hand", "fish start", "fish leaderboard"):
        assert "played in a server" in said(await server.ann.user.slash(command))
    assert "How to play" in said(await server.ann.user.slash("fish rules"))


async def test_an_incomplete_ask_opens_the_panel_with_the_known_parts_chosen(server):
    await server.deal()

    panel = (await server.ask(server.ann, "2 aces")).response
    assert "ask for 2 aces" in text(panel)
    await server.tap(server.ann, panel, "Ask Ben")

    assert server.table.state.moves[0] == "ask 1 2 A"


@pytest.mark.parametrize("typed", ["ben aces", "Ben, do you have any aces?", "all your aces, Ben"])
async def test_a_plural_with_no_count_opens_the_panel_at_the_count_which_sends_it(server, typed):
    await server.deal()

    panel = (await server.ask(server.ann, typed)).response
    assert "How many aces from Ben?" in text(panel) and server.table.moves == 0
    await server.tap(server.ann, panel, "3 aces")

    assert server.table.state.moves[0] == "ask 1 3 A"


@pytest.mark.parametrize("name", ["username", "seat", "nickname", "nickname they have used"])
async def test_a_player_answers_to_a_username_a_seat_number_and_a_new_nickname(server, name):
    await server.deal()
    await server.env.bot.http.edit_member(server.guild.id, server.cy.id, nick="Captain")
    if name == "nickname they have used":
        await server.type(server.cy, "hand")
        assert "**Captain** ·" in server.news
    who = {"username": server.cy.name, "seat": "seat 3"}.get(name, "captain")

    await server.ask(server.ann, f"{who} a two")

    assert server.table.state.moves[0] == "ask 2 1 2"


async def test_an_internal_error_is_answered(server, monkeypatch, caplog):
    await server.deal()
    monkeypatch.setattr(playing, "read_ask", lambda *_, **__: 1 / 0)

    assert "Something went wrong" in await server.refusal(server.ann, "ask", request="Ben 1 ace")
    assert f"table {server.table.id}" in caplog.text
    caplog.clear()


async def test_a_flood_of_commands_or_keystrokes_is_refused_for_a_second(server):
    await server.deal()
    seconds, limits = [1], Limits(commands_a_second=2, suggestions_a_second=2)
    await server.restart(stopwatch=lambda: seconds[0], limits=limits)

    answers = [said(await server.type(server.ann, "hand")) for _ in range(3)]
    offers = [await suggested(server, server.ann, "be") for _ in range(3)]

    assert ["too fast" in answer for answer in answers] == [False, False, True]
    assert list(map(bool, offers)) == [True, True, False]
    assert "Your hand" in said(await server.type(server.ben, "hand"))
    seconds[0] += 1
    assert "Your hand" in said(await server.type(server.ann, "hand"))


async def test_a_hostile_nickname_neither_pings_nor_restyles(server):
    server.people[0] = host = server.member("@everyone\u202e **[a](b)** <@1> 🤖")
    await server.deal()

    await server.ask(host, "Cy 1 ace")

    shown = "@\u200beveryone \\*\\*\\[a\\]\\(b\\)\\*\\* \\<@\u200b1\\> \\#1 asked"
    assert "@\u200beveryon…\\> \\#1 asked" in server.news and shown in server.ping.content
    assert server.pings() == [[host.id], [server.cy.id]]


async def test_the_name_of_someone_who_has_left_reaches_nobody_else(server):
    server.people[2] = server.member("Benjamin")
    await server.deal()
    await server.type(server.ben, "fish leave")

    assert "Pick the rest" in await server.refusal(server.ann, "ask", request="Ben 1 two")
    assert "which player" in await server.refusal(server.ann, "fish kick", player="Ben")


async def test_a_typed_player_is_kept_and_can_be_swapped_before_the_ask_is_whole(server):
    await server.deal()

    panel = (await server.ask(server.ann, "Ben, do you have any kings?")).response
    assert "Tap a rank to ask Ben for" in text(panel)
    panel = await server.tap(server.ann, panel, "2")
    assert [each["label"] for each in controls(panel) if each["style"] == 1] == ["Ask Ben"]
    assert server.table.moves == 0
    await server.tap(server.ann, panel, "Ask Cy")

    assert server.table.state.moves[0] == "ask 2 1 2"
