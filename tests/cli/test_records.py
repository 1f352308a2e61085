"""`simulate`, `replay` and `hint`."""

import hashlib
import json

import pytest

from bot.cli import main
from game.house import HouseRules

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
        ("simulate --levels hard,wily", "easy, normal, hard"),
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


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_hint_gives_a_legal_move_for_each_unfinished_record(cli, tmp_path, level):
    cli("simulate --games 1 --out f")
    finished = json.loads((tmp_path / "f").read_text())
    unfinished = [finished | {"moves": finished["moves"][:cut]} for cut in (0, 41, 100)]
    file = "\n".join(map(json.dumps, [finished, *unfinished]))

    status, out, _ = cli(f"hint --level {level} --seed 2 f", file)

    assert (status, out) == cli(f"hint --level {level} --seed 2 f")[:2]
    for record, move in zip(unfinished, out.splitlines(), strict=True):
        assert cli("replay --json f", record | {"moves": [*record["moves"], move]})[0] == 0
