"""The greeting, `/help`, and the buttons of their card."""

import discord
import pytest

from bot.cli.demo.live import add_the_bot
from bot.config.timings import DAY, HOUR
from bot.display.taps import Action
from tests.support.screens import buttons, controls, kind, taps, text
from tests.support.server import said

GREETING = ["Start a table", "Tell me when a table opens", "Learn", "Solo", "Daily", "Help"]
CARD = ["Start a table", "Learn", "Solo", "Daily", "Leaderboard", "Your stats"]
CARD += ["Your games", "Review a game", "Past nights", "Rules", "Your settings", "Alerts"]


async def join(server, channel=None):
    with server.env._bot_scope():
        add_the_bot(server.env, channel or server.channel)
    await server.env.settle()


@pytest.fixture
async def greeting(server):
    await join(server)
    (card,) = server.public
    return card


def channel_where(server, who, **rights):
    overwrite = discord.PermissionOverwrite(**rights)
    return server.guild.create_text_channel("welcome", overwrites={who: overwrite})


async def help_for(server, person):
    answer = (await server.type(person, "help")).response
    assert answer.ephemeral
    return answer


async def test_a_server_is_greeted_with_one_short_card_and_nothing_else(server, greeting):
    assert buttons(greeting) == GREETING
    assert "/help" in text(greeting)
    assert len(text(greeting)) < 400
    assert server.pings() == []
    assert not [each for each in server.env.http_requests if "@me/channels" in each.path]


async def test_neither_a_restart_nor_the_end_of_an_outage_brings_a_greeting(server, greeting):
    await server.restart()
    await server.wait(HOUR)
    await join(server)

    assert [each.id for each in server.public] == [greeting.id]


async def test_nothing_is_tried_where_the_bot_may_not_post(server):
    closed = channel_where(server, server.guild.default_role, send_messages=False)
    (own_role,) = (role for role in server.guild.roles.values() if role.name != "@everyone")
    server.env.backend.get_guild(server.guild.id).roles[own_role.id].permissions = 0

    await join(server, closed)

    assert not [each for each in server.env.http_requests if "/messages" in each.path]


async def test_the_greeting_is_in_the_servers_language(server):
    server.env.backend.get_guild(server.guild.id).preferred_locale = "de"

    await join(server)

    assert buttons(server.board)[0] == "Tisch eröffnen"


async def test_four_people_get_from_the_greeting_to_their_cards_by_taps_alone(server, greeting):
    server.stack()
    await server.tap(server.ann, greeting, "Start a table")
    await server.tap(server.ben, server.board, "Join")
    await server.tap(server.cy, greeting, "Start a table")
    await server.tap(server.di, server.board, "Join")
    await server.tap(server.ann, server.board, "Deal")

    assert [each.name for each in server.table.players] == ["Ann", "Ben", "Cy", "Di"]
    assert all(server.panel(each) for each in server.people[:4])
    assert [kind(each) for each in server.showing("lobby", "table")] == ["table"]


async def test_its_buttons_last_and_no_tap_changes_it(server, greeting):
    before = text(greeting)
    await server.restart(downtime=2 * DAY)

    answers = {label: await server.tap(server.ann, greeting, label) for label in GREETING}

    assert kind(answers.pop("Start a table")) == "lobby"
    assert all(each.ephemeral for each in answers.values())
    assert all("Your hand" in text(answers[each]) for each in ("Learn", "Solo"))
    assert "one attempt" in text(answers["Daily"])
    assert len(server.private_games(server.ann)) == 2
    assert (text(server.public[0]), buttons(server.public[0])) == (before, GREETING)


async def test_start_leads_to_the_game_that_is_under_way(server, greeting):
    await server.deal()
    table = server.table

    player = await server.tap(server.ben, greeting, "Start a table")
    watcher = await server.tap(server.eve, greeting, "Start a table")

    assert "Your hand" in text(player)
    assert "under way" in text(watcher)
    assert "Your hand" not in text(watcher)
    assert (player.ephemeral, watcher.ephemeral, server.table.id) == (True, True, table.id)


async def test_someone_who_cannot_post_in_the_channel_cannot_start_a_table_there(server):
    welcome = channel_where(server, server.ann, send_messages=False)
    await join(server, welcome)
    (card,) = welcome.history()

    assert "can't post in this channel" in text(await server.tap(server.ann, card, "Start a table"))
    assert not server.tables.at(welcome.id)
    assert "Your hand" in text(await server.tap(server.ann, card, "Solo"))


async def test_a_ban_holds_on_the_greeting(server, greeting):
    admin = server.member("Mo", manage_guild=True)
    question = await server.type(admin, "fish-admin ban", player=str(server.ben.id))
    await server.tap(admin, question.response, Action.ADMIN)

    refusals = [await server.tap(server.ben, greeting, each) for each in ("Start a table", "Daily")]
    await server.tap(server.ann, greeting, "Start a table")
    refusals.append(await server.tap(server.ben, greeting, "Start a table"))

    assert all("banned" in text(each) for each in refusals)
    assert [each.name for each in server.table.players] == ["Ann"]


async def test_help_is_the_same_card_and_opens_a_table_for_all_to_see(server, greeting):
    card = await help_for(server, server.ann)
    assert buttons(card) == CARD
    assert buttons(await server.tap(server.ann, greeting, "Help")) == CARD

    await server.tap(server.ann, card, "Start a table")

    assert kind(server.board) == "lobby"
    assert server.table.host == server.ann.id


async def test_help_leads_with_the_games_that_are_waiting_for_you(server):
    await server.deal()
    mover = server.mover
    other = next(each for each in server.people if each is not mover)
    await server.type(mover, "fish learn")

    card = await help_for(server, mover)

    first, second, *_ = text(card).splitlines()
    assert (f"<#{server.channel.id}>" in first, "your turn" in first) == (True, True)
    assert "Your lesson" in second
    assert buttons(card) == ["Play", "Play", *CARD]
    assert buttons(await help_for(server, other)) == CARD
    panel = await server.tap(mover, card, Action.PLAY)
    assert taps(panel, Action.CHOOSE)[0].table_id == server.table.id


async def test_a_turn_in_another_channel_is_a_link(server):
    await server.deal()

    card = (await server.mover.slash(server.guild.create_text_channel("chat"), "help")).response

    assert f"<#{server.channel.id}>" in text(card).splitlines()[0]
    assert buttons(card) == CARD


async def test_each_page_of_the_card_leads_back_to_it(server):
    card = await help_for(server, server.ann)
    pages = {
        "Leaderboard": "All time",
        "Your settings": "Your settings",
        "Alerts": "Your alerts",
        "Past nights": "/fish night",
    }

    for label, words in pages.items():
        page = await server.tap(server.ann, card, label)
        assert words in text(page), label
        assert buttons(await server.tap(server.ann, page, "Back")) == CARD
    assert (len(server.private(server.ann)), server.public) == (1, [])


async def test_the_rest_is_one_tap_away(server):
    pages = {
        ("Rules",): "How to play",
        ("Your games",): "no open games",
        ("Your stats",): "Ann",
        ("Review a game",): "no game to review",
        ("Your settings", "Erase my data"): "cannot be undone",
    }

    for path, words in pages.items():
        card = await help_for(server, server.ann)
        assert words in text(await server.tap(server.ann, card, *path)), path


async def test_only_admins_are_offered_set_up(server, greeting):
    admin = server.member("Mo", manage_guild=True)

    page = await server.tap(admin, greeting, "Help", "Set up the server")

    assert "Time zone" in text(page)
    assert "Set up the server" not in buttons(await help_for(server, server.ann))


async def test_an_organiser_plans_a_game_night_by_taps_alone(server, greeting):
    mo, nights = server.member("Mo", manage_events=True), server.env.bot.services.nights
    offer = await server.tap(mo, greeting, "Help", "Game night")
    assert not nights.at(server.channel.id)

    page = await server.tap(mo, offer, "Open the sign-up")
    for value in ("120", "3"):
        await server.choose(mo, page, value)

    night = nights.at(server.channel.id)
    assert (night.rounds, night.starts_at - night.unix_time) == (3, pytest.approx(2 * HOUR, abs=9))
    page = await server.tap(server.ann, await help_for(server, server.ann), "Game night")
    assert [each.get("label") for each in controls(page)] == ["Join"]


async def test_an_organiser_who_cannot_post_in_the_channel_cannot_open_a_night_there(server):
    mo = server.member("Mo", manage_events=True)
    welcome = channel_where(server, mo, send_messages=False)
    await join(server, welcome)

    answer = await server.tap(mo, welcome.history()[0], "Help", "Game night", "Open the sign-up")

    assert "can't post in this channel" in text(answer)
    assert not server.env.bot.services.nights.at(welcome.id)


async def test_in_a_dm_the_card_plays_alone_and_says_what_needs_a_server(server):
    ann = server.ann.user
    card = (await ann.slash("help")).response

    assert "oauth2/authorize" in said(await ann.click(card, label="Start a table"))
    assert not {"Leaderboard", "Past nights", "Alerts"} & {*buttons(card)}
    assert "Your hand" in said(await ann.click(card, label="Solo"))


async def test_the_bots_status_names_help(server):
    assert "/help" in server.env.bot.activity.to_dict()["state"]
