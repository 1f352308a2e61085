"""Every ping passes one gate: who gets it, on whose behalf, how often, and in which language."""

import asyncio

import discord
import pytest

from bot.config.timings import DAY, HOUR, MINUTE
from bot.delivery.table_pings import lobby_ping
from bot.display.taps import Action
from bot.language.languages import Languages, shipped
from bot.tables.lobby_pings import LobbyPing, Occasion
from tests.commands.table.test_gathering import (
    ask_for_alerts,
    elsewhere,
    ids,
    pick,
    start_with,
    stored,
    with_button,
)
from tests.commands.table.test_pings import there_and_back
from tests.nights.evening import Evening
from tests.support.screens import buttons, text
from tests.support.server import said
from tests.support.tables import play_out

WORDS = Languages(shipped())
HIDDEN = discord.PermissionOverwrite(view_channel=False)
MUTED = discord.PermissionOverwrite(send_messages=False)
MEMBERS, POSTS = "/guilds/*/members/*", "/channels/*/messages"


def requests(server, method, part):
    return [
        each for each in server.env.http_requests if each.method == method and part in each.path
    ]


def mentioning(server, person):
    return [text(each) for each in server.public if person.mention in text(each)]


async def overwrite(server, person, rights):
    channel = server.env.bot.get_channel(server.channel.id)
    await channel.set_permissions(await channel.guild.fetch_member(person.id), overwrite=rights)
    await server.env.settle()


async def finish(server):
    await server.as_the_bot(server.tables.change(server.table, play_out))


async def speak(server, language):
    manager = server.member("Boss", manage_guild=True)
    await server.choose(manager, (await server.type(manager, "fish setup")).response, language)


@pytest.fixture
def locales(monkeypatch):
    """The language of each person's Discord, by id. SimCord's own is always English."""
    chosen, original = {}, discord.Interaction._from_data

    def from_data(self, data):
        original(self, data | {"locale": chosen.get(int(data["member"]["user"]["id"]), "en-US")})

    monkeypatch.setattr(discord.Interaction, "_from_data", from_data)
    return chosen


async def test_an_alert_leaves_out_someone_who_has_left_the_server(server):
    await ask_for_alerts(server, server.ben, server.cy)
    server.guild.remove_member(server.ben)

    await server.open(1)

    assert server.pings() == [ids(server.cy)]


async def test_a_table_that_someone_cannot_see_does_not_use_up_their_alert(server):
    await ask_for_alerts(server, server.cy)
    staff = server.guild.create_text_channel("staff", overwrites={server.cy: HIDDEN})
    await server.ann.slash(staff, "fish start")
    await server.wait(5 * MINUTE)

    await server.open([server.ben])

    assert server.pings() == [ids(server.cy)] and mentioning(server, server.cy)


async def test_those_who_cannot_see_take_no_place_among_the_fifty_alerted(server, monkeypatch):
    monkeypatch.setattr("bot.commands.table.gathering._MOST_ALERTED", 2)
    await ask_for_alerts(server, server.ben, server.cy, server.di, server.eve)
    server.guild.remove_member(server.ben)

    for _ in range(2):
        await server.open(1)
        await server.wait(2 * HOUR)
        await server.restart()

    alerts = [each for each in server.pings() if server.ann.id not in each]
    assert alerts == [ids(server.cy, server.di), ids(server.eve, server.cy)]


async def test_a_private_thread_pings_only_those_who_are_in_it(server):
    await ask_for_alerts(server, server.di, server.eve)
    thread = await server.env.bot.get_channel(server.channel.id).create_thread(name="secret")
    for each in server.ann, server.ben, server.di:
        await thread.add_user(discord.Object(each.id))
    await server.env.settle()
    (server.channel,) = server.channel.threads

    answer = await start_with(server, server.ben, server.cy)

    assert server.pings() == [ids(server.ben), ids(server.di)]
    assert "people who can see this channel" in said(answer)


@pytest.mark.parametrize("how", ["left", "shut out"])
async def test_a_player_who_has_gone_is_not_pinged_and_the_game_goes_on(server, how):
    await server.deal(choices=["3600"])
    if how == "left":
        server.guild.remove_member(server.cy)
        await server.wait(11 * MINUTE)
    else:
        await overwrite(server, server.cy, HIDDEN)

    await server.ask(server.ann, "Cy 1 two")
    assert "**Cy**, your turn" in server.ping.content
    await server.miss_turn()

    assert ids(server.cy) not in server.pings() and len(server.table.public.asks) == 2


async def test_a_turn_needs_no_look_up_and_is_not_held_up_by_one_that_fails(server):
    await server.deal()
    await server.ask(server.ann, "Cy 1 two")
    assert not requests(server, "GET", "/members/")

    await server.restart()
    server.env.inject_error("GET", MEMBERS, status=503, times=None)
    await server.ask(server.cy, "Ben 1 six")

    assert server.pings()[-1] == ids(server.ben) and requests(server, "GET", "/members/")


async def test_a_lobby_does_not_call_back_someone_who_has_left_the_server(server):
    await server.open(3)
    server.guild.remove_member(server.ben)
    await server.wait(3 * MINUTE)

    await server.tap(server.di, server.board, "Join")
    await server.wait(25 * MINUTE)

    assert server.pings() == [ids(server.ann, server.cy), ids(server.ann, server.cy, server.di)]


async def test_a_rematch_neither_invites_nor_waits_for_a_watcher_who_has_left(server):
    await server.deal(1, ["quick"], seed=1)
    await server.tap(server.eve, server.board, Action.PLAY, Action.NEXT_GAME)
    await finish(server)
    server.guild.remove_member(server.eve)

    await server.tap(server.ann, server.board, Action.REMATCH)

    assert server.table.dealt and ids(server.eve) not in server.pings()


async def test_a_game_by_post_calls_only_members_and_takes_the_call_down_afterwards(server):
    await server.open(4, ["post"])
    server.guild.remove_member(server.di)
    await server.tap(server.ann, server.board, "Deal")
    (server.channel,) = server.channel.threads
    assert server.pings()[0] == ids(server.ann, server.ben, server.cy)

    await finish(server)

    assert not mentioning(server, server.ben)


async def test_a_night_calls_only_members_and_takes_each_call_down(server):
    evening = await Evening(server, 5).open(starts_in=30)
    server.guild.remove_member(server.eve)
    await server.wait(31 * MINUTE - 50)
    here = set(ids(*server.people[:4]))
    assert [set(each) for each in server.pings()[:2]] == [here, here]
    thread = evening.thread(evening.tables[0])
    await server.restart()
    assert not mentioning(server, server.ann)
    assert sum("is ready" in text(each) for each in thread.history()) == 1

    await evening.finish()

    assert not any("is ready" in text(each) for each in thread.history())


async def test_a_night_that_is_short_of_people_stops_saying_that_it_starts_soon(server):
    await Evening(server, 3).open(starts_in=11)
    await server.wait(2 * MINUTE)
    assert mentioning(server, server.ann)

    await server.wait(11 * MINUTE)

    assert not mentioning(server, server.ann)


async def test_someone_who_may_not_post_opens_no_rematch_and_invites_nobody(server):
    elsewhere(server, overwrites={server.eve: MUTED})
    await server.deal(choices=["quick"], seed=1)
    await finish(server)
    result, before = server.board, server.pings()

    assert "can't post" in text(await server.tap(server.eve, result, Action.REMATCH))
    assert not server.table
    await server.tap(server.ann, result, Action.REMATCH)
    await server.tap(server.eve, server.board, "Join")

    assert "can't post" in text(await server.tap(server.eve, server.board, "Invite"))
    assert server.pings() == before


async def test_an_organiser_who_may_not_post_starts_no_night(server):
    evening = await Evening(server, 4).open()
    await overwrite(server, evening.organiser, MUTED)

    assert "can't post" in await evening.tap(evening.organiser, "Start")
    assert not server.pings()


@pytest.mark.parametrize("why", ["muted", "closed", "refused"])
async def test_an_invitation_that_was_never_sent_uses_up_nothing(server, why):
    await server.open(1)
    server.env.inject_error("POST", POSTS, status=400 if why == "refused" else 503, times=None)
    await pick(server, server.ben)
    if why == "muted":
        await overwrite(server, server.ann, MUTED)
    elif why == "closed":
        await server.type(server.ann, "fish leave")
    server.env.backend.faults.clear()
    await server.wait(2 * MINUTE)
    assert not mentioning(server, server.ben)
    await server.restart()
    elsewhere(server)

    await start_with(server, server.ben, host=server.cy)

    assert mentioning(server, server.ben)


async def test_an_invitation_that_meets_an_outage_is_sent_after_it(server):
    await server.open(1)
    server.env.inject_error("POST", POSTS, status=503, times=None)
    await pick(server, server.ben)
    assert not mentioning(server, server.ben)

    server.env.backend.faults.clear()
    await server.restart()

    assert len(mentioning(server, server.ben)) == 1


@pytest.mark.parametrize("occasion", [Occasion.INVITATION, Occasion.ALERT])
async def test_lobbies_that_open_at_once_ping_a_person_once(server, occasion):
    await server.open(1)
    gate, to, sent = server.env.bot.services.gate, (server.ben.id,), []

    async def admit(number):
        ping = lobby_ping(server.table._replace(id=number), LobbyPing(occasion, to))
        sent.append(await gate.admit(ping, f"table {number}", lambda: to))

    async def at_once():
        await asyncio.gather(*map(admit, range(3)))

    await server.as_the_bot(at_once())

    assert len(sent) == 3 and [each.pings for each in sent if each] == [ids(server.ben)]


async def test_picking_the_same_people_again_looks_nobody_up_again(server):
    await server.open(1)

    for _ in range(3):
        await pick(server, *server.people[1:10])

    assert len(requests(server, "GET", "/members/")) == 9


async def test_a_turn_pings_and_sends_its_dm_once_however_often_it_is_paused(server):
    await server.set_to(server.cy, "on")
    await server.deal()
    await server.ask(server.ann, "Cy 1 two")
    dms = len(server.cy.user.dm_channel.history())
    assert dms

    for _ in range(2):
        await server.type(server.ann, "fish pause")
        await server.restart(downtime=DAY)
        await server.type(server.ann, "fish resume")
    assert server.pings().count(ids(server.cy)) == 1
    assert len(server.cy.user.dm_channel.history()) == dms
    await server.miss_turn()

    assert len(server.table.public.asks) == 2


async def test_a_slow_turn_has_one_reminder_however_often_it_is_paused(server):
    await server.deal(choices=["3600"])

    for _ in range(2):
        await server.wait(50 * MINUTE)
        await server.type(server.ann, "fish pause")
        await server.type(server.ann, "fish resume")

    assert server.pings() == [ids(server.ann)] * 2


async def test_a_turn_that_was_paused_before_its_ping_still_gets_it(server):
    await server.deal()
    await there_and_back(server)
    assert (server.mover, server.ping) == (server.ann, None)

    await server.type(server.ann, "fish pause")
    await server.type(server.ben, "fish resume")
    await server.wait(11)

    assert server.ann.mention in server.ping.content


async def test_a_lobby_pings_a_person_once_in_ten_minutes(server):
    await start_with(server, server.ben)
    for each in server.ben, server.cy:
        await server.tap(each, server.showing("lobby")[0], "Join")
    await server.wait(3 * MINUTE)

    for wait in 0, MINUTE, 7 * MINUTE:
        await server.wait(wait)
        await server.restart()
        await server.type(server.di, "fish join")
        await server.type(server.di, "fish leave")

    assert server.pings() == [ids(server.ben), ids(server.ann, server.cy), ids(server.ben)]


async def test_moving_a_night_again_and_again_reminds_once(server):
    evening = await Evening(server, 4).open(starts_in=5)

    for minutes in 6, 7:
        await server.type(evening.organiser, "fish night", starts_in=minutes)

    assert server.pings() == [ids(*evening.people)]


@pytest.mark.parametrize("end", ["closed", "dealt", "full"])
async def test_an_invitation_and_an_alert_go_when_no_seat_is_on_offer(server, end):
    ben, cy, others = (
        server.ben,
        server.cy,
        [*server.people[3:], server.member("Lu"), server.bystander],
    )
    await ask_for_alerts(server, cy)
    await start_with(server, ben)
    assert mentioning(server, ben) and mentioning(server, cy)

    if end == "full":
        for each in others[:9]:
            await server.type(each, "fish join")
    else:
        await server.type(server.ann, "fish leave" if end == "closed" else "fish deal")

    assert not mentioning(server, ben) + mentioning(server, cy)


async def test_ready_to_deal_goes_when_a_computer_is_taken_away(server):
    await server.open(2)
    await server.tap(server.ann, server.board, Action.OPTIONS, Action.ADD_COMPUTER)
    await server.wait(3 * MINUTE)
    await server.tap(server.cy, server.board, "Join")
    assert mentioning(server, server.ben)

    await server.tap(server.ann, server.board, Action.OPTIONS, Action.REMOVE_COMPUTER)

    assert not mentioning(server, server.ben)


async def test_a_german_at_a_spanish_table_is_invited_and_called_in_german(server):
    await speak(server, "es")
    await server.set_to(server.ben, "de")
    await server.restart()
    server.stack()
    german = WORDS["de"].say

    await start_with(server, server.ben)
    invitation = with_button(server, german("Don't invite me"))
    invites = "🐟 {host} invites you to play Backstab Fish! {who}"
    assert invitation.content == german(invites, host="Ann", who=server.ben.mention)
    for each in server.ben, server.cy, server.di:
        await server.type(each, "fish join")
    await server.type(server.ann, "fish deal")
    await server.ask(server.ann, "Ben 1 two")

    (ping,) = mentioning(server, server.ben)
    assert german("{who}, your turn in Backstab Fish!", who=server.ben.mention) in ping


async def test_each_reader_of_one_alert_gets_a_line_in_their_own_language(server, locales):
    await speak(server, "es")
    locales |= {server.ben.id: "de", server.cy.id: "ja", server.di.id: "fr"}
    await ask_for_alerts(server, server.ben, server.cy, server.di)
    await server.restart()

    await server.open(1)

    alert, opened = server.public[-1], "🐟 A table of Backstab Fish is open! {who}"
    assert alert.content.splitlines() == [
        WORDS[code].say(opened, who=each.mention)
        for code, each in (("de", server.ben), ("es", server.cy), ("fr", server.di))
    ]
    assert WORDS["es"].say("Join") in buttons(alert)


async def test_a_night_remembers_the_language_in_which_someone_joined(server, locales):
    evening = await Evening(server, 3).open(starts_in=120)
    locales[evening.latecomer.id] = "pt-BR"
    await evening.tap(evening.latecomer, "Join")

    await server.restart(downtime=HOUR)
    await server.wait(51 * MINUTE)

    line = WORDS["pt-BR"].say("Game night starts soon! {who}", who=evening.latecomer.mention)
    assert line in mentioning(server, evening.latecomer)[0].splitlines()


async def test_forgetting_clears_the_gates_memory_too(server):
    await start_with(server, server.ben)

    await server.tap(
        server.ben, (await server.type(server.ben, "fish forget")).response, Action.FORGET
    )

    assert not server.env.bot.services.gate.members.locale(server.guild.id, server.ben.id)
    elsewhere(server)
    await start_with(server, server.ben)
    assert mentioning(server, server.ben)


async def test_nothing_is_kept_of_a_games_pings_once_it_is_over(server):
    await server.deal(choices=["quick"], seed=1)
    assert await stored(server)

    await finish(server)

    assert not await stored(server)
