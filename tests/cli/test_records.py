"""`simulate`, `replay` and `hint`."""

import codecs
import hashlib
import json
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from bot.cli import main
from game.cards import held
from game.computer import LEVELS
from game.house import HouseRules
from game.moves import Ask, End
from game.record import Record
from game.rules import play, shuffle_and_deal
from game.tenures import SeatTenure, holder, holders_by_move

# Ann holds aces to sevens in spades, Ben in hearts, and so on. The first draw is an eight.
RECORD = {
    "format": 1,
    "players": ["Ann", "Ben", "Cy", "Zoë"],
    "rules": {"decks": 1, "jokers": False, "turn_order": "asked"},
    "dealer": 3,
    "deck": " ".join(HouseRules(decks=1).cards),
    "moves": ["ask 1 1 A", "end", "ask 2 2 7"],
    "unknown": {"keys": "are ignored"},
}
SUMMARY = {
    "finished": False,
    "scores": [0] * 4,
    "winners": [],
    "turn": 1,
    "pile": 23,
    "hand_sizes": [8, 7, 7, 7],
}


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, content=None):
        if content is not None:
            text = content if isinstance(content, str | bytes) else json.dumps(content)
            (tmp_path / "f").write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(command.split())
        return status, *capsys.readouterr()

    return run


def test_simulate_writes_records_that_replay_and_is_repeatable(cli, tmp_path):
    command = "simulate --players 5 --games 4 --seed 3 --jokers --out f"
    status, summary, progress = cli(command)
    first = (tmp_path / "f").read_text()

    assert (status, summary.startswith("4 games, 5 seats"), "4 of 4" in progress) == (0, True, True)
    assert (cli(command)[1], (tmp_path / "f").read_text()) == (summary, first)
    status, lines, _ = cli("replay --json f")
    assert (status, [sum(json.loads(line)["scores"]) for line in lines.splitlines()]) == (
        0,
        [27] * 4,
    )


def test_levels_rotate_through_the_seats_and_get_intervals(cli, tmp_path):
    summary = cli("simulate --levels hard,easy,easy,easy --decks 1 --games 4 --out f")[1]

    seats = [json.loads(line)["players"] for line in (tmp_path / "f").read_text().splitlines()]
    assert {name for row in seats for name in row if "Hard" in name} == {
        f"Hard {n}" for n in range(4)
    }
    shares = [float(line.split()[2].rstrip("%")) for line in summary.splitlines()[3:]]
    assert (sum(shares), summary.count("% to ")) == (pytest.approx(100), 2)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("simulate --players 3", "4 to 10"),
        ("simulate --players 8 --decks 1", "4 to 7"),
        ("simulate --games 0", "at least 1"),
        ("simulate --levels hard,wily", ", ".join(LEVELS)),
        ("simulate --levels mine,easy,easy,easy", "as in mine:player"),
        ("simulate --duplicate --games 10", "Play 12."),
        ("simulate --jobs 0", "at least 1"),
        ("simulate --levels hard,easy,easy,easy --players 5", "names 4 seats"),
        ("simulate --out no/such/f", "Cannot write"),
        ("replay missing", "Cannot read"),
        ("hint .", "Cannot read"),
    ],
)
def test_bad_arguments_get_a_plain_line(cli, command, words):
    status, _, complaint = cli(command)

    assert (status, words in complaint) == (1, True)


def test_replay_tells_the_game_in_words_with_its_shuffle_hash(cli):
    story = cli(
        "replay f", RECORD | {"salt": "ab" * 16, "players": ["Ann", "Ben", "Cy", "\x1b[2J"]}
    )[1]

    assert (
        "Ann asks Ben for 1 ace and gets it.\nBen asks Cy for 2 sevens and goes fishing." in story
    )
    assert hashlib.sha256(f"{'ab' * 16} {RECORD['deck']}".encode()).hexdigest() in story
    assert "\x1b" not in story


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("indent", "copies"), [(2, 1), (None, 1), (None, 3)])
def test_a_record_saved_on_windows_is_read(cli, encoding, indent, copies):
    text = f"{json.dumps(RECORD, indent=indent, ensure_ascii=False)} \n\n" * copies

    status, out, _ = cli("replay --json f", text.replace("\n", "\r\n").encode(encoding))

    assert (status, list(map(json.loads, out.splitlines()))) == (0, [SUMMARY] * copies)


@pytest.mark.parametrize(
    ("content", "words", "move"),
    [
        (RECORD | {"moves": ["ask 1 1 K"]}, "Ann holds no kings", 1),
        (RECORD | {"moves": ["ask 1 1 A", 7]}, "A move is", 2),
        (RECORD | {"format": 3}, "only format 1 and 2", None),
        (RECORD | {"moves": ["time"]}, '"format": 2', 1),
        (RECORD | {"format": 2, "moves": ["ask 1 1 A", "time"]}, "middle of Ann's turn", 2),
        (RECORD | {"dealer": True}, "whole number", None),
        (RECORD | {"deck": RECORD["deck"][3:]}, "lacks AS", None),
        (RECORD | {"rules": {"decks": 3}}, "1 or 2", None),
        ([RECORD], "JSON object", None),
        (json.dumps(RECORD, indent=2) * 2, "one to a line", None),
        (RECORD | {"dealer": 2.5}, "whole number", None),
        (RECORD | {"players": ["A" * 201, "B", "C", "D"]}, "at most 200 characters", None),
        ("", "empty", None),
        ("{“format”: 1}", "curly quotes", None),
        pytest.param("[" * 100_000, "nested at most 20", None, id="deep"),
        pytest.param(RECORD | {"pad": "x" * 2_000_000}, "at most 1,000,000", None, id="long"),
        pytest.param('{"format": %s}' % ("9" * 5000), "too long", None, id="number"),
        (json.dumps(RECORD, ensure_ascii=False).encode("cp1252"), "Save it as UTF-8", None),
    ],
)
def test_a_bad_record_is_named_for_what_is_wrong(cli, content, words, move):
    status, out, _ = cli("replay --json f", content)

    assert (status, words in json.loads(out)["error"], json.loads(out)["move"]) == (1, True, move)


def test_the_records_after_a_bad_line_are_still_read(cli):
    status, out, _ = cli("replay --json f", f'{{"format": \n{json.dumps(RECORD)}\n')

    assert (status, json.loads(out.splitlines()[1])) == (1, SUMMARY)


def test_the_case_of_a_letter_and_the_spelling_of_a_number_do_not_matter(cli):
    clean = RECORD | {"salt": "ab"}
    typed = {"deck": RECORD["deck"].lower(), "moves": ["Ask 1 1 a", "END", "ask 2  2 7"]}

    assert cli("replay f", clean | typed | {"dealer": 3.0}) == cli("replay f", clean)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_program_is_answered_record_by_record_on_standard_input(encoding):
    command = [sys.executable, "-m", "bot", "replay", "--json", "-"]
    line = json.dumps(RECORD, ensure_ascii=False) + "\r\n"
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        for text in codecs.iterencode([line, line], encoding):
            run.stdin.write(text)
            run.stdin.flush()
            assert json.loads(run.stdout.readline()) == SUMMARY
        run.stdin.close()

        assert (run.wait(), run.stdout.read()) == (0, b"")


def drawn_out_game(asks):
    """Two players pass a card to and fro, and one draws just before the fiftieth quiet turn."""
    state = shuffle_and_deal(HouseRules(), 4, Random(1))
    for _ in range(asks):
        other, mine = int(not state.turn), state.hands[state.turn]
        shared = [card[0] for card in mine if held(state.hands[other], card[0]) > 1]
        fishing = not shared or state.quiet_turns >= 48
        ask = Ask(other, 7, mine[0][0]) if fishing else Ask(other, 1, shared[0])
        state = play(play(state, ask), End())
    return Record(tuple("ABCD"), state).to_json()


def test_a_game_too_long_to_review_is_refused_but_still_replayed(cli):
    status, out, _ = cli("review f", drawn_out_game(601))

    assert (status, out) == (1, "Game 1 is too big: A review takes at most 600 asks.\n\n")
    assert cli("replay f")[0] == 0


def test_thousands_of_movers_are_replayed_but_not_reviewed(cli):
    movers = [{"seat": n % 4, "from": 1, "kind": "person", "name": f"P{n}"} for n in range(15_000)]

    status, story, _ = cli("replay f", RECORD | {"movers": movers})

    assert (status, "P14996 asks P14997 for 1 ace" in story) == (0, True)
    assert cli("review f")[:2] == (1, 'Game 1 is too big: A review takes at most 50 "movers".\n\n')


def test_the_story_names_the_holder_of_each_seat_in_whatever_order_movers_come():
    rng = Random(1)
    for _ in range(50):
        tenures = [SeatTenure(seat, 1, "first") for seat in range(4)]
        tenures += [SeatTenure(rng.randrange(4), rng.randrange(12), str(n)) for n in range(8)]
        rng.shuffle(tenures)

        assert list(islice(holders_by_move(tenures, 4), 12)) == [
            [holder(tenures, seat, move) for seat in range(4)] for move in range(1, 13)
        ]


@pytest.mark.parametrize("level", LEVELS)
def test_hint_gives_a_legal_move_for_each_unfinished_record(cli, tmp_path, level):
    cli("simulate --games 1 --out f")
    finished = json.loads((tmp_path / "f").read_text())
    unfinished = [finished | {"moves": finished["moves"][:cut]} for cut in (0, 41, 100)]
    file = "\n".join(map(json.dumps, [finished, *unfinished]))

    status, out, _ = cli(f"hint --level {level} --seed 2 f", file)

    assert (status, out) == cli(f"hint --level {level} --seed 2 f")[:2]
    for record, move in zip(unfinished, out.splitlines(), strict=True):
        assert cli("replay --json f", record | {"moves": [*record["moves"], move]})[0] == 0


@pytest.mark.parametrize("level", ["", "--level easy"])
def test_hint_json_has_a_line_for_every_record_with_a_legal_move_and_its_purpose(cli, level):
    waiting = RECORD | {"moves": RECORD["moves"][:2]}
    file = "\n".join(map(json.dumps, [waiting, RECORD | {"format": 2, "moves": ["time"]}, {}]))

    status, out, _ = cli(f"hint --json {level} f", file)

    given, finished, bad = map(json.loads, out.splitlines())
    assert (status, finished, "error" in bad) == (1, {"move": None, "purpose": None}, True)
    assert given["purpose"].endswith(".")
    assert cli("replay f", waiting | {"moves": [*waiting["moves"], given["move"]]})[0] == 0
