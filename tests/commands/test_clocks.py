"""Nobody can stall a table. All of this runs on virtual time."""

import re
from dataclasses import replace

import discord
import pytest

from bot.config.tuning import DAY
from bot.tables.table import Stage
from tests.support.night import buttons, said

WITH_A_SET = ("A A A A 2 2 3", "A 2 2 6 7 8 K", "2 6 7 8 T J Q", "3 4 5 T J Q K")


async def reach(night, phase, people=4):
    """Brings Ann, who holds four aces, to one phase of her turn."""
    await night.deal(people, hands=WITH_A_SET)
    if phase == "choosing":
        await night.tap_through(night.ann, "Twos")
    elif phase == "laid":
        await night.type(night.ann, "lay")
    elif phase == "asked":
        await night.ask(night.ann, "Ben 1 three")


PHASES = ["called", "choosing", "laid", "asked"]


async def go_away(night, person):
    while not night.table.person(person.id).away:
        await (night.miss_turn() if night.mover is person else night.type_turn())


def heard(night, words):
    return sum(words in each.content for each in night.public)


async def test_the_clock_is_shown_and_runs_out_on_time(night):
    await night.deal()
    shown = int(re.search(r"<t:(\d+):R>", night.last.content)[1])
    assert shown == int(discord.utils.utcnow().timestamp()) + 120

    await night.wait(119)
    assert night.table.public.asks == []
    await night.wait(1)

    assert "**Ann** ran out of time" in night.last.content


@pytest.mark.parametrize("phase", PHASES)
async def test_a_stand_in_finishes_any_phase_of_a_turn_and_lays_the_sets(night, phase):
    await reach(night, phase)

    await night.miss_turn()

    assert night.table.public.sets[0] == ("A",)
    assert [ask.seat for ask in night.table.public.asks] == [0]
    assert night.mover is not night.ann


@pytest.mark.parametrize("phase", PHASES)
async def test_a_computer_finishes_any_phase_of_a_leavers_turn(night, phase):
    await reach(night, phase)

    await night.type(night.ann, "fish leave")

    assert heard(night, "**Ann** left. **Cod 🤖** plays their cards")
    assert heard(night, "**Ben** is now the host")
    assert night.table.public.sets[0] == ("A",)
    assert night.pings()[-1] == [night.mover.id]


async def test_two_missed_turns_mark_a_seat_away_until_any_tap(night):
    await night.deal(2, seed=1)
    await go_away(night, night.ann)
    assert heard(night, "**Ann** is away") == heard(night, "**Ben** is now the host") == 1
    pinged = len(night.pings())
    for _ in range(10):
        await night.type_turn()
    assert {ping for (ping,) in night.pings()[pinged:]} == {night.ben.id}
    assert night.table.person(night.ann.id).stood_in > 2

    result = await night.ann.click(night.last, label="My hand")

    assert result.response.ephemeral
    assert heard(night, "**Ann** is back") == 1
    assert not night.table.person(night.ann.id).away


@pytest.mark.parametrize("how", ["Resume", "My hand"])
async def test_a_game_pauses_while_everyone_is_away(night, how):
    await night.deal(1, seed=1)
    await go_away(night, night.ann)
    asks = night.table.public.asks

    await night.wait(DAY)
    assert (night.table.stage, night.table.public.asks) == (Stage.PAUSED, asks)
    result = await night.ann.click(night.last, label=how)

    assert "⚠️" not in said(result)
    assert night.mover is night.ann


async def test_an_away_player_starts_afresh_without_waking_the_abandoned_game(night):
    await night.deal(1, seed=1)
    await go_away(night, night.ann)

    await night.type(night.ann, "fish start")

    assert night.table.stage is Stage.LOBBY
    assert not heard(night, "is back")


async def test_stopping_an_abandoned_game_does_not_wake_it(night):
    await night.deal(2, seed=1)
    await night.wait(3600)

    question = (await night.type(night.ann, "fish stop")).response
    assert night.table.stage is Stage.PAUSED
    await night.ann.click(question, label="Stop the game")

    assert (night.table, heard(night, "is back")) == (None, 0)


async def test_an_away_player_leaves_without_waking_the_abandoned_game(night):
    await night.deal(2, seed=1)
    await night.wait(3600)

    await night.type(night.ann, "fish leave")

    assert (night.table.stage, night.table.person(night.ann.id)) == (Stage.PAUSED, None)
    assert not heard(night, "is back")


async def test_with_the_clock_off_anyone_seated_can_skip_after_ten_minutes(night):
    await night.deal(choices=["off"])
    await night.wait(599)
    assert "10 minutes" in await night.refusal(night.ben, "fish skip")
    await night.wait(1)
    assert "not in this game" in await night.refusal(night.eve, "fish skip")
    turn = night.last

    await night.ben.click(turn, label="Skip idle turn")
    await night.cy.click(turn, label="Skip idle turn")

    assert len(night.table.public.asks) == 1


async def test_the_bots_downtime_never_counts_against_a_player(night):
    await night.deal()
    await night.wait(100)

    await night.restart(downtime=DAY)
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

    assert night.ann.mention in night.last.content


@pytest.mark.parametrize(
    ("state", "lasts"), [("lobby", 1800), ("paused", 3 * DAY), ("off", 7 * DAY)]
)
async def test_an_idle_table_closes_by_itself(night, state, lasts):
    await (night.open() if state == "lobby" else night.deal(choices=["off"]))
    if state == "paused":
        await night.type(night.ann, "fish pause")

    await night.wait(lasts - 1)
    assert night.table
    await night.wait(1)

    assert night.table is None
    assert "Nobody was playing" in night.last.content


@pytest.mark.parametrize(("state", "after"), [("lobby", 601), ("paused", DAY + 1), ("away", 0)])
async def test_an_abandoned_table_makes_way_for_a_new_one(night, state, after):
    await (night.open(1) if state == "lobby" else night.deal(1, seed=1))
    assert "already has a game" in await night.refusal(night.eve, "fish start")
    if state == "paused":
        await night.type(night.ann, "fish pause")
    elif state == "away":
        await go_away(night, night.ann)
    await night.wait(after)

    await night.type(night.eve, "fish start")

    assert night.table.host == night.eve.id
    assert "Join" in buttons(night.last)
