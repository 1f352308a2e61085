"""A night's start, its list, and the commands that are typed in its channel."""

import asyncio
import re

import pytest

from bot.config.timings import DAY, HOUR, MINUTE
from bot.nights.night import Phase
from bot.running.runtime import Clock
from tests.commands.solo.dailies import forget
from tests.nights.evening import Evening
from tests.support.screens import buttons, text
from tests.support.server import said


def start_shown(evening):
    return int(re.search(r"<t:(\d+)", evening.news)[1])


def reminders(server):
    return [text(each) for each in server.public if "starts soon" in text(each)]


async def test_downtime_leaves_the_start_and_all_are_reminded_once(server):
    evening = await Evening(server, 23).open(starts_in=133)
    announced, first = start_shown(evening), evening.board.id

    await server.restart(downtime=2 * HOUR)
    await server.wait(3 * MINUTE - 10)
    assert (start_shown(evening), server.pings()) == (announced, [])
    assert evening.board.id == first, "a restart is not news"
    await server.wait(20)
    await server.restart()

    assert [user for ping in server.pings() for user in ping] == [e.id for e in evening.people]
    assert [len(re.findall("<@", each)) for each in reminders(server)] == [20, 3]


async def test_a_fourth_who_comes_hours_late_deals_no_sleepers_in(server):
    evening = await Evening(server, 3).open(starts_in=120)
    await server.restart(downtime=9 * HOUR)

    await evening.tap(evening.latecomer, "Join")
    await server.wait(3 * MINUTE)

    assert (evening.night.phase, server.pings()) == (Phase.SIGN_UP, [])
    assert "still here: Ann, Ben and Cy." in evening.news
    await evening.tap(evening.organiser, "Start")
    assert len(evening.tables) == 1


async def test_a_clock_that_jumps_for_a_moment_neither_starts_a_night_nor_cancels_it(server):
    true, ahead = server.options.clock.steady, [0]
    await server.restart(clock=Clock(true, lambda: true() + ahead[0]))
    evening = await Evening(server, 4).open(starts_in=120)

    for ahead[0] in (2 * HOUR, 0, 3 * DAY, 0):
        await server.wait(90)

    assert (evening.night.phase, server.pings()) == (Phase.SIGN_UP, [])


async def test_an_erased_name_leaves_the_sign_up_at_once(server):
    evening = await Evening(server, 3).open()

    await forget(server, server.ben)

    assert "**2 players:** Ann and Cy" in evening.news


async def test_an_organiser_moves_the_start_and_it_starts_then(server):
    evening = await Evening(server, 4).open(starts_in=60)
    announced = start_shown(evening)
    assert "Manage Events" in await server.refusal(server.ann, "fish night", starts_in=2)

    answer = await server.type(evening.organiser, "fish night", starts_in=2, rounds=3)

    assert "plan is saved" in said(answer)
    assert "3 rounds of quick games, lasting up to 60 minutes" in evening.news
    assert (start_shown(evening), len(reminders(server))) == (announced - 58 * MINUTE, 1)
    await server.wait(2 * MINUTE + 0.1)
    assert (len(evening.tables), reminders(server)) == (1, [])
    assert "already started" in await server.refusal(evening.organiser, "fish night", starts_in=9)


async def test_an_organiser_takes_someone_off_the_list(server):
    evening = await Evening(server, 6).open()
    mo = evening.organiser
    assert "Manage Events" in await server.refusal(server.ann, "fish kick", player="Ben")
    assert "can't tell" in await server.refusal(mo, "fish kick", player="Be")
    (offered,) = await mo.autocomplete(server.channel, "fish kick", "player", "be")

    assert "off the list" in said(await server.type(mo, "fish kick", player=offered["value"]))
    assert "Ben" not in evening.news

    await evening.tap(mo, "Start")
    assert "goes on" in said(await server.type(mo, "fish kick", player=f"<@{server.cy.id}>"))
    await evening.finish()
    await evening.next_round()
    assert {each.name for each in evening.tables[0].people} == {"Ann", "Di", "Eve", "Flo"}


async def test_the_command_offers_join_leave_and_start(server):
    evening = await Evening(server, 3).open()
    mo = evening.organiser
    assert buttons((await server.type(server.ann, "fish night")).response) == ["Leave"]
    page = (await server.type(mo, "fish night")).response
    assert buttons(page) == ["Join", "Call it off"]

    page = await server.tap(mo, page, "Join", "Leave", "Join")
    assert "You're in" in text(page)
    await server.tap(mo, page, "Start")

    assert evening.tables[0].person(mo.id)


async def test_commands_in_its_channel_lead_to_the_sign_up_and_then_to_the_table(server):
    evening = await Evening(server, 4).open()
    commands = (("hand", {}), ("ask", {"request": "seat 2 1 ace"}), ("fish join", {}))

    for command, options in commands:
        page = (await server.type(evening.latecomer, command, **options)).response
        assert (page.ephemeral, buttons(page.message)) == (True, ["Join"])
    await server.type(server.ann, "fish solo")
    (solo,) = server.private_games(server.ann)
    await evening.tap(evening.organiser, "Start")

    for command, options in commands:
        answer = said(await server.type(server.ann, command, **options))
        assert f"Your game is in <#{evening.tables[0].id}>" in answer
    assert server.private_games(server.ann)[0].looked_at == solo.looked_at

    thread = evening.thread(evening.tables[0])
    await evening.finish()
    await evening.next_round()
    assert f"<#{evening.tables[0].id}>" in said(await server.ben.slash(thread, "hand"))


async def test_a_table_has_its_whole_time_however_long_its_thread_waits(server, monkeypatch):
    evening = await Evening(server, 8).open(rounds=1, minutes=10)
    channels, waits = server.env.bot.services.channels, [10, 6 * MINUTE + 30]
    open_thread = channels.open_thread

    async def slowly(*arguments):
        await asyncio.sleep(waits.pop(0) if waits else 0)
        await open_thread(*arguments)

    monkeypatch.setattr(channels, "open_thread", slowly)
    await evening.tap(evening.organiser, "Start")
    await server.wait(20)
    (first,) = evening.tables
    await evening.finish()
    await server.wait(6 * MINUTE + 20)

    (second,) = evening.tables
    assert second.setup.time_limit == first.setup.time_limit == 4 * MINUTE
    assert evening.night.until - evening.night.now > second.time_left
    await evening.finish()
    await evening.next_round()
    assert evening.tables[0].setup.time_limit >= 4 * MINUTE


async def test_a_round_does_not_wait_for_ever_for_threads_that_are_refused(server):
    evening = await Evening(server, 4).open(rounds=3, minutes=20)
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, times=None)

    await evening.tap(evening.organiser, "Start")
    await server.wait(evening.night.until - evening.night.now + 10)

    assert evening.night.phase is Phase.BREAK


@pytest.mark.parametrize("chosen", [{}, {"turn_order": "asked"}])
async def test_turns_go_clockwise_unless_the_organiser_chooses(server, chosen):
    evening = await Evening(server, 4).open(**chosen)
    assert ("Whoever is asked goes next" in evening.news) == bool(chosen)

    await evening.tap(evening.organiser, "Start")

    assert evening.tables[0].setup.rules.turn_order == chosen.get("turn_order", "clockwise")


async def test_a_night_and_its_tables_follow_a_change_of_language(server):
    evening, boss = await Evening(server, 4).start(), server.member("Boss", manage_guild=True)

    await server.choose(boss, (await server.type(boss, "fish setup")).response, "de")

    assert "Spieleabend" in evening.news
    assert evening.tables[0].language == "de"
