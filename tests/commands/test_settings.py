"""A person's settings and data."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.config.timings import DAY
from bot.display.taps import Action
from tests.support.screens import controls, hand, taps
from tests.support.server import said
from tests.wire.launch import tuned


def dump(server):
    with closing(sqlite3.connect(server.database.url.database)) as connection:
        return "\n".join(connection.iterdump())


@pytest.mark.parametrize(("plan", "sets"), [("lay", ("A",)), ("keep", ())])
@pytest.mark.parametrize("when", ["before", "during"])
async def test_sets_are_laid_or_kept_without_a_pause(server, plan, sets, when):
    if when == "before":
        await server.set_to(server.ann, plan)
    await server.deal()
    if when == "during":
        await server.set_to(server.ann, plan)
    await server.restart()

    await server.ask(server.ann, "Ben 2 aces")

    assert (server.table.public.sets[0], server.mover) == (sets, server.ben)
    menu = controls((await server.type(server.ann, "fish settings")).response)[2]
    assert [option["value"] for option in menu["options"] if option["default"]] == [plan]


async def test_cards_can_be_had_in_words(server):
    await server.set_to(server.ben, "words")
    await server.deal()

    assert "3 aces" in said(await server.type(server.ben, "hand"))
    await server.set_to(server.ben, "pictures")
    assert "3 aces" not in said(await server.type(server.ben, "hand"))


async def test_settings_opened_at_a_table_lead_back_to_its_menu(server):
    await server.deal()
    page = await server.tap(server.ben, await server.play(server.ben), Action.MORE, Action.SETTINGS)
    page = (await server.choose(server.ben, page, "lay")).response

    assert taps(await server.tap(server.ben, page, "Back"), Action.OFFER_LEAVE)


async def test_a_hand_also_comes_by_dm_on_ones_own_turn(server):
    await server.set_to(server.ben, "on")
    await server.deal()
    assert server.ben.user.dm_channel.history() == []

    await server.ask(server.ann, "Ben 1 ace")

    (message,) = server.ben.user.dm_channel.history()
    assert hand(message) == "A A 6 7 8 K"
    assert server.channel.mention in message.content


async def test_closed_dms_fall_back_to_the_channel_with_one_notice(server):
    await server.set_to(server.ann, "on")
    path = f"/channels/{server.ann.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50007, times=None)

    await server.deal(1, ["quick"], seed=1)
    for _ in range(3):
        await server.type_turn()

    story = await server.history()
    assert sum("I can't DM Ann" in line for line in story) == 1


async def test_forgetting_erases_a_person_everywhere_and_leaves_the_others_history(
    server, tmp_path
):
    await server.set_to(server.ben, "lay")
    question = (await server.type(server.ben, "fish forget")).response
    other = server.env.create_guild("Other")
    abroad = (
        other.create_text_channel("fish"),
        [other.add_member(each.user) for each in server.people],
    )
    for place in (abroad, (server.channel, server.people)):
        server.channel, server.people = place
        await server.deal(2, ["quick"], seed=1)
        assert server.channel.mention in said(await server.type(server.people[1], "fish forget"))
        await server.play_out()
    assert str(server.ben.id) in dump(server)

    assert "erased" in said(await server.ben.click(question, label="Erase my data"))

    assert str(server.ben.id) not in dump(server)
    assert b"Ben" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert "**Ann**" in said(await server.type(server.ann, "fish leaderboard"))
    assert (await server.record())["players"][:2] == ["Ann", "Anonymous"]


@pytest.mark.parametrize("how", ["left", "kicked", "awaited"])
async def test_someone_who_is_not_seated_is_forgotten_at_once(server, how):
    await server.deal(2, ["quick"], seed=1)
    await server.type_turn()
    if how == "awaited":
        await server.play_out()
        await server.ann.click(server.board, label="Rematch")
    elif how == "kicked":
        await server.type(server.member("Mod", manage_messages=True), "fish kick", player="Ben")
    else:
        await server.type(server.ben, "fish leave")

    question = (await server.type(server.ben, "fish forget")).response
    assert "erased" in said(await server.ben.click(question, label="Erase my data"))

    assert not re.search(f"Ben|{server.ben.id}", dump(server))
    if how != "awaited":
        await server.restart()
        assert "⚠️" in await server.refusal(server.ben, "fish join")
        await server.play_out()
        assert not re.search(f"Ben|{server.ben.id}", dump(server))


async def test_forgetting_reaches_a_game_that_was_left_before_it_ended(server):
    await server.deal(2, ["quick"], seed=1)
    for _ in range(8):
        await server.type_turn()
    await server.type(server.ben, "fish leave")
    await server.play_out()
    assert "Ben" in [each["name"] for each in (await server.record())["movers"]]

    await server.ben.click(
        (await server.type(server.ben, "fish forget")).response, label="Erase my data"
    )

    assert not re.search(f"Ben|{server.ben.id}", dump(server))


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(server):
    await server.restart(timings=tuned(server.options.timings, sweep=DAY))
    await server.deal(2, ["quick"], seed=1)
    await server.play_out()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})

    await server.wait(29 * DAY)
    assert "Ann" in dump(server)
    await server.wait(3 * DAY)

    assert "Ann" not in dump(server)
    assert str(server.guild.id) not in dump(server)
