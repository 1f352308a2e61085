"""Opening a table through Discord. What a lobby allows is in tests/tables."""

from dataclasses import replace

import discord
import pytest

from bot.display.taps import Action
from bot.tables.choices import Setup
from game.house import HouseRules
from tests.support.night import said
from tests.support.screens import buttons, controls, kind, text


def names(night):
    return [player.name for player in night.table.players]


async def test_the_buttons_seat_people_and_computers_in_one_message(night):
    lobby = await night.open(3)
    await night.tap(night.ann, lobby, "Options", "Add computer", "Add computer", "Remove one")
    await night.ben.click(lobby, label="Leave")

    assert names(night) == ["Ann", "Cy", "Cod"]
    assert "**Cod 🤖** (normal)" in night.news
    assert [each.id for each in night.public] == [lobby.id]
    assert "minutes" in str(controls(lobby))


async def test_the_same_can_be_typed(night):
    for person, command in (("ann", "start"), ("ben", "join"), ("cy", "join"), ("ann", "leave")):
        await night.type(getattr(night, person), f"fish {command}")
    assert "**Ben** (host)" in night.news
    assert len(night.public) == 1

    await night.type(night.ben, "fish deal")

    assert names(night) == ["Ben", "Cy", "Cod", "Haddock"]
    assert [kind(each) for each in night.public] == [None, "table", "call"]


async def test_the_host_chooses_the_house_rules(night):
    lobby = await night.open(
        2, ["quick-jokers", "clockwise", "30", "hard", "limit-600", "notes-off"]
    )
    assert "cannot be snatched" in night.news
    assert "Only **Ann**" in text(await night.tap(night.ben, lobby, Action.OPTIONS))

    await night.ann.click(lobby, label="Deal")

    assert night.table.setup == Setup(
        HouseRules(1, True, "clockwise"), 30, "hard", 600, notes=False
    )


async def test_a_choice_that_is_refused_is_put_back(night):
    lobby = await night.open(8)
    assert "clockwise" in night.news

    assert "at most 7" in said(await night.choose(night.ann, lobby, "quick"))

    chosen = [each["value"] for each in controls(night.board)[0]["options"] if each["default"]]
    assert chosen == ["full"]


async def test_a_lobby_that_closes_says_so_where_it_stood(night):
    lobby = await night.open(1)

    await night.ann.click(lobby, label="Leave")

    assert [(each.id, buttons(each)) for each in night.public] == [(lobby.id, [])]
    assert len(night.tables) == 0


async def test_a_lobby_survives_a_restart(night):
    lobby = await night.open(2)
    await night.restart(downtime=7200)

    await night.cy.click(lobby, label="Join")

    assert names(night) == ["Ann", "Ben", "Cy"]


async def test_each_channel_and_thread_has_one_table(night):
    await night.open(1)
    await night.env.bot.get_channel(night.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await night.env.settle()

    assert "already has a game" in await night.refusal(night.ben, "fish start")
    for place in (night.guild.create_text_channel("other"), night.channel.threads[0]):
        assert "Join" in buttons((await night.ben.slash(place, "fish start")).response)


async def test_missing_permissions_are_named(night):
    rules = discord.PermissionOverwrite(send_messages=False)
    role = night.guild.create_role("talkers")
    overwrites = {
        night.guild.default_role: rules,
        role: discord.PermissionOverwrite(send_messages=True),
    }
    night.channel = night.guild.create_text_channel("quiet", overwrites=overwrites)
    talker = night.guild.add_member(night.env.create_user("talker"), roles=[role])

    assert "**Send Messages**" in await night.refusal(talker, "fish start")
    assert night.table is None


@pytest.mark.parametrize(
    ("limit", "words"), [("tables_a_person", "Leave one"), ("tables_a_server", "Finish one")]
)
async def test_tables_are_limited(night, limit, words):
    await night.restart(limits=replace(night.options.limits, **{limit: 2}))
    for name in "abc":
        night.channel = night.guild.create_text_channel(name)
        result = await night.type(night.ann, "fish start")

    assert words in said(result)
    assert len(night.tables) == 2


async def test_the_bot_needs_no_privileged_intent(night):
    assert night.env.bot.intents == discord.Intents(guilds=True)
