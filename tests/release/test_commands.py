"""The slash commands and the command line of release 1. More may be added. Never edit this."""

import json

import pytest

from tests.release import driver

SUBCOMMAND, STRING, USER = 1, 3, 6
TYPED = {"type": STRING, "autocomplete": True, "min_length": 1, "max_length": 200}
COMMANDS = {
    "ask": [{"name": "request", "required": True} | TYPED],
    "hand": [],
    "keep": [],
    "lay": [{"name": "rank", "required": False} | TYPED],
    "fish deal": [],
    "fish forget": [],
    "fish join": [],
    "fish kick": [{"name": "player", "required": True} | TYPED],
    "fish leaderboard": [
        {"name": "period", "required": False, "type": STRING, "choices": {"all", "month", "week"}}
    ],
    "fish leave": [],
    "fish pause": [],
    "fish record": [],
    "fish resume": [],
    "fish rules": [],
    "fish settings": [],
    "fish setup": [],
    "fish skip": [],
    "fish start": [],
    "fish stats": [{"name": "player", "required": False, "type": USER}],
    "fish stop": [],
    "fish table": [],
}


def named(name, entries):
    return {each["name"]: each for each in entries}[name]


@pytest.mark.asyncio(loop_scope="module")
@pytest.mark.parametrize("path", COMMANDS)
async def test_a_slash_command_is_still_there_and_needs_nothing_new(server, path):
    top, _, sub = path.partition(" ")
    command = named(top, await server.commands())
    assert command["type"] == 1
    assert {0, 1} <= set(command["contexts"])
    assert 0 in command["integration_types"]
    assert command.get("default_member_permissions") is None
    assert not command.get("nsfw")
    if sub:
        command = named(sub, command["options"])
        assert command["type"] == SUBCOMMAND

    released, options = COMMANDS[path], command.get("options", [])
    assert len(options) >= len(released)
    for was, now in zip(released, options, strict=False):
        for key in ("name", "type", "min_length", "max_length"):
            assert now.get(key) == was.get(key)
        for key in ("required", "autocomplete"):
            assert now.get(key, False) == was.get(key, False)
        choices = {choice["value"] for choice in now.get("choices", [])}
        assert choices >= was["choices"] if "choices" in was else not choices
    for added in options[len(released) :]:
        assert added["type"] >= STRING, "a command that has subcommands cannot itself be run"
        assert not added.get("required")


@pytest.mark.parametrize(
    ("subcommand", "flags"),
    [("run", []), ("demo", ["--port", "--no-browser"]), ("backup", [])],
)
def test_the_subcommands_for_hosting_are_still_there(capsys, subcommand, flags):
    assert driver.command_line(subcommand, "--help") == 0

    assert set(flags) <= set(capsys.readouterr().out.split())


def test_simulate_replay_and_hint_take_their_flags(capsys, tmp_path):
    file = tmp_path / "games.jsonl"
    flags = "--players 5 --games 2 --seed 3 --decks 1 --jokers --turn-order clockwise"
    levels = ("--levels", "easy,normal,hard,easy,easy")

    assert driver.command_line("simulate", *flags.split(), *levels, "--out", file) == 0

    record, _ = map(json.loads, file.read_text("utf-8").splitlines())
    assert (record["format"], len(record["players"])) == (1, 5)
    assert record["rules"] == {"decks": 1, "jokers": True, "turn_order": "clockwise"}

    file.write_text(json.dumps(record | {"moves": []}), "utf-8")
    capsys.readouterr()
    assert driver.command_line("replay", "--json", file) == 0
    position = json.loads(capsys.readouterr().out)
    assert (position["finished"], position["pile"], position["hand_sizes"]) == (False, 21, [7] * 5)

    assert driver.command_line("hint", "--level", "hard", "--seed", "1", file) == 0
    assert capsys.readouterr().out.split()[0] in ("ask", "lay")
