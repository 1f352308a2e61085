"""The greeting, `/help`, and the buttons of their card."""

import discord
import pytest

from bot.cli.demo.live import add_the_bot
from bot.config.tuning import DAY, HOUR
from bot.display.taps import Action
from tests.support.screens import buttons, kind, taps, text
from tests.support.server import said

CARD = ["Start a table", "Learn", "Solo", "Daily", "More"]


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
    assert buttons(greeting) == CARD
    assert "/help" in text(greeting)
    assert len(text(greeting)) < 200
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

    answers = {label: await server.tap(server.ann, greeting, label) for label in CARD}

    assert kind(answers.pop("Start a table")) == "lobby"
    assert all(each.ephemeral for each in answers.values())
    assert all("Your hand" in text(answers[each]) for each in ("Learn", "Solo", "Daily"))
    assert len(server.private_games(server.ann)) == 3
    assert (text(server.public[0]), buttons(server.public[0])) == (before, CARD)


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


async def test_a_ban_holds_at_the_door(server, greeting):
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
    assert text(card) in text(greeting)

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


async def test_the_rest_is_one_tap_further_and_leaves_the_card_in_place(server):
    card = await help_for(server, server.ann)
    pages = {
        "Rules": "How to play",
        "Standings": "All time",
        "Settings": "Your settings",
        "Your games": "no open games",
        "Your stats": "Ann",
        "Review": "no game to review",
        "Past nights": "/fish night",
        "Erase my data": "cannot be undone",
    }

    assert buttons(await server.tap(server.ann, card, "More")) == list(pages)
    for label, words in pages.items():
        assert words in text(await server.tap(server.ann, card, "More", label)), label
    assert buttons(server.private(server.ann)[0]) == CARD
    assert server.public == []


async def test_only_admins_are_offered_set_up(server, greeting):
    admin = server.member("Mo", manage_guild=True)

    card = await help_for(server, admin)

    assert buttons(card) == [*CARD, "Set up"]
    assert "This server's defaults" in text(await server.tap(admin, card, "Set up"))
    assert "This server's defaults" in text(await server.tap(admin, greeting, "More", "Set up"))
    assert "Set up" not in buttons(await server.tap(server.ann, greeting, "More"))


async def test_in_a_dm_the_card_plays_alone_and_says_what_needs_a_server(server):
    ann = server.ann.user
    card = (await ann.slash("help")).response

    assert "oauth2/authorize" in said(await ann.click(card, label="Start a table"))
    assert "Standings" not in buttons((await ann.click(card, label="More")).response)
    assert "Your hand" in said(await ann.click(card, label="Solo"))


async def test_the_bots_status_names_help(server):
    assert "/help" in server.env.bot.activity.to_dict()["state"]
