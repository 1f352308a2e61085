"""PostgreSQL restarting, going silent, and losing a commit's reply."""

import asyncio

import pytest
from sqlalchemy import select

from bot.config.settings import Shards
from bot.config.timings import SaveTimings
from bot.config.upkeep import Timeouts
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.errors import StorageError, Superseded
from bot.storage.queries.loading import table_rows
from bot.storage.queries.saves import Saves
from tests.storage import results
from tests.wire.crowd import Crowd, Stored, typed
from tests.wire.process import HURRIED, Bot, until
from tests.wire.seeding import moved_to, store_tables, whole_game

BRISK = {"database_reply": 1, "queue": 20, "self_check": 0.1}


def save(database, document):
    return Saves(database, SaveTimings()).commit(results.save(1, document))


async def document(database):
    return (await table_rows(database))[0].document.decode()


async def test_it_takes_its_shard_back_after_a_restart_and_stops_once_replaced(
    discord, server, address, wire, tmp_path
):
    bot = Bot(discord, tmp_path, HURRIED | BRISK, DATABASE_URL=str(wire.address))
    async with bot, Stored(address.url) as stored:
        crowd = await Crowd(discord, stored, 1).deal()
        await crowd.settled()

        await asyncio.to_thread(server.control, "restart")

        await until(lambda: "still ours" in bot.log)  # With no move to prompt it.
        with pytest.raises(StorageError, match="another backstab-fish"):
            await Database(address.url, Shards(), timeouts=Timeouts(**BRISK)).__aenter__()
        await crowd.play(2)
        assert (await crowd.settled()).public.asks

        wire.down = True
        wire.cut()
        async with Database(address.url, Shards()) as successor:
            await Saves(successor, SaveTimings()).commit(results.save(crowd.id, "newer"))
            wire.mend()

            assert await bot.process.wait() == 1
            assert "taken over" in bot.log
            assert await document(successor) == "newer"


async def test_a_process_cannot_write_over_a_successor_that_has_come_and_gone(address, wire):
    async with Database(wire.address.url, Shards(2, (0, 1))) as stale:
        await save(stale, "old")
        wire.cut()
        async with Database(address.url, Shards(2, (1,))) as successor:
            await save(successor, "newer")

        for _ in range(2):
            with pytest.raises(Superseded):
                await save(stale, "stale")

        assert await document(stale) == "newer"


async def test_another_shard_count_ends_a_claim_though_its_locks_still_hold(address):
    async with Database(address.url, Shards()) as stale, Database(address.url, Shards(2, (1,))):
        with pytest.raises(Superseded):
            await save(stale, "stale")


async def test_a_commit_that_was_lost_on_the_way_is_reported_as_not_made(wire):
    async with Database(wire.address.url, Shards()) as database:
        await save(database, "old")
        wire.lose("commit")

        with pytest.raises(StorageError):
            await save(database, "lost")

        assert await document(database) == "old"
        await save(database, "new")
        assert await document(database) == "new"


async def test_silent_connections_are_replaced_and_nobody_is_refused(wire):
    async with Database(wire.address.url, Shards(), timeouts=Timeouts(**BRISK)) as database:
        await save(database, "old")
        await document(database)
        wire.go_silent()

        _, read = await asyncio.gather(save(database, "new"), document(database))

        assert read in ("old", "new")
        assert await document(database) == "new"


async def test_a_save_in_doubt_waits_for_the_truth_and_those_behind_it_are_refused(wire):
    timeouts = Timeouts(**BRISK | {"queue": 0.2})
    async with Database(wire.address.url, Shards(), timeouts=timeouts) as database:
        saves = Saves(database, SaveTimings())
        wire.lose("reply", then_down=True)
        in_doubt = asyncio.create_task(saves.commit(results.save(1, "landed")))
        await until(lambda: wire.down)

        with pytest.raises(StorageError):
            await saves.commit(results.save(2, "refused"))
        assert not in_doubt.done()
        wire.mend()

        await in_doubt
        await saves.flush()
        assert [row.document for row in await table_rows(database)] == [b"landed"]


async def test_a_lost_reply_ends_the_game_once_and_a_hung_database_stops_no_stop(
    discord, address, wire, tmp_path
):
    game = whole_game(1)
    (first, _), (last, ask) = game[0], game[-1]
    await store_tables(address.url, [last := moved_to(last, 1), moved_to(first, 2)])
    tuning = HURRIED | BRISK | {"shutdown": 0.2, "last_save": 0.2}
    bot = Bot(discord, tmp_path, tuning, DATABASE_URL=str(wire.address))
    async with bot, Stored(address.url) as stored:
        ending, playing = Crowd(discord, stored, 1), Crowd(discord, stored, 2)
        ending.id, playing.id = 1, 2
        # A first command saves its caller's language, and that is not the commit to lose.
        for crowd in ending, playing:
            await (await crowd.type((await crowd.settled()).person_to_move.id, "hand")).answer()
        wire.lose("reply")

        move = await ending.type(last.person_to_move.id, "ask", request=typed(last, ask))

        assert "no move was made" not in (await move.answer()).content
        assert await ending.settled() is None
        assert "connection to the database was lost" in bot.log
        tallies = await stored.rows(select(schema.tallies).where(schema.tallies.c.period == "all"))
        assert [row.games for row in tallies] == [1] * 4

        before = await playing.settled()
        wire.lose("reply", then_down=True)
        move = await playing.move()
        await until(lambda: wire.down)

        assert await asyncio.wait_for(bot.stop(), 15) == 1

        assert "could not stop cleanly" in bot.log
        assert (await playing.table()).moves > before.moves
        assert move.answers.empty(), "it did not know, so it must not say"
