"""Coming, going and wandering off, through Discord. The rules of it are in tests/tables."""

import re
from dataclasses import replace

import discord
import pytest

from bot.config.tuning import DAY, HOUR
from bot.display.taps import Action
from bot.storage.loading import table_rows
from bot.tables.table import Stage
from tests.support.night import said
from tests.support.screens import buttons, kind, text


async def test_the_game_closes_when_the_last_person_leaves(night):
    await night.deal(1)

    await night.type(night.ann, "fish leave")

    assert "Everyone has left" in night.news
    assert [kind(each) for each in night.public] == [None, None]
    assert await table_rows(night.database) == []


async def test_the_host_or_a_moderator_kicks_and_the_kicked_stay_out(night):
    await night.deal()
    assert "Only **Ann**" in await night.refusal(night.ben, "fish kick", player="Cy")
    assert "/fish leave" in await night.refusal(night.ann, "fish kick", player="Ann")
    assert "which player" in await night.refusal(night.ann, "fish kick", player="Zed")

    await night.type(night.ann, "fish kick", player=night.ben.mention)
    await night.type(night.member("Mod", manage_messages=True), "fish kick", player="cy")

    assert [person.name for person in night.table.people] == ["Ann", "Di"]
    assert "Cy was kicked" in night.news
    assert "were kicked" in await night.refusal(night.ben, "fish join")
    assert night.panels(night.ben) == []
    assert "Take a seat" not in buttons(await night.play(night.ben))


async def test_a_kick_goes_by_the_whole_name_whatever_its_accents(night):
    night.people[1:3] = map(night.member, ("Joseph", "José"))
    await night.deal()

    await night.type(night.ann, "fish kick", player="jose")

    assert [person.name for person in night.table.people] == ["Ann", "Joseph", "Di"]


async def test_a_latecomer_is_offered_a_seat_while_there_is_one_and_told_it_will_not_count(night):
    await night.deal(3)

    offer = await night.play(night.eve)
    assert "won't count" in text(offer)
    await night.tap(night.eve, offer, "Take a seat")

    assert "won't count" in text(night.panel(night.eve))
    assert "1 three, 1 four, 1 five, 1 ten" in text(night.panel(night.eve))
    assert "Eve takes over from Cod 🤖" in night.news
    assert "Take a seat" not in buttons(await night.play(night.people[5]))
    assert "no computer's seat" in await night.refusal(night.people[5], "fish join")


async def test_a_leaver_is_told_the_cost_and_can_take_it_back_with_a_tap(night):
    await night.deal()

    notice = (await night.type(night.cy, "fish leave")).response
    assert "come last" in text(notice)
    await night.tap(night.cy, notice, "Come back")

    assert night.table.person(night.cy.id).left_at is None


async def test_the_clock_is_shown_and_runs_out_on_time(night):
    await night.deal()
    shown = int(re.search(r"<t:(\d+):R>", night.news)[1])
    assert shown == int(discord.utils.utcnow().timestamp()) + 120

    await night.wait(119)
    assert night.table.public.asks == []
    await night.wait(1.01)

    assert "Ann ran out of time" in night.news
    assert "A stand-in" in text(night.panel(night.ann))


async def test_any_tap_ends_an_absence(night):
    await night.deal(2, seed=1)
    while not night.table.person(night.ann.id).away:
        await (night.miss_turn() if night.mover is night.ann else night.type_turn())
    pinged = len(night.pings())
    for _ in range(5):
        await night.type_turn()
    assert {ping for (ping,) in night.pings()[pinged:]} == {night.ben.id}

    await night.tap(night.ann, night.board, Action.HISTORY)

    assert "Ann is back" in night.news


@pytest.mark.parametrize("how", ["Resume", "Play"])
async def test_a_wish_to_play_wakes_a_game_that_everyone_is_away_from(night, how):
    await night.deal(1, seed=1)
    await night.wait(DAY)
    assert night.table.stage is Stage.PAUSED

    result = await night.ann.click(night.board, label=how)

    assert "⚠️" not in said(result)
    assert night.mover is night.ann


@pytest.mark.parametrize(
    ("command", "stage"), [("stop", "paused"), ("leave", "paused"), ("start", "lobby")]
)
async def test_giving_up_on_an_abandoned_game_does_not_wake_it(night, command, stage):
    await night.deal(2, seed=1)
    await night.wait(HOUR)
    pings = night.pings()

    result = await night.type(night.ann, f"fish {command}")

    assert (night.table.stage, night.pings()) == (stage, pings)
    if command == "stop":
        await night.tap(night.ann, result.response, Action.STOP)
        assert (night.table, night.pings()) == (None, pings)


async def test_with_the_clock_off_an_idle_turn_is_skipped_by_a_tap(night):
    await night.deal(choices=["off"])
    assert "10 minutes" in await night.refusal(night.ben, "fish skip")
    await night.wait(600)

    for person in (night.ben, night.cy):
        await night.tap(person, night.board, Action.MORE, Action.SKIP)

    assert len(night.table.public.asks) == 1


async def test_the_bots_downtime_never_counts_against_a_player(night):
    await night.deal()
    await night.wait(100)

    await night.restart(downtime=HOUR / 2)
    shown = int(re.search(r"<t:(\d+):R>", night.news)[1])
    assert shown - discord.utils.utcnow().timestamp() == pytest.approx(20, abs=1)
    await night.wait(19)
    assert night.table.public.asks == []
    await night.wait(2)

    assert len(night.table.public.asks) == 1


async def test_computer_turns_resume_after_a_restart(night):
    await night.deal(1)
    hurried = night.options.timings
    await night.restart(timings=replace(hurried, computers_pause=60))
    await night.ask(night.ann, "Cod 1 five")
    assert night.table.person_to_move is None

    await night.restart(timings=hurried)

    assert night.ann.mention in night.call.content


async def test_an_idle_lobby_closes_by_itself(night):
    await night.open()

    await night.wait(1800.01)

    assert (night.table, "Nobody was playing" in night.news) == (None, True)
