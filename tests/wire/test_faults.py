"""Discord failing, and the database failing."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager

import pytest

from bot.config.timings import Backoff
from tests.wire.clients import serving
from tests.wire.crowd import Crowd
from tests.wire.process import until

resource = pytest.importorskip("resource", reason="needs a Unix")

IMPATIENT = {
    "request_timeout": 1,
    "retry_outage": Backoff(0.5, 0.5),
    "retry_refusal": Backoff(0.5, 0.5),
}
FAULTS = [(429, 0), (500, 0), (503, 0), (404, 10062), (403, 50013), "silence"]


async def test_a_table_recovers_from_each_fault_and_the_others_never_notice(discord, stored, url):
    async with serving(discord, url, **IMPATIENT):
        healthy, *ailing = [await Crowd(discord, stored, n, people=2).deal() for n in range(1, 8)]
        for crowd in ailing:
            await crowd.settled()
        failed = {crowd.channel: 0 for crowd in ailing}

        def fault(channel):
            if channel not in failed:
                return None
            failed[channel] += 1
            # An interaction is unknown only once. After that, its news goes to the channel.
            return (
                FAULTS[channel - 2]
                if FAULTS[channel - 2] != (404, 10062) or failed[channel] == 1
                else None
            )

        discord.fault = fault
        for crowd in ailing:
            await crowd.move()
        await healthy.play(10)
        await until(lambda: min(failed.values()) >= 2)
        discord.fault = lambda channel: None

        for crowd in (healthy, *ailing):
            await crowd.play(3)
            await crowd.settled()
            assert len((await crowd.check()).asks) >= 2


@contextmanager
def locked(bot, file):
    with closing(sqlite3.connect(file, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(bot, file):
    """No file of the bot's may grow past a page, which is too little for a journal."""
    limit = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (4096, limit[1]))
    yield
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limit)


@contextmanager
def read_only(bot, file):
    """Permissions do not bind an open file, but SQLite obeys the write version in the header."""

    def set_write_version(version):
        # It reads the header again only once the change counter, at byte 24, has moved.
        script = f"import os; f = os.open({file!r}, os.O_RDWR)\n"
        script += f"for at in 18, 24: os.pwrite(f, bytes([{version}]), at)"
        subprocess.run([sys.executable, "-c", script], check=True)

    set_write_version(3)
    yield
    set_write_version(1)


@pytest.mark.skipif(sys.platform != "linux", reason="a full disk is made with Linux's prlimit")
async def test_a_failing_database_refuses_the_move_and_play_resumes(process, discord, stored, url):
    crowd = await Crowd(discord, stored, 1).deal()
    for trouble, complaint in ((full, "I/O error"), (read_only, "readonly"), (locked, "locked")):
        before = await crowd.settled()
        with trouble(process, url.database):
            move = await crowd.move()
            hand = await crowd.type(before.person_to_move.id, "hand")
            shown, refusal = await hand.answer(), await move.answer()

        assert (refusal.private, "no move was made" in refusal.content) == (True, True)
        assert complaint in process.log
        assert trouble is not locked or shown.at < refusal.at, "a hand view waited for the write"
        again = await (await crowd.type(before.person_to_move.id, "hand")).answer()
        assert again.content.split("<t:")[0] == shown.content.split("<t:")[0]
        assert (await crowd.table()).state == before.state
        await crowd.play(2)
        assert (await crowd.settled()).moves > before.moves
        await crowd.check()


async def test_a_slow_move_is_acknowledged_in_time_and_its_answer_stays_private(
    bot, discord, stored, url
):
    crowd = await Crowd(discord, stored, 1).deal()
    await crowd.settled()

    with ExitStack() as stack:
        # In a thread, since the bot shares this event loop and may have a commit to finish.
        await asyncio.to_thread(stack.enter_context, locked(bot, url.database))
        move = await crowd.move()
        await until(lambda: move.took)
    assert move.awaits_an_edit
    answer = await move.answer()

    assert (answer.private, "Your hand" in answer.content) == (True, True)
    await crowd.settled()
    await crowd.check()
