from datetime import UTC, datetime, timedelta

import discord
import pytest
from sqlalchemy import select

from bot.config.timings import DAY, HOUR, MINUTE, Backoff
from bot.display.taps import Action, Tap
from bot.running.runtime import Clock
from bot.storage import schema
from bot.storage.errors import StorageError
from bot.storage.queries import announcements
from tests.commands.solo.dailies import ban
from tests.commands.test_leaderboard import game
from tests.language.test_catalogue import Bracketed, bypassing
from tests.storage.results import store
from tests.support.screens import controls, text
from tests.support.server import said
from tests.wire.launch import tuned


@pytest.fixture
async def boss(server):
    boss = server.member("Boss", manage_guild=True)
    await store(server.database, game(server, 1, 2, 3))
    await server.type(boss, "fish setup", champions=server.channel)
    return boss


async def next_month(server, **options):
    now = datetime.fromtimestamp(server.options.clock.unix(), UTC)
    first = (now.replace(day=1) + timedelta(days=32)).replace(day=1)
    await server.restart((first - now).total_seconds(), **options)
    await server.wait(10 * MINUTE + 1)


async def test_the_champion_is_announced_once_and_the_month_can_be_seen_again(server, boss):
    await server.wait(2 * HOUR)
    assert server.public == []

    await next_month(server)
    await server.restart(HOUR)

    (message,) = server.public
    assert "**P1** is the champion, with 4 points!" in text(message)
    assert "🥇 **P1** · 4 points" in said(await server.ann.click(message, label="Leaderboard"))
    board = (await server.type(server.ann, "fish leaderboard")).response
    (month,) = controls(board)[-1]["options"]
    assert month["label"] in said(await server.choose(server.ann, board, month["value"]))


@pytest.mark.parametrize("together", [True, False])
async def test_a_set_up_on_a_months_last_american_evening_announces_that_month(server, together):
    boss, zone = server.member("Boss", manage_guild=True), {"time_zone": "new york"}
    await store(server.database, game(server, 1, 2, 3))
    await server.restart(31 * DAY + HOUR)

    await server.type(boss, "fish setup", champions=server.channel, **(zone if together else {}))
    await server.type(boss, "fish setup", **zone)
    await server.wait(3 * HOUR)
    assert server.public == []
    await server.wait(2 * HOUR)

    (message,) = server.public
    assert "January" in text(message)


async def test_a_crash_after_the_send_does_not_repeat_it(server, boss, monkeypatch):
    async def crash(*_):
        raise StorageError("the process died here")

    with monkeypatch.context() as patch:
        patch.setattr(announcements, "note_announced", crash)
        await server.restart(
            timings=tuned(server.options.timings, retry_database=Backoff(HOUR, HOUR))
        )
        await next_month(server)
    (message,) = server.public

    await server.restart(HOUR)
    await server.wait(HOUR + 1)

    assert [each.id for each in server.public] == [message.id]
    (champions,) = await announcements.load_announcements(server.database)
    assert champions.announced == "2026-01"


async def test_a_refused_announcement_is_tried_again_in_the_servers_language(server, boss):
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)

    await next_month(server, catalogues={"en": Bracketed()})
    await server.wait(HOUR)

    (message,) = server.public
    assert bypassing(text(message)) == ["January"]  # Babel names the months.


async def test_announcing_can_be_turned_off_and_needs_a_channel_that_the_bot_can_use(server, boss):
    shut = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet = server.guild.create_text_channel("quiet", overwrites=shut)
    assert "can't post" in await server.refusal(boss, "fish setup", champions=quiet)
    page = (await server.type(boss, "fish setup")).response
    await boss.select(page, ["off"], custom_id=str(Tap(Action.ANNOUNCE, detail="champion")))

    await next_month(server)

    assert server.public == []


async def test_an_announcement_that_was_held_up_does_not_name_someone_banned_since(server, boss):
    await store(server.database, game(server, server.ann.id, 2, 3, 4))
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await next_month(server)
    await ban(server, server.ann)

    await server.wait(2 * MINUTE)

    (message,) = server.public
    assert "**P2** is the champion" in text(message)


@pytest.mark.parametrize("at_the_start", [False, True])
@pytest.mark.parametrize("jump", [40 * DAY, -40 * DAY])
async def test_one_reading_of_a_wrong_clock_crowns_nobody_and_erases_no_server(
    server, boss, jump, at_the_start
):
    true, wrong_by = server.options.clock.unix, [0]
    await server.restart(clock=Clock(true, lambda: true() + wrong_by[0]))
    gone = [{"guild_id": 5, "removed_at": true() - DAY}, {"guild_id": 6, "removed_at": None}]
    async with server.database.writing() as connection:
        await connection.execute(schema.servers.insert(), gone)

    wrong_by[0] = jump
    await (server.restart() if at_the_start else server.wait(HOUR + 1))
    wrong_by[0] = 0
    await server.wait(3 * HOUR + 1)

    async with server.database.reading() as connection:
        assert {5, 6} < set(await connection.scalars(select(schema.servers.c.guild_id)))
    await store(server.database, *(game(server, 2, 3, 1) for _ in range(3)))
    await next_month(server)
    (message,) = server.public
    assert "**P2** is the champion" in text(message)
