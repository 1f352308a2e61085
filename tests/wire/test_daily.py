"""The daily deal, with what the simulator lacks: many taps at once, and a kill."""

import asyncio
import signal
import time
from datetime import UTC
from itertools import count

from sqlalchemy import select

from bot.app import Options, build
from bot.config.settings import Shards
from bot.config.timings import DAY
from bot.display.taps import Action, Tap
from bot.standings.daily import Attempt, DailyDeal, day_at
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.queries import daily
from bot.storage.queries.server_setup import set_up_server
from bot.tables import solo
from tests.support.server import HURRIED
from tests.wire import process
from tests.wire.clients import connected
from tests.wire.loopback import Sent
from tests.wire.process import Bot, until
from tests.wire.test_greeting import MAY_POST

GUILD, CHANNEL, ANN = 2 << 22, 1, 7


async def played_yesterday(database):
    day = day_at(time.time() - DAY, UTC, None)
    await daily.offer_daily_deal(database, GUILD, DailyDeal(day, "seed", 4))
    await daily.begin_attempt(database, GUILD, day.date, Attempt(ANN, "Ann", 70, 3, day.begins_at))
    return day


async def test_a_rush_of_taps_makes_one_deal_one_game_each_and_one_shared_line(
    discord, url, stored, monkeypatch
):
    async def rush(tap, people):
        data = {"custom_id": str(tap), "component_type": 2}
        taps = [
            await discord.interact(
                GUILD, CHANNEL, user, 3, data, MAY_POST, message=Sent(at, CHANNEL, user, {}).payload
            )
            for user, at in zip(people, message_ids, strict=False)
        ]
        return [each.content for each in await asyncio.gather(*(tap.answer() for tap in taps))]

    pars, message_ids, discord.emojis.refused = [], count(100), True
    monkeypatch.setattr(solo, "par", lambda table: pars.append(table.day) or 4)
    options = Options(**HURRIED, connection={"guild_ready_timeout": 0.1})
    async with (
        Database(url, Shards()) as database,
        connected(discord, build(database, options)) as bot,
    ):
        await bot.wait_until_ready()
        day = await played_yesterday(database)

        panels = await rush(Tap(Action.DAILY, detail="begin"), [ANN, ANN, 8, 9, ANN])
        await rush(Tap(Action.SHARE, guild_id=GUILD, detail=day.date), [ANN] * 20)
        await until(lambda: discord.showing(CHANNEL))

    assert len(pars) == 1 and all("Your hand" in each for each in panels)
    assert sorted(await stored.rows(select(schema.tables.c.owner_id))) == [(ANN,), (8,), (9,)]
    assert ["**Ann** made 3 sets" in each.content for each in discord.showing(CHANNEL)] == [True]


async def test_a_kill_just_as_discord_takes_the_daily_post_leaves_no_twin(
    discord, url, stored, tmp_path
):
    async with Database(url, Shards()) as database:
        day = await played_yesterday(database)
        await set_up_server(database, GUILD, day.begins_at, None, {"daily": CHANNEL})

    async def is_noted():
        return await stored.rows(select(schema.announcements).filter_by(announced=day.date))

    bot = Bot(discord, tmp_path, process.HURRIED | {"sweep": 0.3})
    discord.on_message = lambda sent: bot.process.kill()
    await bot.spawn()
    try:
        await until(lambda: discord.showing(CHANNEL))
    finally:
        await bot.stop(signal.SIGKILL)
    assert not await is_noted()
    discord.on_message = lambda sent: None
    async with bot:
        await until(is_noted)

    assert ["🥇 **Ann**" in each.content for each in discord.channels[CHANNEL]] == [True]
