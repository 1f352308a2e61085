"""The daily deal."""

import re
from random import Random

from bot.config.tuning import HOUR
from bot.display.taps import Action
from bot.tables import modes
from tests.commands.solo.playing import own, play, until_midnight
from tests.commands.test_table import A_RANK
from tests.support.screens import text
from tests.support.server import said


async def test_the_daily_deal_is_the_same_for_all_once_and_closed_until_midnight(server):
    manager = server.member("Boss", manage_guild=True)
    assert "time zone" in await server.refusal(manager, "fish setup", time_zone="Atlantis")
    assert "Asia/Tokyo" in said(await server.type(manager, "fish setup", time_zone="tokyo"))
    openings, results = [], []
    for person in (server.ann, server.ben):
        await server.type(person, "fish daily")
        openings.append(own(server, person, modes.DAILY).state.deck)
        await play(server, person, modes.DAILY, turns=2)
        await server.restart(chance=Random(person.id))
        results.append(await play(server, person, modes.DAILY))

    assert openings[0] == openings[1]
    assert re.search(r"🥇 Ann ⭐(\d+)\n🥇 \*\*Ben\*\* ⭐\1\n", text(results[1]))
    assert "Streak: 1 day" in text(results[1]) and "Par is" in text(results[1])
    assert "You made" in said(await server.type(server.ann, "fish daily"))
    assert server.private_games(server.ann) == server.public == []
    await server.tap(server.ben, results[1], "Share")
    (line,) = server.public
    assert "\n" not in line.content and not A_RANK.search(line.content) and not line.reference

    await server.wait(15 * HOUR - 60)
    assert "still playing" in await server.refusal(server.ann, "fish review")
    assert "No game has finished" in await server.refusal(server.ann, "fish record")
    await server.wait(60)
    assert "Your review" in said(await server.type(server.ann, "fish review"))
    await server.type(server.ann, "fish daily")
    assert own(server, server.ann, modes.DAILY).state.deck != openings[0]
    assert "Streak: 2 days" in text(await play(server, server.ann, modes.DAILY))


async def test_giving_up_earns_no_second_attempt_and_a_late_finish_is_not_ranked(server):
    panel = (await server.type(server.ann, "fish daily")).response
    await server.type(server.ben, "fish daily")

    await server.tap(server.ann, panel, Action.MORE, "Give up", Action.QUIT)
    assert "gave this one up" in said(await server.type(server.ann, "fish daily"))
    await until_midnight(server, past=1)

    assert "not ranked" in text(await play(server, server.ben, modes.DAILY))
