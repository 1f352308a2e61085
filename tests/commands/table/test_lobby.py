"""Opening a table through Discord. What a lobby allows is in tests/tables."""

from dataclasses import replace

import discord
import pytest

from bot.display.taps import Action
from bot.tables.choices import Setup
from game.house import HouseRules
from tests.support.screens import buttons, controls, kind, parts, text
from tests.support.server import said


def names(server):
    return [player.name for player in server.table.players]


async def test_the_buttons_seat_people_and_computers_in_one_message(server):
    lobby = await server.open(3)
    await server.tap(
        server.ann, lobby, "Options", "Add computer", "Add computer", "Remove computer"
    )
    await server.ben.click(lobby, label="Leave")

    assert names(server) == ["Ann", "Cy", "Cod"]
    assert "**Cod 🤖** · computer, normal" in server.news
    assert [each.id for each in server.public] == [lobby.id]
    assert "**Full game**: about 20 min" in server.news


async def test_the_same_can_be_typed(server):
    for person, command in (("ann", "start"), ("ben", "join"), ("cy", "join"), ("ann", "leave")):
        await server.type(getattr(server, person), f"fish {command}")
    assert "**Ben** · host" in server.news
    assert len(server.public) == 1

    await server.type(server.ben, "fish deal")

    assert names(server) == ["Ben", "Cy", "Cod", "Haddock"]
    assert [kind(each) for each in server.public] == [None, "table", "call"]


async def test_the_host_chooses_the_house_rules(server):
    lobby = await server.open(
        2, ["quick", "jokers", "clockwise", "30", "hard", "limit-600", "notes-off"]
    )
    assert "With jokers · Turns go clockwise" in server.news
    assert "Only **Ann**" in text(await server.tap(server.ben, lobby, Action.OPTIONS))

    await server.ann.click(lobby, label="Deal")

    assert server.table.setup == Setup(
        HouseRules(1, True, "clockwise"), 30, "hard", 600, notes=False
    )


async def test_the_quick_game_is_one_tap_and_so_is_the_way_back(server):
    lobby = await server.open(4)

    assert "**Quick game**: about 15 min" in text(
        await server.tap(server.ann, lobby, "Make it quick")
    )
    assert "Only **Ann**" in text(await server.tap(server.ben, server.board, "Make it a full game"))
    await server.tap(server.ann, server.board, "Make it a full game")

    assert server.table.setup == Setup()


async def test_a_choice_that_is_refused_is_put_back(server):
    page = await server.tap(server.ann, await server.open(8), "Options")

    assert "at most 7" in said(await server.choose(server.ann, page, "quick"))

    (page,) = (each for each in server.private(server.ann) if each.id == page.id)
    assert [each["value"] for each in controls(page)[0]["options"] if each["default"]] == ["full"]


async def test_the_host_can_deal_from_the_options(server):
    await server.tap(server.ann, await server.open(2), "Options", "Deal")

    assert [kind(each) for each in server.showing("lobby", "table")] == ["table"]
    assert server.panel(server.ann)


async def test_a_full_lobby_offers_nothing_that_it_would_refuse(server):
    lobby = await server.open(10)

    assert buttons(server.board) == ["Deal", "Leave", "Deal clockwise", "Options"]
    page = await server.tap(server.ann, lobby, "Options")
    assert not [each for each in parts(page) if "computer" in each.get("label", "")]


async def test_a_lobby_that_closes_says_so_where_it_stood(server):
    lobby = await server.open(1)

    await server.ann.click(lobby, label="Leave")

    assert [(each.id, buttons(each)) for each in server.public] == [(lobby.id, [])]
    assert len(server.tables) == 0


async def test_a_lobby_survives_a_restart(server):
    lobby = await server.open(2)
    await server.restart(downtime=7200)

    await server.cy.click(lobby, label="Join")

    assert names(server) == ["Ann", "Ben", "Cy"]


async def test_each_channel_and_thread_has_one_table(server):
    await server.open(1)
    await server.env.bot.get_channel(server.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await server.env.settle()

    assert "already has a game" in await server.refusal(server.ben, "fish start")
    for place in (server.guild.create_text_channel("other"), server.channel.threads[0]):
        assert "Join" in buttons((await server.ben.slash(place, "fish start")).response)


async def test_missing_permissions_are_named(server):
    rules = discord.PermissionOverwrite(send_messages=False)
    role = server.guild.create_role("talkers")
    overwrites = {
        server.guild.default_role: rules,
        role: discord.PermissionOverwrite(send_messages=True),
    }
    server.channel = server.guild.create_text_channel("quiet", overwrites=overwrites)
    talker = server.guild.add_member(server.env.create_user("talker"), roles=[role])

    assert "**Send Messages**" in await server.refusal(talker, "fish start")
    assert server.table is None


@pytest.mark.parametrize(
    ("limit", "words"), [("tables_a_person", "Leave one"), ("tables_a_server", "Finish one")]
)
async def test_tables_are_limited(server, limit, words):
    await server.restart(limits=replace(server.options.limits, **{limit: 2}))
    for name in "abc":
        server.channel = server.guild.create_text_channel(name)
        result = await server.type(server.ann, "fish start")

    assert words in said(result)
    assert len(server.tables) == 2


async def test_the_bot_needs_no_privileged_intent(server):
    assert server.env.bot.intents == discord.Intents(guilds=True, guild_messages=True)
