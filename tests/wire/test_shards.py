"""Two processes on one PostgreSQL."""

import asyncio
import signal

from sqlalchemy import select

from bot.storage import schema
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import Bot


async def test_two_processes_start_together_and_one_plays_on_while_the_other_is_killed(
    discord, postgres, tmp_path
):
    address = postgres.set(drivername="postgresql").render_as_string(hide_password=False)
    first, second = bots = [
        Bot(discord, tmp_path, DATABASE_URL=address, SHARD_COUNT="2", SHARD_IDS=shard)
        for shard in "01"
    ]
    try:
        await asyncio.gather(first.start(), second.start())
        async with Stored(postgres) as stored:
            crowds = [
                Crowd(discord, stored, n + 1, 2, guild) for n, guild in enumerate(discord.guilds)
            ]
            steady, shaken = [await crowd.deal() for crowd in crowds]
            await asyncio.gather(steady.play(3), shaken.play(3))

            await shaken.move()
            await second.stop(signal.SIGKILL)
            frozen = await shaken.table()
            await first.stop()
            endings = [Crowd(discord, stored, n + 3, guild=g) for n, g in enumerate(discord.guilds)]
            for crowd in endings:
                await crowd.sit_at(postgres, -2)
            await first.start()
            await asyncio.gather(steady.play(3), endings[0].play())
            assert (await shaken.table()).state == frozen.state
            assert first.log.count("2 open tables loaded") == 1, "it loads only its own servers"
            await second.start()
            await asyncio.gather(shaken.play(3), endings[1].play())

            for crowd in crowds:
                await crowd.settled()
                await crowd.check()
            assert all([(await crowd.check()).finish for crowd in endings])
            rows = await stored.rows(select(schema.tallies).where(schema.tallies.c.period == "all"))
            assert [row.games for row in rows] == [1] * 8
    finally:
        for bot in bots:
            await bot.stop(signal.SIGKILL)
