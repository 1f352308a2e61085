"""Invitations, alerts, and the pings of a lobby that waits."""

import discord
import pytest
from sqlalchemy import select

from bot.config.timings import HOUR, MINUTE
from bot.display.taps import Action
from bot.storage import schema
from bot.storage.queries import admin
from bot.tables import deadlines
from tests.support.screens import buttons, controls, taps, text
from tests.support.server import said
from tests.support.tables import play_out


async def start_with(server, *guests, host=None):
    mentions = " ".join(each if isinstance(each, str) else each.mention for each in guests)
    return await server.type(host or server.ann, "fish start", **{"with": mentions})


async def pick(server, *guests):
    page = await server.tap(server.ann, server.board, "Invite")
    return text((await server.ann.select(page, guests)).response)


async def ask_for_alerts(server, *people):
    for each in people:
        page = (await server.type(each, "fish settings")).response
        await server.tap(each, page, Action.CONSENT, Action.CONSENT)


async def ban(server, person):
    await admin.ban(server.database, admin.Order(1, server.guild.id, 2, 0), person.id)


async def stored(server):
    async with server.database.reading() as connection:
        both = select(schema.invitees.c.user_id).union(select(schema.allowances.c.user_id))
        return set(await connection.scalars(both))


def elsewhere(server, **options):
    server.channel = server.guild.create_text_channel("other", **options)


def ids(*people):
    return [each.id for each in people]


def with_button(server, label):
    (message,) = (each for each in server.public if label in buttons(each))
    return message


def coloured(message):
    plain = discord.ButtonStyle.secondary.value
    return [each["label"] for each in controls(message) if each.get("style", plain) != plain]


async def test_a_lone_host_is_led_to_invite_and_sees_who_has_yet_to_come(server):
    await server.open(1)
    assert (len(server.public), server.pings(), coloured(server.board)) == (1, [], ["Invite"])
    assert len(controls(server.board)) == len(buttons(server.board)) == 6

    await pick(server, server.ben, server.cy, server.di)
    await server.restart()
    await server.tap(server.cy, server.board, "Join")

    assert "Invited, but not here yet: Ben and Di\n" in server.news
    assert coloured(server.board) == ["Join"]


async def test_a_watcher_who_asked_for_the_next_game_is_invited_and_not_seated(server):
    await server.deal(choices=["quick"], seed=1)
    await ask_for_alerts(server, server.eve)
    await server.tap(server.eve, server.board, Action.PLAY, Action.NEXT_GAME)
    await server.as_the_bot(server.tables.change(server.table, play_out))
    before = len(server.pings())

    await server.open(1)
    assert server.pings()[before:] == [ids(server.eve)]
    await server.tap(server.ann, server.board, "Deal")

    assert ids(*server.table.people) == ids(server.ann)


async def test_a_rematch_waits_for_an_invited_watcher_who_takes_a_computers_place(server):
    await server.deal(1, ["quick"], seed=1)
    await server.tap(server.eve, server.board, Action.PLAY, Action.NEXT_GAME)
    await server.as_the_bot(server.tables.change(server.table, play_out))

    await server.tap(server.ann, server.board, Action.REMATCH)
    assert not server.table.dealt
    await server.tap(server.eve, with_button(server, "Don't invite me"), "Join")

    assert (len(server.table.state.hands), len(server.table.people)) == (4, 2)


async def test_those_mentioned_are_pinged_once_and_seated_only_by_their_own_tap(server):
    await start_with(server, server.ben, "and", server.cy, server.ben)
    await server.restart(downtime=2 * HOUR)

    assert server.pings() == [ids(server.ben, server.cy)]
    assert ids(*server.table.people) == ids(server.ann)
    assert "Not pinged: **Ben**" in await pick(server, server.ben)
    invitation = with_button(server, "Don't invite me")
    assert "Ann invites you" in text(invitation)

    await server.tap(server.cy, invitation, "Join")

    assert ids(*server.table.people) == ids(server.ann, server.cy)
    assert len(server.pings()) == 1


async def test_only_people_who_can_see_the_channel_are_invited(server):
    role = server.guild.create_role("fans")
    robot = server.guild.add_member(server.env.create_user("robot", bot=True))
    stranger = server.env.create_user("stranger")
    elsewhere(server, overwrites={server.cy: discord.PermissionOverwrite(view_channel=False)})
    others = "@everyone @here", f"<@&{role.id}>", robot, stranger, server.cy, f"<@{'9' * 19}>"

    assert "never a role or a bot" in said(await start_with(server, *others, server.ben))
    assert "never a role or a bot" in await pick(server, robot, server.cy, server.di)

    assert server.pings() == [ids(server.ben), ids(server.di)]
    assert not any("everyone" in text(each) or "<@&" in text(each) for each in server.public)


async def test_names_that_are_not_mentions_lead_to_the_picker(server):
    (page,) = (
        each for each in (await start_with(server, "Ben Cy")).followups if "Pick" in text(each)
    )

    assert "Invited **Ben**" in said(await server.ann.select(page, [server.ben]))


async def test_too_many_mentions_open_nothing(server):
    mentions = " ".join(each.mention for each in server.people[1:])

    assert "up to 9" in await server.refusal(server.ann, "fish start", **{"with": mentions})


async def test_an_invitation_takes_a_seat(server):
    lobby = await server.open(1)

    assert "Join it first" in text(await server.tap(server.ben, lobby, "Invite"))


async def test_someone_who_did_not_come_is_left_alone_for_an_hour_by_everyone(server):
    await start_with(server, server.ben)
    await server.type(server.ann, "fish leave")
    await server.type(server.ann, "fish start")
    await pick(server, server.ben)
    await server.restart()
    elsewhere(server)
    assert "Not pinged" in said(await start_with(server, server.ben, host=server.cy))
    await server.wait(HOUR - MINUTE)
    await start_with(server, server.ben)
    assert server.pings().count(ids(server.ben)) == 1

    await server.wait(2 * MINUTE)
    await pick(server, server.ben)

    assert server.pings().count(ids(server.ben)) == 2


async def test_someone_who_came_can_be_invited_to_the_next_game(server):
    await start_with(server, server.ben)
    await server.type(server.ben, "fish join")
    elsewhere(server)

    await start_with(server, server.ben)

    assert server.pings() == [ids(server.ben)] * 2


async def test_one_tap_refuses_invitations_for_good(server):
    await start_with(server, server.ben)
    page = await server.tap(server.ben, with_button(server, "Don't invite me"), "Don't invite me")
    assert page.ephemeral
    assert "Nobody can invite you" in text(page)
    await server.restart(downtime=2 * HOUR)
    elsewhere(server)

    await start_with(server, server.ben)

    assert len(server.pings()) == 1


async def test_nobody_is_invited_who_is_banned_kicked_seated_or_wants_no_pings(server):
    await ban(server, server.eve)
    await server.set_to(server.di, "never")
    await server.open(3)
    await server.type(server.ann, "fish kick", player="Cy")

    answer = await pick(server, *server.people[:6])

    assert server.pings() == [ids(server.people[5])]
    assert "**Ann**, **Ben**, **Cy**, **Di** and **Eve**" in answer


async def test_an_alert_is_opt_in_comes_once_an_hour_and_stops_in_one_tap(server):
    lobby = await server.open(1)
    page = await server.tap(server.ben, lobby, "Options", "Tell me when a table opens")
    assert "You are pinged when a table opens" in text(page)
    for wait, pings in (0, 1), (HOUR - MINUTE, 1), (2 * MINUTE, 2):
        await server.type(server.ann, "fish leave")
        await server.wait(wait)
        await server.restart()
        elsewhere(server)
        await server.open(1)
        assert server.pings() == [ids(server.ben)] * pings

    await server.tap(server.ben, with_button(server, "Stop telling me"), "Stop telling me")
    await server.type(server.ann, "fish leave")
    await server.wait(2 * HOUR)
    await server.open(1)

    assert len(server.pings()) == 2


async def test_no_alert_goes_to_anyone_playing_banned_or_just_invited(server):
    ann, ben, cy, di, eve, flo = server.people[:6]
    await server.open([ben])
    await server.type(cy, "fish solo")
    await ask_for_alerts(server, ann, ben, cy, di, eve, flo)
    await ban(server, di)
    elsewhere(server)

    await start_with(server, eve)

    assert server.pings() == [ids(eve), ids(flo)]


async def test_someone_whose_game_paused_because_all_were_away_still_gets_alerts(server):
    await ask_for_alerts(server, server.ben)
    await server.deal([server.ben], ["quick"], seed=1)
    await server.wait(10 * MINUTE)
    assert deadlines.is_abandoned(server.table)
    before = len(server.pings())
    elsewhere(server)

    await server.open(1)

    assert server.pings()[before:] == [ids(server.ben)]


async def test_an_alert_is_for_one_server_and_never_from_a_private_thread(server):
    await ask_for_alerts(server, server.ben)
    other = server.env.create_guild("Another")
    other.add_member(server.ben.user)
    await other.add_member(server.ann.user).slash(other.create_text_channel("a"), "fish start")
    thread = await server.env.bot.get_channel(server.channel.id).create_thread(name="secret")
    await thread.add_user(discord.Object(server.cy.id))
    await server.env.settle()

    await server.cy.slash(server.channel.threads[0], "fish start")

    assert (len(server.tables), server.pings()) == (2, [])


async def test_forgetting_erases_the_choice_and_the_invitation(server):
    await ask_for_alerts(server, server.ben)
    await start_with(server, server.cy)
    assert await stored(server) == {server.ben.id, server.cy.id}

    for each in server.ben, server.cy:
        await server.tap(each, (await server.type(each, "fish forget")).response, Action.FORGET)

    assert await stored(server) == set()
    assert server.table.involved == {server.ann.id}
    assert "Cy" not in server.news + repr(server.table.lobby_pings)


async def test_someone_who_was_only_invited_is_not_remembered_for_long(server):
    await ask_for_alerts(server, server.ben)
    await start_with(server, server.cy)

    await server.wait(2 * HOUR)

    assert await stored(server) == {server.ben.id}


async def test_the_fourth_brings_no_ping_to_those_who_have_just_joined(server):
    await server.open(1)
    await server.wait(2 * MINUTE + 1)

    for each in server.ben, server.cy, server.di:
        await server.tap(each, server.board, "Join")

    assert server.pings() == [ids(server.ann)]


@pytest.mark.parametrize(("wait", "pinged"), [(MINUTE, False), (20 * MINUTE, True)])
async def test_those_who_waited_are_pinged_when_the_fourth_sits(server, wait, pinged):
    await server.set_to(server.cy, "never")
    await server.open(3)
    await server.wait(wait)

    await server.tap(server.di, server.board, "Join")
    await server.restart()

    assert server.pings() == [ids(server.ann, server.ben)] * pinged
    await server.tap(server.ann, server.board, "Deal")
    assert not any("ready to deal" in text(each) for each in server.public)


async def test_an_idle_lobby_gives_one_chance_to_keep_it(server):
    await server.open(2)
    await server.wait(25 * MINUTE)
    await server.restart()
    reminder = with_button(server, "Keep it open")
    assert "Join it first" in text(await server.tap(server.eve, reminder, "Keep it open"))

    assert "stays open" in text(await server.tap(server.ben, reminder, "Keep it open"))

    await server.wait(29 * MINUTE)
    assert (len(server.public), bool(server.table)) == (1, True)
    await server.wait(2 * MINUTE)
    assert (server.table, server.pings()) == (None, [ids(server.ann, server.ben)])
    assert buttons(server.board) == ["Tell me when a table opens"]


async def test_a_rematch_names_whom_it_waits_for_and_alerts_nobody(server):
    await server.deal(3, ["quick"], seed=1)
    await server.as_the_bot(server.tables.change(server.table, play_out))
    await ask_for_alerts(server, server.eve)

    await server.tap(server.ben, server.board, Action.REMATCH)
    assert "Waiting for Ann and Cy." in server.news
    await ban(server, server.cy)
    await server.tap(server.di, server.board, "Join")

    assert "Waiting for Ann and 1 other." in server.news
    assert ids(server.eve) not in server.pings()


@pytest.mark.parametrize(("label", "order"), [("Deal", "asked"), ("Deal clockwise", "clockwise")])
async def test_from_six_seats_one_tap_deals_clockwise(server, label, order):
    await server.open(5)
    assert len(taps(server.board, Action.DEAL)) == 1
    await server.tap(server.people[5], server.board, "Join")
    assert "equal turns" in server.news
    assert coloured(server.board) == ["Join", "Deal"]
    assert "Only **Ann**" in text(await server.tap(server.ben, server.board, label))

    await server.tap(server.ann, server.board, label)

    assert server.table.state.rules.turn_order == order
