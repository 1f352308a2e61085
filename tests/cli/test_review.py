"""`review`."""

import json

import pytest

from bot.cli import main
from bot.cli.review import hint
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
    assert "%, with 1 mistake in 1 ask.\n  Sure sets: made 0, missed 1.\n" in out
    assert (
        "  Mistake: move 9, holding A 2 4 5 6 7, asked Ben for 2 sevens, a miss.\n"
        "    You missed a sure set: Ann had shown 3 aces.\n"
        "    Better: ask Ann for 3 aces.\n"
    ) in out


def test_json_says_which_asks_were_mistakes_and_why(review):
    asks = json.loads(review(RECORD, options=["--json"])[1])["asks"]

    assert asks[3]["mistake"] is None
    assert asks[4]["mistake"] == {
        "better": "ask 0 3 A",
        "why": "You missed a sure set: Ann had shown 3 aces.",
    }


@pytest.fixture
def hints(capsys, tmp_path):
    def run(*games, level=None):
        lines = (json.dumps(RECORD | {"moves": moves}) for moves in games)
        (tmp_path / "f").write_text("\n".join(lines))
        status = hint(tmp_path / "f", level, 0, as_json=True)
        return status, list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


def test_a_json_hint_has_a_line_for_every_record(hints):
    before = RECORD["moves"][:8]
    status, lines = hints(before, [*before, "ask 0 3 A"], RECORD["moves"][:1], ["end"])

    assert [line["move"] for line in lines] == ["ask 0 3 A", "end", "end", 1]
    assert lines[0]["purpose"] == "Ann has shown 3 aces, so this completes a set."
    assert lines[1]["purpose"].startswith("Nobody can snatch your aces")
    assert lines[2]["purpose"] == "You have no ask left to make this turn."
    assert status == 1 and "error" in lines[3]


def test_a_json_hint_explains_the_move_of_the_level_asked_for(hints):
    [line] = hints([*RECORD["moves"][:8], "ask 0 3 A"], level="normal")[1]

    assert line == {
        "move": "lay A",
        "purpose": "Laying four aces scores a point that nobody can take away.",
    }


def test_each_person_is_reviewed_under_a_safe_name_and_no_computer_is(review):
    movers = [{"seat": seat, "from": 1, "kind": "computer", "name": "Bot"} for seat in range(4)]
    movers.append({"seat": 3, "from": 9, "kind": "person", "name": "Eve\x1b[2J"})

    out = review(RECORD | {"movers": movers})[1]

    assert [line for line in out.splitlines() if line[:1].strip()] == ["Game 1", "Eve?[2J"]


def test_a_missing_file_is_reported(capsys, tmp_path):
    assert main(["review", str(tmp_path / "none")]) == 1
    assert "Cannot read" in capsys.readouterr().err
