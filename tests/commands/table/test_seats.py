"""Coming, going and wandering off, through Discord. The rules of it are in tests/tables."""

import re
from dataclasses import replace

import discord
import pytest

from bot.config.timings import DAY, HOUR
from bot.display.taps import Action
from bot.storage.queries.loading import table_rows
from bot.tables.table import Place, Stage
from tests.support.screens import buttons, hand, kind, taps, text
from tests.support.server import said
from tests.wire.launch import tuned


async def test_the_game_closes_when_the_last_person_leaves(server):
    await server.deal(1)

    await server.type(server.ann, "fish leave")

    assert "Everyone has left" in server.news
    assert [kind(each) for each in server.public] == [None, None]
    assert await table_rows(server.database) == []


async def test_the_host_or_a_moderator_kicks_and_the_kicked_stay_out(server):
    await server.deal()
    assert "Only **Ann**" in await server.refusal(server.ben, "fish kick", player="Cy")
    assert "/fish leave" in await server.refusal(server.ann, "fish kick", player="Ann")
    assert "which player" in await server.refusal(server.ann, "fish kick", player="Zed")
    assert "`/fish stop`" in await server.refusal(server.ann, "fish kick", player="Ben")
    await server.ask(server.ann, "Ben a five")
    await server.miss_turn()

    await server.type(server.ann, "fish kick", player=server.ben.mention)
    await server.type(server.member("Mod", manage_messages=True), "fish kick", player="cy")

    assert [person.name for person in server.table.people] == ["Ann", "Di"]
    assert "Cy was kicked" in server.news
    assert "were kicked" in await server.refusal(server.ben, "fish join")
    assert server.panels(server.ben) == []
    assert "You were kicked" in text(server.latest(server.ben))
    page = await server.play(server.ben)
    assert "You were kicked" in text(page)
    assert not taps(page, Action.TAKE_SEAT)


async def test_a_kick_goes_by_the_whole_name_whatever_its_accents(server):
    server.people[1:3] = map(server.member, ("Joseph", "José"))
    await server.open()

    await server.type(server.ann, "fish kick", player="jose")

    assert [person.name for person in server.table.people] == ["Ann", "Joseph", "Di"]


async def test_a_kick_by_part_of_a_name_is_confirmed_first(server):
    server.people[1] = benjamin = server.member("Benjamin")
    await server.deal()
    moderator = server.member("Mod", manage_messages=True)
    assert "missed their last turn" in await server.refusal(server.ann, "fish kick", player="benj")

    assert "Kick **Benjamin**?" in await server.refusal(moderator, "fish kick", player="benj")
    await server.tap(moderator, server.latest(moderator), "Kick")

    assert not server.table.person(benjamin.id)
    assert "Benjamin was kicked" in server.news


async def test_a_latecomer_is_offered_a_seat_while_there_is_one_and_told_it_will_not_count(server):
    await server.deal(3)

    offer = await server.play(server.eve)
    assert "won't count" in text(offer)
    await server.tap(server.eve, offer, "Take a seat")

    assert "won't count" in text(server.panel(server.eve))
    assert hand(server.panel(server.eve)) == "3 4 5 10 J Q K"
    assert "Eve takes over from Cod 🤖" in server.news
    assert "Take a seat" not in buttons(await server.play(server.people[5]))
    assert "no computer's seat" in await server.refusal(server.people[5], "fish join")


async def test_a_leaver_is_told_the_cost_and_can_take_it_back_with_a_tap(server):
    await server.deal()

    notice = (await server.type(server.cy, "fish leave")).response
    assert "come last" in text(notice)
    await server.tap(server.cy, notice, "Come back")

    assert server.table.person(server.cy.id).left_at is None


async def test_the_offer_to_come_back_goes_once_the_seat_has_moved(server):
    await server.deal()
    await server.type(server.cy, "fish leave")

    await server.ask(server.ann, "seat 3 a two")

    notice = server.latest(server.cy)
    assert "come last" in text(notice)
    assert ("undone" in text(notice), buttons(notice)) == (False, ["Help"])
    assert "come last" in text(await server.play(server.cy))


async def test_an_away_players_panel_says_so_and_has_a_way_back(server):
    await server.deal(2, seed=1)
    while not server.table.person(server.ann.id).away:
        await (server.miss_turn() if server.mover is server.ann else server.type_turn())

    panel = server.panel(server.ann)
    assert "You're away" in text(panel)
    panel = await server.tap(server.ann, panel, "I'm back")

    assert "You're away" not in text(panel) and "Ann is back" in server.news


async def test_a_vote_that_has_lapsed_asks_for_no_more_votes(server):
    await server.deal(choices=["off"])
    await server.tap(server.ben, server.board, "Menu", "Stop the game", "Vote to stop")
    assert "Stop the game" not in buttons(await server.tap(server.ben, server.board, "Menu"))
    assert "2 more votes" in server.news

    await server.wait(601)

    assert "more vote" not in server.news and "Vote to stop" not in buttons(server.board)
    assert "The vote to stop has lapsed" in server.news


async def test_the_clock_is_shown_and_runs_out_on_time(server):
    await server.deal()
    shown = int(re.search(r"<t:(\d+):R>", server.news)[1])
    assert shown == int(discord.utils.utcnow().timestamp()) + 120

    await server.wait(119)
    assert server.table.public.asks == []
    await server.wait(1.01)

    assert "Ann ran out of time" in server.news
    assert "A stand-in" in text(server.panel(server.ann))


async def test_any_tap_ends_an_absence(server):
    await server.deal(2, seed=1)
    while not server.table.person(server.ann.id).away:
        await (server.miss_turn() if server.mover is server.ann else server.type_turn())
    pinged = len(server.pings())
    for _ in range(5):
        await server.type_turn()
    assert {ping for (ping,) in server.pings()[pinged:]} == {server.ben.id}

    await server.tap(server.ann, server.board, Action.HISTORY)

    assert "Ann is back" in server.news


@pytest.mark.parametrize("how", ["Resume", "Play"])
async def test_a_wish_to_play_wakes_a_game_that_everyone_is_away_from(server, how):
    await server.deal(1, seed=1)
    await server.wait(DAY)
    assert server.table.stage is Stage.PAUSED

    result = await server.ann.click(server.board, label=how)

    assert "⚠️" not in said(result)
    assert server.mover is server.ann


@pytest.mark.parametrize(
    ("command", "stage"), [("stop", "paused"), ("leave", "paused"), ("start", "lobby")]
)
async def test_giving_up_on_an_abandoned_game_does_not_wake_it(server, command, stage):
    await server.deal(2, seed=1)
    await server.wait(HOUR)
    pings = server.pings()

    result = await server.type(server.ann, f"fish {command}")

    assert (server.table.stage, server.pings()) == (stage, pings)
    if command == "stop":
        await server.tap(server.ann, result.response, Action.STOP)
        assert (server.table, server.pings()) == (None, pings)


async def test_with_the_clock_off_an_idle_turn_is_skipped_by_a_tap(server):
    await server.deal(choices=["off"])
    assert "10 minutes" in await server.refusal(server.ben, "fish skip")
    assert not taps(await server.tap(server.ben, server.board, Action.MORE), Action.SKIP)
    await server.wait(600)

    menus = [await server.tap(each, server.board, Action.MORE) for each in (server.ben, server.cy)]
    for person, menu in zip((server.ben, server.cy), menus, strict=True):
        await server.tap(person, menu, Action.SKIP)

    assert len(server.table.public.asks) == 1


async def test_any_player_pauses_a_game_by_post_from_the_menu_and_it_goes_on_by_itself(server):
    await server.deal()
    assert "Pause" not in buttons(await server.tap(server.ben, server.board, "Menu"))
    by_post = replace(server.table.setup, by_post=True, turn_seconds=2 * HOUR)
    changes = {"setup": by_post, "place": Place.THREAD}
    await server.as_the_bot(server.tables.change(server.table, lambda now: now._replace(**changes)))

    await server.tap(server.ben, server.board, "Menu", "Pause")

    ends = int(discord.utils.utcnow().timestamp()) + 3 * DAY
    assert f"goes on by itself at <t:{ends}:f>" in text(server.panel(server.cy))
    await server.wait(3 * DAY + 1)
    assert "The pause is over" in server.news
    assert "**Ann**, your turn" in server.ping.content
    assert "Pause" not in buttons(await server.tap(server.ben, server.board, "Menu"))


async def test_the_bots_downtime_never_counts_against_a_player(server):
    await server.deal()
    await server.wait(100)

    await server.restart(downtime=HOUR / 2)
    shown = int(re.search(r"<t:(\d+):R>", server.news)[1])
    assert shown - discord.utils.utcnow().timestamp() == pytest.approx(20, abs=1)
    await server.wait(19)
    assert server.table.public.asks == []
    await server.wait(2)

    assert len(server.table.public.asks) == 1


async def test_computer_turns_resume_after_a_restart(server):
    await server.deal(1)
    hurried = server.options.timings
    await server.restart(timings=tuned(hurried, computers_pause=60))
    await server.ask(server.ann, "Cod 1 five")
    assert server.table.person_to_move is None

    await server.restart(timings=hurried)

    assert server.ann.mention in server.ping.content


async def test_an_idle_lobby_closes_by_itself(server):
    await server.open()

    await server.wait(1800.01)

    assert (server.table, "Nobody was playing" in server.news) == (None, True)
