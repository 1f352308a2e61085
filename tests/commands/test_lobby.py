from dataclasses import replace

import discord
import pytest

from game.house import HouseRules
from tests.support.night import buttons, controls, said


def names(night):
    return [player.name for player in night.table.players]


async def test_the_buttons_seat_people_and_computers(night):
    lobby = await night.open(3)
    await night.ann.click(lobby, label="Add computer")
    await night.ann.click(lobby, label="Add computer")
    await night.ann.click(lobby, label="Remove computer")
    await night.ben.click(lobby, label="Leave")

    assert names(night) == ["Ann", "Cy", "Cod"]
    assert "**Cod 🤖** (normal)" in night.last.content
    assert len(night.public) == 1


async def test_the_same_can_be_typed_and_dealing_fills_four_seats(night):
    await night.type(night.ann, "fish start")
    await night.type(night.ben, "fish join")
    await night.type(night.cy, "fish join")
    await night.type(night.ann, "fish leave")
    assert "**Ben** (host)" in night.last.content

    await night.type(night.ben, "fish deal")

    assert names(night) == ["Ben", "Cy", "Cod", "Haddock"]
    assert any("The cards are dealt" in each.content for each in night.public)


async def test_house_rules_are_chosen_in_the_lobby(night):
    await night.deal(1, ["quick-jokers", "clockwise", "30", "hard"], seed=0)

    assert night.table.public.rules == HouseRules(1, True, "clockwise")
    assert night.table.setup.turn_seconds == 30
    assert names(night) == ["Ann", "Mako", "Barracuda", "Piranha"]


async def test_one_deck_says_that_sets_are_safe_and_seats_at_most_seven(night):
    lobby = await night.open(8)
    quick = controls(lobby)[-4]["options"][1]
    assert "cannot be snatched" in quick["description"]
    assert "choose **Turns go clockwise**" in night.last.content

    assert "at most 7" in said(await night.choose(night.ann, lobby, "quick"))
    assert night.table.setup.rules.decks == 2


async def test_a_late_tap_on_leave_does_not_forfeit_the_game(night):
    lobby = await night.open(4)
    await night.type(night.ann, "fish deal")

    assert "already dealt" in said(await night.ben.click(lobby, label="Leave"))
    assert "Ben" in names(night)


async def test_a_button_from_an_earlier_lobby_does_nothing_to_the_new_one(night):
    old = await night.open(1)
    await night.type(night.ann, "fish leave")
    await night.open(1)

    assert "earlier game" in said(await night.ben.click(old, label="Join"))
    assert names(night) == ["Ann"]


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


async def test_without_attach_files_the_game_is_played_in_text(night):
    overwrites = {night.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    night.channel = night.guild.create_text_channel("plain", overwrites=overwrites)

    await night.deal(1, ["quick"], seed=1)
    assert "**Attach Files**" in night.latest(night.ann).content
    await night.play_out()

    assert "🏆" in night.last.content
    assert not any(each.attachments for each in night.channel.history(viewer=night.ann))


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
