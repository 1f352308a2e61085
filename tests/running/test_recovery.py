"""One table's trouble is mended, and reaches no other."""

import asyncio
import gc
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random
from types import MethodType

import pytest

from bot.commands.context import Context
from bot.config.settings import Shards
from bot.config.timings import HOUR, SaveTimings
from bot.config.upkeep import Timeouts
from bot.running.reconciler import Chore
from bot.running.thinker import Thinker
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries import erasure
from bot.storage.queries.loading import table_rows
from bot.storage.queries.preferences import load_preferences
from bot.storage.queries.saves import Save, Saves
from bot.tables import deadlines, lobby, turns
from bot.tables.players import Person
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Stage
from game.moves import Ask, End
from game.rules import shuffle_and_deal
from tests.storage.results import result, save, store
from tests.support.screens import text
from tests.support.server import said, sqlite_url
from tests.support.tables import ANN, QUICK, game, new_table, take_turn
from tests.wire.launch import tuned
from tests.wire.process import until


def failing(function, times):
    left = [times]

    def fail(*arguments):
        left[0] -= 1
        return function(*arguments) if left[0] < 0 else 1 / 0

    return fail


async def test_a_timer_that_fails_is_tried_again(server, monkeypatch, caplog):
    await server.deal()
    monkeypatch.setattr(deadlines, "expire", failing(deadlines.expire, 2))

    await server.wait(120 + 1 + 2 + 0.1)

    assert len(server.table.public.asks) == 1
    assert caplog.text.count(f"the clock of table {server.table.id} failed") == 2
    caplog.clear()


async def test_a_timer_that_always_fails_frees_the_channel_and_says_so(server, monkeypatch, caplog):
    await server.deal()
    monkeypatch.setattr(deadlines, "expire", failing(deadlines.expire, 1000))

    await server.wait(HOUR)

    assert server.table is None
    assert "damaged" in server.news
    caplog.clear()


async def test_a_step_that_is_refused_again_and_again_backs_off(server, caplog):
    tries = []

    async def refused():
        tries.append(server.options.clock.steady())
        raise Refused(Refusal.MOVED_ON)

    async def start():
        Chore("a chore", refused, server.env.bot.services.runtime).start()

    await server.as_the_bot(start())
    await server.wait(20)

    assert [round(each - tries[0]) for each in tries] == [0, 1, 3, 7, 15]
    assert caplog.text.count("a chore was refused") == 4


@pytest.mark.parametrize("failing_part", ["reading", "writing"])
async def test_that_was_not_done_is_said_only_if_nothing_was_stored(
    server, monkeypatch, failing_part
):
    await server.deal()

    async def read_then_show(ctx, *arguments, **options):
        await load_preferences(ctx.database, ctx.caller.id)

    def fail():
        raise StorageError("the disk has gone")

    monkeypatch.setattr(Context, "show_panel", read_then_show)
    monkeypatch.setattr(server.database, failing_part, fail)
    answer = said(await server.ask(server.ann, "Ben 1 ace"))
    monkeypatch.undo()

    was_made = failing_part == "reading"
    assert (server.table.moves > 0) == was_made
    assert ("where things stand" if was_made else "that was not done") in answer


async def test_a_notice_goes_when_it_stops_being_true(server):
    await server.deal()
    await server.type(server.ann, "fish pause")
    await server.ask(server.ann, "Ben 1 ace")
    assert "paused" in text(server.panel(server.ann)).lower()

    await server.type(server.ann, "fish resume")

    assert "paused" not in text(server.panel(server.ann)).lower()


async def test_a_clock_that_is_woken_twice_makes_one_move(server, caplog):
    server.tables.on_change(*server.tables._watchers)
    await server.deal()

    await server.wait(120 + 0.1)

    assert len(server.table.public.asks) == 1
    assert "failed" not in caplog.text


async def test_a_computer_that_fails_makes_a_plain_move(server, caplog):
    chance = Random(0)
    chance.getrandbits = failing(chance.getrandbits, 1000)
    await server.restart(chance=chance)

    await server.deal(1)
    await server.ask(server.ann, "Cod 1 five")

    assert "computer failed" in caplog.text
    assert server.mover == server.ann
    assert len(server.table.public.asks) > 1
    caplog.clear()


async def test_a_table_that_cannot_be_laid_out_still_calls_the_player(server, monkeypatch, caplog):
    await server.deal()
    monkeypatch.setattr("bot.display.table.live.overview", lambda *_: 1 / 0)

    await server.ask(server.ann, "Ben 1 ace")
    assert server.pings()[-1] == [server.ben.id]
    assert "couldn't draw the table" in server.news
    await server.miss_turn()

    assert len(server.table.public.asks) == 2
    caplog.clear()


async def test_cheap_levels_never_queue_behind_hard():
    busy, worker = threading.Event(), ThreadPoolExecutor(1)
    worker.submit(busy.wait)
    thinker = Thinker(worker, Random(0))
    hard, *cheap = (
        turns.ask(game(1, level=level), ANN.id, 0, Ask(1, 1, "3"))
        for level in ("hard", "easy", "normal")
    )

    hard = asyncio.create_task(thinker.run(hard))
    cheap = [await thinker.run(each) for each in cheap]
    await asyncio.sleep(0)
    waited = not hard.done()
    busy.set()

    assert waited
    assert [moves[-1] for moves in (*cheap, await hard)] == [End()] * 3


@pytest.mark.parametrize("leap", [8 * HOUR, -HOUR])
async def test_a_leap_of_the_wall_clock_neither_times_out_nor_stalls_anyone(server, leap):
    usual, shift = server.options.clock, [0]
    await server.restart(
        clock=usual._replace(unix=lambda: usual.unix() + shift[0]),
        timings=tuned(server.options.timings, computers_pause=1),
    )
    await server.deal(1)
    shift[0] += leap
    await server.ask(server.ann, "Cod 1 five")
    shift[0] += leap

    await server.wait(1.01)
    asks = server.table.public.asks
    await server.wait(118)

    assert (server.mover, server.table.public.asks) == (server.ann, asks)


async def test_a_sleep_that_the_steady_clock_counts_is_no_turn_time_either(server):
    usual, slept = server.options.clock, [0]
    await server.restart(clock=usual._replace(steady=lambda: usual.steady() + slept[0]))
    await server.deal()
    slept[0] = 8 * HOUR

    await server.wait(121)
    assert server.table.public.asks == []
    await server.wait(120)

    assert len(server.table.public.asks) == 1


async def open_a_last_turn(server):
    """Ann and three computers have played a quick game up to her last turn."""
    ann, opening = Person(server.ann.id, "Ann"), shuffle_and_deal(QUICK, 4, Random(0))
    place = {"guild_id": server.guild.id, "channel_id": server.channel.id, "host": ann.id}
    table = new_table(rules=QUICK)._replace(id=server.channel.id, players=(ann,), **place)
    table = lobby.dealt(table._replace(timings=server.options.timings.tables), opening, "salt")
    while (after := take_turn(table)).stage is Stage.PLAYING:
        table = after
    await server.as_the_bot(server.tables.open(table))
    return opening


async def test_code_opens_a_table_with_a_given_deal(server):
    opening = await open_a_last_turn(server)

    await server.play_out()

    assert (await server.record())["deck"] == " ".join(opening.deck)


async def test_a_delete_that_fails_is_tried_until_it_lands(tmp_path, caplog):
    url = sqlite_url(tmp_path / "a.db")
    async with Database(url, Shards(), timeouts=Timeouts(queue=0.01)) as database:
        saves = Saves(database, SaveTimings(retry_save=0.01))
        await saves.commit(save(1, "table"))
        with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            saves.submit(Save(1))
            await until(lambda: caplog.text.count("was not saved") > 1)

        async def gone():
            return await table_rows(database) == []

        assert await until(gone, 10)


async def test_moves_are_saved_while_a_regular_player_is_being_forgotten(tmp_path):
    async with Database(sqlite_url(tmp_path / "a.db"), Shards()) as database:
        await store(database, *(result({1: 1, 2: 2}) for _ in range(100)))
        forgetting, saved = asyncio.create_task(erasure.forget(database, 1)), 0

        while not forgetting.done():
            await Saves(database, SaveTimings()).commit(save(1, "a move"))
            saved += 1

        assert saved >= 5


def remembered(services):
    """Every number and string that the bot's own objects hold, however deep."""
    found, seen, waiting = set(), set(), [services]
    while waiting:
        thing = waiting.pop()
        holds_things = isinstance(thing, dict | set | list | tuple | MethodType | partial)
        if isinstance(thing, int | str):
            found.add(str(thing))
        elif id(thing) not in seen and (holds_things or type(thing).__module__.startswith("bot.")):
            seen.add(id(thing))
            waiting += [*gc.get_referents(thing), *(thing if isinstance(thing, dict) else ())]
    return " ".join(found)


@pytest.mark.parametrize("ending", ["played out", "left", "deleted"])
async def test_nothing_is_remembered_of_a_table_however_it_ends(server, ending):
    services, table_id = server.env.bot.services, str(server.channel.id)
    await open_a_last_turn(server)
    await server.play(server.ann)
    assert table_id in remembered(services)

    if ending == "played out":
        await server.play_out(server.tap_turn)
    elif ending == "left":
        await server.type(server.ann, "fish leave")
    else:
        await server.env.bot.http.delete_channel(server.channel.id)
    await server.wait(1)

    assert table_id not in remembered(services)
