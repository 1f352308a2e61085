"""`/fish forget` with real processes: it is on disk when it says so, whichever runs the game."""

import asyncio
import signal

from sqlalchemy import select

from bot.display.taps import Action, Tap
from bot.storage import schema
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import Bot

FORGET = str(Tap(Action.FORGET))


async def told(crowd, user):
    return (await (await crowd.tap(user, FORGET)).answer()).content


async def test_a_solo_game_is_off_the_disk_by_the_time_of_the_answer(discord, process, tmp_path):
    crowd, user = Crowd(discord, None, 1), 424242
    await (await crowd.type(user, "fish solo")).answer()

    assert "Done" in await told(crowd, user)
    await process.stop(signal.SIGKILL)

    assert not any(b"424242" in file.read_bytes() for file in tmp_path.glob("*.db*"))


async def test_it_reaches_games_in_another_process_or_says_that_it_could_not(
    discord, postgres, tmp_path
):
    address = postgres.set(drivername="postgresql").render_as_string(hide_password=False)
    _, second = bots = [
        Bot(discord, tmp_path, DATABASE_URL=address, SHARD_COUNT="2", SHARD_IDS=shard)
        for shard in "01"
    ]
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        async with Stored(postgres) as stored:
            here = Crowd(discord, stored, 1)
            there = await Crowd(discord, stored, 4242, guild=discord.guilds[1]).deal(quick=True)
            *_, early, late = there.people
            for user in (early, late):
                await (await there.type(user, "fish leave")).answer()
                await (await there.type(user, "fish solo")).answer()

            async def is_stored(user):
                return str(user) in str(await stored.rows(select(schema.tables)))

            assert "Done" in await told(here, early)
            assert (await is_stored(early), await is_stored(late)) == (False, True)

            await second.stop(signal.SIGKILL)
            assert "not erased yet" in await told(here, late)
            await second.start()
            assert "Done" in await told(here, late)
            assert not await is_stored(late)
            assert await stored.rows(select(schema.forgotten)) == []
    finally:
        for bot in bots:
            await bot.stop(signal.SIGKILL)
