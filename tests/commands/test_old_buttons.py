"""Buttons and menus that release 3 sent, and that no page has now."""

import discord
import pytest

from bot.storage.queries.announcements import load_announcements
from bot.storage.queries.preferences import load_setup
from game.house import HouseRules
from tests.support.screens import text


async def post(server, control):
    view = discord.ui.View(timeout=None).add_item(control)
    view.stop()
    await server.as_the_bot(server.env.bot.get_channel(server.channel.id).send(view=view))
    return server.public[-1]


async def test_turn_off_turns_a_post_off(server):
    boss = server.member("Boss", manage_guild=True)
    await server.type(boss, "fish setup", daily=server.channel, champions=server.channel)
    old = await post(server, discord.ui.Button(label="Off", custom_id="fish:server_rule:0:0:daily"))

    page = await server.tap(boss, old, "Off")

    assert "Daily post" in text(page)
    assert [each.topic for each in await load_announcements(server.database)] == ["champion"]


@pytest.mark.parametrize(
    ("value", "rules", "by_post"),
    [
        ("full-jokers", HouseRules(2, True), False),
        ("quick-jokers", HouseRules(1, True), False),
        ("post", HouseRules(), True),
    ],
)
async def test_the_one_menu_of_games_makes_its_choice(server, value, rules, by_post):
    menu = discord.ui.Select(custom_id="fish:server_rule:0:0:game")
    menu.add_option(label=value)

    await server.choose(server.member("Boss", manage_guild=True), await post(server, menu), value)

    setup = await load_setup(server.database, server.guild.id)
    assert (setup.rules, setup.by_post) == (rules, by_post)


async def test_the_history_turns_to_the_page_that_a_button_numbers(server):
    await server.deal(4, seed=1)
    for _ in range(45):
        await server.type_turn()
    told = await server.history()

    for page in (0, 1):
        earlier = f"fish:history:{server.table.id}:{page}:earlier"
        old = await post(server, discord.ui.Button(label="Earlier", custom_id=earlier))
        shown = text(await server.tap(server.eve, old, "Earlier")).splitlines()
        assert shown[1:] == told[12 * page :][:12]
