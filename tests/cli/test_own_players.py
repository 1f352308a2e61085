"""`simulate` with players that a programmer wrote."""

import json
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from textwrap import dedent

import psutil
import pytest

import game
from bot.cli import main

COMMAND = str(Path(sys.executable).with_name("backstab-fish"))
OTHERS = "normal,normal,normal"
TIDY = """
import game

def tidy(view, pick):
    legal = game.legal_moves(view)
    if legal.lays or legal.may_end:
        return legal[-1 - bool(legal.lays and legal.may_end)]
    return game.Ask(pick(legal.targets), 1, pick(legal.ranks))

def player(view, rng):
    return tidy(view, rng.choice)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(source="", name="mine.py"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(TIDY + dedent(source))


@pytest.fixture
def simulate(capfd):
    def run(levels, options="--games 1 --jobs 1"):
        status = main(["simulate", "--decks", "1", "--levels", levels, *options.split()])
        return status, *capfd.readouterr()

    return run


def records(file="out"):
    return [game.replay(json.loads(line)) for line in Path(file).read_text().splitlines()]


def test_the_records_are_the_same_on_any_number_of_cores_whatever_a_player_leans_on(simulate):
    write("""
        import random
        start, calls = random.randrange(99), 0

        def untidy(view, rng):
            global calls
            calls += 1
            def pick(choices):
                names = list({str(each) for each in choices})
                name = names[(start + calls + random.randrange(99)) % len(names)]
                return next(each for each in choices if str(each) == name)
            return tidy(view, pick)
    """)

    for jobs in (1, 3):
        assert simulate(f"mine:untidy,{OTHERS}", f"--games 4 --jobs {jobs} --out {jobs}")[0] == 0

    assert records("1") == records("3")
    assert len({record.state.deck for record in records("1")}) == 4


def test_two_seats_of_one_player_share_no_memory(simulate):
    write("""
        seats = set()

        def alone(view, rng):
            seats.add(view.seat)
            assert len(seats) == 1
            return player(view, rng)
    """)

    assert simulate("mine:alone,mine:alone,easy,easy", "--games 2 --jobs 1")[0] == 0


def test_a_player_can_meet_three_different_levels_at_one_table(capfd):
    write()

    assert main(["simulate", "--levels", "mine:player,normal,sharp,hard", "--games", "2"]) == 0

    named = {line.split()[0] for line in capfd.readouterr().out.splitlines() if "%" in line}
    assert named >= {"mine:player", "normal", "sharp", "hard"}


def test_editing_the_file_does_not_change_a_run_that_is_under_way(simulate):
    write("""
        with open(__file__, "w") as file:
            file.write("half typed (")
    """)

    assert simulate(f"mine:player,{OTHERS}", "--games 2 --jobs 1")[0] == 0


def test_the_json_summary_stays_json_when_a_player_prints(simulate):
    write("""
        import os
        print("loading")

        def chatty(view, rng):
            os.write(1, b"thinking")
            return str(player(view, rng)).swapcase()
    """)

    status, out, err = simulate(f"mine:chatty,{OTHERS}", "--games 8 --duplicate --json --out out")

    summary = json.loads(out)
    assert (status, "loading" in err, "thinking" in err) == (0, True, True)
    assert (summary["games"], summary["deals"]) == (8, 2)
    assert [(row["name"], row["seats"]) for row in summary["players"]] == [
        ("mine:chatty", 1),
        ("normal", 3),
    ]
    won = [
        record.players[seat].startswith("mine") / len(winners)
        for record in records()
        for winners in [game.public_view(record.state).winners]
        for seat in winners
    ]
    assert summary["players"][0]["share"] == pytest.approx(sum(won) / 8)


def test_a_player_is_found_by_any_name_and_hides_nothing_of_pythons(simulate, monkeypatch):
    for name in ("bot.py", "random.py", "game.py", "old/Second.py", "old/helper.py"):
        write("import random\nrandom.Random()", name)
    write("from helper import player", "old/Second.py")
    write(name="installed/strong.py")
    monkeypatch.syspath_prepend("installed")
    write("""
        import dataclasses

        @dataclasses.dataclass
        class Player:
            calls: "int" = 0
            def __call__(self, view, rng):
                return player(view, rng)

        instance = Player()
    """)
    names = "bot:player,random:player,game:player,old/Second.py:player,strong:player, mine:instance"

    status, out, err = simulate(names)

    assert (status, err) == (0, "1 of 1 games\n")
    assert [line.split()[0] for line in out.splitlines()[3:]] == names.replace(" ", "").split(",")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 'time'", "Only the table can call time"),
        ("return 1 / 0", "ZeroDivisionError"),
        ("sys.exit(0)", "SystemExit: 0"),
    ],
)
def test_a_failing_player_is_named_with_the_seed_the_position_and_the_cause(simulate, body, cause):
    write(f"import sys\ndef bad(view, rng):\n    {body}")

    status, out, err = simulate("easy,easy,mine:bad,easy", "--seed 7 --json")

    position = game.replay(json.loads(err.splitlines()[-1])).state
    where = f"in game 1 of seed 7, at move {len(position.moves) + 1}, in seat 2, holding "
    assert (status, out, position.turn) == (1, "", 2)
    assert err.startswith(f"mine:bad failed {where}")
    assert cause in err
    assert "match_processes.py" not in err


def test_a_player_that_kills_its_process_is_named_and_earlier_games_are_kept(simulate):
    write("""
        import os

        def bad(view, rng):
            return os._exit(3) if view.seat == 2 else player(view, rng)
    """)

    status, _, err = simulate("mine:bad,mine:player,easy,easy", "--games 9 --jobs 2 --out out")

    assert (status, len(records())) == (1, 2)
    assert "mine:bad failed in game 3 of seed 0, at move" in err
    assert err.endswith("Its process ended with status 3.\n")


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("mine:player", "def broken(", "SyntaxError"),
        ("mine:player", "import absent", "No module named 'absent'"),
        ("mine:player", "raise SystemExit", "SystemExit"),
        ("mine:Player", "", "mine.py has no function 'Player'"),
        ("yours:player", "", "yours.py, and no installed module 'yours'"),
    ],
)
def test_a_player_that_cannot_be_loaded_is_named_and_spoils_no_file(simulate, name, source, cause):
    write(source)
    Path("out").write_text("yesterday's games")

    status, _, err = simulate(f"{name},{OTHERS}", "--jobs 1 --out out")

    assert (status, Path("out").read_text()) == (1, "yesterday's games")
    assert err.startswith(f"{name} could not be loaded")
    assert cause in err


posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals or a terminal")


def start(options, **streams):
    return subprocess.Popen([COMMAND, "simulate", *options.split()], **streams)


@posix
def test_ctrl_c_ends_a_player_that_hangs_and_names_it():
    write("""
        import time

        def stuck(view, rng):
            print("stuck")
            time.sleep(999)
    """)
    options = f"--jobs 1 --levels mine:stuck,{OTHERS}"
    # A shell's background job would otherwise ignore the signal.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start(options, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heeding) as run:
        assert run.stderr.readline() == b"stuck\n"
        (worker,) = psutil.Process(run.pid).children()

        os.killpg(run.pid, signal.SIGINT)

        assert (run.wait(), worker.is_running()) == (130, False)
        told = run.stderr.read().decode()
        assert told.startswith("Interrupted while mine:stuck was thinking in game 1 of seed 0")


def test_records_go_down_a_pipe_until_it_is_closed():
    with start("--games 9999 --out -", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert game.replay(json.loads(run.stdout.readline())).state.finish

        run.stdout.close()

        assert (run.wait(), run.stderr.read()) == (1, b"")


@posix
def test_a_terminal_is_shown_progress_on_one_line():
    screen, terminal = os.openpty()

    start("--games 2 --decks 1", stdout=subprocess.DEVNULL, stderr=terminal).wait()

    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        assert shown.read(999).split(b"\r") == [b"1 of 2 games", b"2 of 2 games", b" " * 12, b""]
