"""A person's settings and data, and a server's defaults."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.config.tuning import DAY
from game.house import HouseRules
from tests.support.night import said
from tests.support.screens import controls


def dump(night):
    with closing(sqlite3.connect(night.database.url.database)) as connection:
        return "\n".join(connection.iterdump())


@pytest.mark.parametrize(("plan", "sets"), [("lay", ("A",)), ("keep", ())])
@pytest.mark.parametrize("when", ["before", "during"])
async def test_sets_are_laid_or_kept_without_a_pause(night, plan, sets, when):
    if when == "before":
        await night.set_to(night.ann, plan)
    await night.deal()
    if when == "during":
        await night.set_to(night.ann, plan)
    await night.restart()

    await night.ask(night.ann, "Ben 2 aces")

    assert (night.table.public.sets[0], night.mover) == (sets, night.ben)
    menu = controls((await night.type(night.ann, "fish settings")).response)[2]
    assert [option["value"] for option in menu["options"] if option["default"]] == [plan]


async def test_a_hand_also_comes_by_dm_on_ones_own_turn(night):
    await night.set_to(night.ben, "on")
    await night.deal()
    assert night.ben.user.dm_channel.history() == []

    await night.ask(night.ann, "Ben 1 ace")

    (message,) = night.ben.user.dm_channel.history()
    assert "2 aces, 1 six" in message.content
    assert night.channel.mention in message.content


async def test_closed_dms_fall_back_to_the_channel_with_one_notice(night):
    await night.set_to(night.ann, "on")
    path = f"/channels/{night.ann.user.dm_channel.id}/messages"
    night.env.inject_error("POST", path, status=403, code=50007, times=None)

    await night.deal(1, ["quick"], seed=1)
    for _ in range(3):
        await night.type_turn()

    story = await night.history()
    assert sum("I can't DM Ann" in line for line in story) == 1


async def test_a_manager_sets_the_servers_defaults(night):
    assert "Manage Server" in await night.refusal(night.ann, "fish setup")
    manager = night.member("Boss", manage_guild=True)
    page = (await night.type(manager, "fish setup")).response
    for value in ("quick", "clockwise", "86400"):
        await night.choose(manager, page, value)
    await night.restart()

    await night.open(1)

    assert night.table.setup.rules == HouseRules(1, False, "clockwise")
    assert night.table.setup.turn_seconds == DAY


async def test_forgetting_erases_a_person_everywhere_and_leaves_the_others_history(night, tmp_path):
    await night.set_to(night.ben, "lay")
    question = (await night.type(night.ben, "fish forget")).response
    other = night.env.create_guild("Other")
    abroad = (
        other.create_text_channel("fish"),
        [other.add_member(each.user) for each in night.people],
    )
    for place in (abroad, (night.channel, night.people)):
        night.channel, night.people = place
        await night.deal(2, ["quick"], seed=1)
        assert night.channel.mention in said(await night.type(night.people[1], "fish forget"))
        await night.play_out()
    assert str(night.ben.id) in dump(night)

    assert "erased" in said(await night.ben.click(question, label="Erase my data"))

    assert str(night.ben.id) not in dump(night)
    assert b"Ben" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert "**Ann**" in said(await night.type(night.ann, "fish leaderboard"))
    assert (await night.record())["players"][:2] == ["Ann", "Anonymous"]


@pytest.mark.parametrize("how", ["left", "kicked", "awaited"])
async def test_someone_who_is_not_seated_is_forgotten_at_once(night, how):
    await night.deal(2, ["quick"], seed=1)
    await night.type_turn()
    if how == "awaited":
        await night.play_out()
        await night.ann.click(night.board, label="Rematch")
    elif how == "kicked":
        await night.type(night.ann, "fish kick", player="Ben")
    else:
        await night.type(night.ben, "fish leave")

    question = (await night.type(night.ben, "fish forget")).response
    assert "erased" in said(await night.ben.click(question, label="Erase my data"))

    assert not re.search(f"Ben|{night.ben.id}", dump(night))
    if how != "awaited":
        await night.restart()
        assert "⚠️" in await night.refusal(night.ben, "fish join")
        await night.play_out()
        assert not re.search(f"Ben|{night.ben.id}", dump(night))


async def test_forgetting_reaches_a_game_that_was_left_before_it_ended(night):
    await night.deal(2, ["quick"], seed=1)
    for _ in range(8):
        await night.type_turn()
    await night.type(night.ben, "fish leave")
    await night.play_out()
    assert "Ben" in [each["name"] for each in (await night.record())["movers"]]

    await night.ben.click(
        (await night.type(night.ben, "fish forget")).response, label="Erase my data"
    )

    assert not re.search(f"Ben|{night.ben.id}", dump(night))


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(night):
    await night.deal(2, ["quick"], seed=1)
    await night.play_out()
    night.env.backend.emit("GUILD_DELETE", {"id": str(night.guild.id)})

    await night.wait(29 * DAY)
    assert "Ann" in dump(night)
    await night.wait(DAY + 3600)

    assert "Ann" not in dump(night)
    assert str(night.guild.id) not in dump(night)
