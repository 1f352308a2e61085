"""`review`."""

import json

import pytest

from bot.cli import main
from game.house import HouseRules

# Everyone is dealt aces to sevens. Ann shows three aces, and Di passes them over at move 9.
RECORD = {
    "format": 1,
    "players": ["Ann", "Ben", "Cy", "Di"],
    "rules": {"decks": 1},
    "dealer": 3,
    "deck": " ".join(HouseRules(decks=1).cards),
    "moves": [
        move
        for ask in ("1 1 A", "0 1 2", "2 1 A", "3 1 3", "1 2 7")
        for move in (f"ask {ask}", "end")
    ],
}


@pytest.fixture
def review(capsys, tmp_path):
    def run(*records, options=()):
        (tmp_path / "f").write_text("\n".join(map(json.dumps, records)))
        return main(["review", *options, str(tmp_path / "f")]), capsys.readouterr().out

    return run


def test_json_has_an_entry_for_every_ask_and_a_line_for_an_illegal_record(review):
    status, out = review(RECORD, RECORD | {"moves": ["end"]}, options=["--json"])
    legal, illegal = map(json.loads, out.splitlines())

    assert [(each["move"], each["seat"], each["sure_set"]) for each in legal["asks"]] == [
        (1, 0, None),
        (3, 1, None),
        (5, 0, None),
        (7, 2, None),
        (9, 3, "ask 0 3 A"),
    ]
    assert 0 < legal["asks"][0]["chance"] < 1
    assert (status, illegal["move"]) == (1, 1)


def test_words_give_the_better_ask_and_its_proof(review):
    status, out = review(RECORD)

    assert status == 0
    assert "Di\n  Sure sets: took 0, missed 1.\n  Luck: 0 hits in 1 ask," in out
    assert (
        "  Move 9, holding A 2 4 5 6 7: asked Ben for 2 sevens, a miss.\n"
        "    Asking Ann for 3 aces was sure to complete a set.\n"
        "    Going by moves 1 and 5, Ann held at least 3 aces.\n"
    ) in out


def test_each_person_is_reviewed_under_a_safe_name_and_no_computer_is(review):
    movers = [{"seat": seat, "from": 1, "kind": "computer", "name": "Bot"} for seat in range(4)]
    movers.append({"seat": 3, "from": 9, "kind": "person", "name": "Eve\x1b[2J"})

    out = review(RECORD | {"movers": movers})[1]

    assert [line for line in out.splitlines() if line[:1].strip()] == ["Game 1", "Eve?[2J"]


def test_a_missing_file_is_reported(capsys, tmp_path):
    assert main(["review", str(tmp_path / "none")]) == 1
    assert "Cannot read" in capsys.readouterr().err
