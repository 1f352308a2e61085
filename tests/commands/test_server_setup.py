"""`/fish setup`, and its pages."""

import discord
import pytest

from bot.config.timings import DAY
from bot.storage.queries.announcements import load_announcements
from bot.storage.queries.preferences import load_zone
from game.house import HouseRules
from tests.support.screens import controls, text


@pytest.fixture
def boss(server):
    return server.member("Boss", manage_guild=True)


async def saved(server):
    posts = {each.topic: each.channel_id for each in await load_announcements(server.database)}
    return str(await load_zone(server.database, server.guild.id)), posts


def options(page, menu=""):
    menus = (each for each in controls(page) if each["custom_id"].endswith(menu))
    return {option["label"]: option for each in menus for option in each.get("options", ())}


async def pick(person, page, menu, label):
    (custom_id,) = (e["custom_id"] for e in controls(page) if e["custom_id"].endswith(menu))
    value = options(page, menu)[label]["value"]
    return (await person.select(page, [value], custom_id=custom_id)).response


async def test_a_manager_sets_the_rules_for_new_tables(server, boss):
    assert "Manage Server" in await server.refusal(server.ann, "fish setup")
    page = await server.tap(boss, (await server.type(boss, "fish setup")).response, "Change rules")
    for value in ("quick", "jokers", "clockwise", "86400"):
        await server.choose(boss, page, value)
    assert "Quick game · 1 day a turn" in text(await server.tap(boss, page, "Back to set-up"))
    await server.restart()

    await server.open(1)

    assert server.table.setup.rules == HouseRules(1, True, "clockwise")
    assert server.table.setup.turn_seconds == DAY


async def test_the_zone_and_both_posts_are_set_by_taps_alone(server, boss):
    other = server.guild.create_text_channel("other")
    page = (await server.type(boss, "fish setup")).response
    assert "UTC, where it is 12:00\xa0AM" in text(page)

    page = await pick(boss, await server.tap(boss, page, "Change time zone"), ":pm", "4:00\xa0PM")
    page = await pick(boss, page, "time_zone:0:0:", "Los Angeles · 4:00\xa0PM")
    page = await pick(boss, page, ":daily", "In #fish")
    page = await pick(boss, page, ":champion", "In #other")

    assert "Los Angeles, where it is 4:00\xa0PM" in text(page)
    assert options(page, ":champion")["In #other"]["default"]
    posts = {"daily": server.channel.id, "champion": other.id}
    assert await saved(server) == ("America/Los_Angeles", posts)


async def test_only_channels_that_both_can_use_are_offered_and_this_one_always_is(server, boss):
    shut = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    server.guild.create_text_channel("shut", overwrites=shut)
    hidden = {boss: discord.PermissionOverwrite(view_channel=False)}
    server.guild.create_text_channel("hidden", overwrites=hidden)
    *_, chosen, server.channel = (server.guild.create_text_channel(f"c{n}") for n in range(26))

    page = (await server.type(boss, "fish setup", daily=chosen)).response

    offered = list(options(page, ":daily"))
    assert (len(offered), offered[:5]) == (25, ["Off", "In #c24", "In #c25", "In #fish", "In #c0"])
    assert "not listed" in text(page)


@pytest.mark.parametrize(
    ("zone", "then"), [("seattle", "What time is it"), ("Spain", "Which place"), ("Paris", "post")]
)
async def test_a_command_with_one_bad_option_saves_none_of_them(server, boss, zone, then):
    shut = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    daily = server.guild.create_text_channel("other", overwrites=shut if zone == "Paris" else {})

    answer = await server.refusal(
        boss, "fish setup", time_zone=zone, champions=server.channel, daily=daily
    )

    assert "othing has changed" in answer and then in answer
    assert await saved(server) == ("UTC", {})
