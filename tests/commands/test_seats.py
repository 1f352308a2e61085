"""Kicking, pausing, taking over, and a channel that goes away."""

import discord
import pytest

from bot.config.tuning import DAY
from bot.storage.loading import table_rows
from bot.tables.table import Stage
from tests.support.night import buttons, said


def sends(night):
    return sum(
        each.path.endswith(f"{night.channel.id}/messages") for each in night.env.http_requests
    )


async def test_the_game_closes_when_the_last_person_leaves(night):
    await night.deal(1)

    await night.type(night.ann, "fish leave")

    assert "Everyone has left" in night.last.content
    assert await table_rows(night.database) == []


async def test_the_host_or_a_moderator_kicks_and_the_kicked_stay_out(night):
    await night.deal()
    assert "Only **Ann**" in await night.refusal(night.ben, "fish kick", player="Cy")
    assert "/fish leave" in await night.refusal(night.ann, "fish kick", player="Ann")
    assert "which player" in await night.refusal(night.ann, "fish kick", player="Zed")

    await night.type(night.ann, "fish kick", player=night.ben.mention)
    await night.type(night.member("Mod", manage_messages=True), "fish kick", player="cy")

    assert [person.name for person in night.table.people] == ["Ann", "Di"]
    assert "were kicked" in await night.refusal(night.ben, "fish join")
    assert "not in this game" in await night.refusal(night.ben, "hand")


async def test_the_host_pauses_and_anyone_seated_resumes(night):
    await night.deal()
    assert "Only **Ann**" in await night.refusal(night.ben, "fish pause")

    await night.type(night.ann, "fish pause")
    await night.wait(3600)
    assert "paused" in await night.refusal(night.ann, "ask", request="Ben 1 ace")
    assert "not in this game" in await night.refusal(night.eve, "fish resume")
    await night.di.click(night.last, label="Resume")

    assert (night.table.stage, night.table.public.asks) == (Stage.PLAYING, [])
    assert night.pings() == [[night.ann.id]] * 2


async def test_a_latecomer_takes_over_a_computers_cards(night):
    await night.deal(3)

    result = await night.type(night.eve, "fish join")

    assert "**Eve** takes over from **Cod 🤖**" in result.response.content
    assert "1 three · 1 four · 1 five · 1 ten" in result.followups[0].content
    assert "no computer's seat" in await night.refusal(night.people[5], "fish join")


async def test_a_latecomer_is_offered_a_seat_to_tap_only_while_there_is_one(night):
    await night.deal(3)
    turn = night.last

    offer = await night.tap_through(night.eve)
    await night.eve.click(offer, label="Take a seat")

    assert "1 three · 1 four · 1 five · 1 ten" in night.latest(night.eve).content
    assert "won't count" in offer.content
    assert "won't count" in night.latest(night.eve).content
    assert buttons((await night.people[5].click(turn, label="Play")).response) == []


async def test_a_panel_tapped_during_a_pause_keeps_the_hand_and_offers_to_resume(night):
    await night.deal()
    panel = await night.tap_through(night.ann, "Threes", "Ben (7)", "1")
    await night.type(night.ann, "fish pause")

    await night.tap_through(night.ann, "Ask for 1 three", message=panel)
    assert ("paused" in panel.content, "Your hand" in panel.content) == (True, True)
    await night.ann.click(panel, label="Resume")

    assert (night.mover, night.table.public.asks) == (night.ann, [])


async def test_a_deleted_table_message_is_shown_again(night):
    await night.deal()
    await night.ask(night.ann, "Ben 1 ace")
    await night.member("Mod", manage_messages=True).delete(night.last)

    table = (await night.type(night.eve, "fish table")).response

    for fact in (
        "**Ann** (host): 8 cards, 0 sets",
        "Pile: 76",
        "Ann took 1 ace from Ben",
        "**Ben**'s turn",
    ):
        assert fact in table.content
    assert table.attachments[0].description.startswith("The table")
    assert "Aces" in str((await night.ben.click(table, label="Play")).response.components)


@pytest.mark.parametrize("loss", ["channel", "thread", "server", "unnoticed"])
async def test_a_table_whose_channel_is_gone_is_dropped(night, loss):
    bot = night.env.bot
    if loss == "thread":
        kind = discord.ChannelType.public_thread
        await bot.get_channel(night.channel.id).create_thread(name="side", type=kind)
        night.channel = night.channel.threads[0]
    await night.deal()

    if loss == "server":
        night.env.backend.emit("GUILD_DELETE", {"id": str(night.guild.id)})
    elif loss == "unnoticed":
        night.env.inject_error("POST", "/channels/*/messages", status=404, code=10003, times=None)
    else:
        await bot.http.delete_channel(night.channel.id)
    await night.wait(DAY)

    assert night.table is None
    assert await table_rows(night.database) == []
    assert sends(night) == (loss == "unnoticed")


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 160005), (400, 50083)])
async def test_a_channel_that_refuses_is_tried_seldom_and_nobody_is_timed_out(night, status, code):
    await night.deal()
    night.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)

    await night.wait(3600)
    assert sends(night) == 6
    assert len(night.table.public.asks) == 1
    result = await night.type(night.ben, "hand")

    assert "**Ann** ran out of time" in said(result)
    assert night.pings()[-1] == [night.mover.id]


async def test_a_channel_that_refuses_for_a_day_loses_its_table(night):
    await night.deal()
    night.env.inject_error("POST", "/channels/*/messages", status=403, code=160005, times=None)

    await night.wait(2 * DAY)

    assert (night.table, sends(night)) == (None, 31)


async def test_a_game_goes_on_in_an_archived_thread(night):
    parent = night.env.bot.get_channel(night.channel.id)
    thread = await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    night.channel = night.channel.threads[0]
    await night.deal()
    await thread.edit(archived=True)

    await night.miss_turn()

    assert night.mover.mention in night.last.content


async def test_a_picture_that_is_no_longer_allowed_is_left_out(night):
    await night.open()
    night.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    night.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)

    await night.type(night.ann, "fish deal")

    assert ("The cards are dealt" in night.last.content, night.last.attachments) == (True, [])
    assert sends(night) == 2


async def test_a_seat_is_not_offered_to_someone_who_would_be_refused_it(night):
    await night.deal()
    await night.type(night.ann, "fish kick", player="Ben")

    assert buttons(await night.tap_through(night.ben)) == []
    assert buttons(await night.tap_through(night.eve)) == ["Take a seat"]


async def test_a_leaver_is_told_the_cost_and_can_take_it_back_with_a_tap(night):
    await night.deal()

    await night.type(night.cy, "fish leave")
    notice = night.latest(night.cy)
    assert "come last" in notice.content
    await night.cy.click(notice, label="Come back")

    assert night.table.person(night.cy.id).left_at is None
