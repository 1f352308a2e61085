from datetime import UTC, datetime, timedelta

import discord
import pytest
from sqlalchemy import select

from bot.config.tuning import HOUR
from bot.storage import schema
from tests.commands.test_leaderboard import game
from tests.language.test_catalogue import Bracketed, bypassing
from tests.storage.results import store
from tests.support.night import said
from tests.support.screens import controls, text


@pytest.fixture
async def boss(night):
    boss = night.member("Boss", manage_guild=True)
    await store(night.database, game(night, 1, 2, 3))
    assert "announced in" in said(await night.type(boss, "fish setup", champions=night.channel))
    return boss


async def next_month(night, **options):
    now = datetime.fromtimestamp(night.options.clock.unix(), UTC)
    first = (now.replace(day=1) + timedelta(days=32)).replace(day=1)
    await night.restart((first - now).total_seconds(), **options)
    await night.wait(HOUR + 1)


async def test_the_champion_is_announced_once_and_the_month_can_be_seen_again(night, boss):
    await night.wait(2 * HOUR)
    assert night.public == []

    await next_month(night)
    await night.restart(HOUR)

    (message,) = night.public
    assert "**P1** is the champion, with 4 points!" in text(message)
    assert "🥇 **P1** · 4 points" in said(await night.ann.click(message, label="Standings"))
    board = (await night.type(night.ann, "fish leaderboard")).response
    (month,) = controls(board)[-1]["options"]
    assert month["label"] in said(await night.choose(night.ann, board, month["value"]))


async def test_a_crash_after_the_send_does_not_repeat_it_when_the_nonce_has_lapsed(night, boss):
    async with night.database.reading() as connection:
        before = await connection.scalar(select(schema.champion_channels.c.announced))
    await next_month(night)
    (message,) = night.public
    unfinished = {"announced": before, "nonce": "new", "tried_at": message.created_at.timestamp()}
    async with night.database.writing() as connection:
        await connection.execute(schema.champion_channels.update().values(unfinished))

    await night.restart(HOUR)
    await night.wait(HOUR + 1)

    assert [each.id for each in night.public] == [message.id]


async def test_a_refused_announcement_is_tried_again_in_the_servers_language(night, boss):
    night.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)

    await next_month(night, catalogues={"en": Bracketed()})
    await night.wait(HOUR)

    (message,) = night.public
    assert bypassing(text(message)) == []


async def test_announcing_can_be_turned_off_and_needs_a_channel_that_the_bot_can_use(night, boss):
    shut = {night.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = night.guild.create_text_channel("quiet", overwrites=shut)
    assert "can't post" in await night.refusal(boss, "fish setup", champions=quiet)
    await night.tap(boss, (await night.type(boss, "fish setup")).response, "Stop announcing")

    await next_month(night)

    assert night.public == []
