"""The process that computers think in."""

import os
import subprocess
import sys
from random import Random

import psutil
import pytest

from bot.config.timings import TableTimings
from bot.running import thinking_process as module
from bot.running.thinking_process import ThinkingProcess
from bot.standings.results import result_of
from bot.tables import solo
from bot.tables.players import Person
from game.analysis.game_review import review_game
from game.analysis.judge import advise
from game.computer import choose_move
from game.house import HouseRules
from game.record import replay
from game.rules import shuffle_and_deal
from game.view import seat_view
from tests.support.tables import play_out
from tests.wire.process import ROOT, until

STATE = shuffle_and_deal(HouseRules(), 4, Random(0))
VIEW = seat_view(STATE, STATE.turn)


@pytest.fixture
def worker():
    with ThinkingProcess() as worker:
        yield worker


def modules_of(worker):
    return worker.submit(eval, "list(__import__('sys').modules)").result()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_thinks_elsewhere_as_it_would_here(worker):
    move = worker.submit(choose_move, VIEW, "hard", Random(1))

    assert move.result() == choose_move(VIEW, "hard", Random(1))
    assert worker.submit(advise, VIEW).result() == advise(VIEW)
    assert worker.submit(os.getpid).result() != os.getpid()


def test_it_reviews_a_game_and_finds_a_par_as_it_would_here(worker):
    table = solo.daily(solo.blank(1, 1, Person(1, "Ann"), TableTimings()), "2027-01-02", "seed")
    result = result_of(play_out(table))
    game = replay(result.record), result.sitters[1].movers

    assert worker.submit(review_game, *game).result() == review_game(*game)
    assert worker.submit(solo.par, table).result() == solo.par(table)
    loaded = set(modules_of(worker))
    assert {"game.analysis.game_review", "bot.tables.solo"} <= loaded and "sqlalchemy" not in loaded


def test_it_starts_with_the_first_job_and_ends_with_the_bot():
    before = set(psutil.Process().children())
    with ThinkingProcess() as worker:
        assert set(psutil.Process().children()) <= before
        process = psutil.Process(worker.submit(os.getpid).result())

    assert has_ended(process)


def test_it_loads_the_game_and_none_of_the_libraries(worker):
    worker.submit(advise, VIEW).result()

    loaded = modules_of(worker)

    assert "game.analysis.judge" in loaded
    assert not {"discord", "sqlalchemy", "PIL", "asyncio"} & set(loaded)


def test_killing_it_loses_no_job_and_another_takes_over(worker):
    first = worker.submit(os.getpid).result()
    psutil.Process(first).kill()

    assert worker.submit(abs, -1).result() == 1
    assert worker.submit(os.getpid).result() not in (first, os.getpid())


@pytest.mark.parametrize("size", [1, 1 << 20], ids=["while answering", "while reading the job"])
def test_one_that_stops_answering_loses_no_job_and_is_replaced(worker, caplog, size):
    first = psutil.Process(worker.submit(os.getpid).result())
    first.suspend()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_SECONDS_A_JOB", 0.1)
        assert worker.submit(len, "x" * size).result(30) == size

    assert has_ended(first)
    assert "was lost" in caplog.text
    assert worker.submit(os.getpid).result() not in (first.pid, os.getpid())


def test_where_it_cannot_start_a_thread_does_the_work(worker, monkeypatch, caplog, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))

    assert [worker.submit(abs, -n).result() for n in range(9)] == list(range(9))
    assert "was lost" in caplog.text
    monkeypatch.undo()
    assert worker.submit(os.getpid).result() != os.getpid()


def test_a_job_that_fails_raises_its_own_error(worker):
    first = worker.submit(os.getpid).result()

    assert isinstance(worker.submit(int, "fish").exception(), ValueError)
    assert worker.submit(os.getpid).result() == first


async def test_it_does_not_outlive_a_parent_that_is_killed():
    child = orphaned_worker()

    await until(lambda: has_ended(child))


def orphaned_worker():
    script = (
        "import os; from bot.running.thinking_process import ThinkingProcess; "
        "worker = ThinkingProcess(); "
        "print(worker.submit(os.getpid).result(), flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    return child
