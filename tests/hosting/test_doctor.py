import asyncio
import re
from pathlib import Path

import pytest

from bot.cli import main
from bot.config.settings import Shards
from bot.config.version import version
from bot.display.cards import FACES
from bot.language import languages
from bot.storage.database import Database
from tests.hosting.test_backups import ask, names
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import Bot, until


def findings(output):
    lines = (line.split(maxsplit=2) for line in output.splitlines()[1:])
    return {name: f"{verdict} {words}" for verdict, name, words in lines}


async def doctor(discord, folder, **settings):
    process = Bot(discord, folder, command="doctor", **settings)
    process.log_file.write_text("")
    return await (await process.spawn()).wait(), findings(process.log)


def verdicts(found):
    return " ".join(words.split()[0] for words in found.values())


async def test_beside_a_running_bot_it_finds_all_well_and_then_each_fault_of_the_portal(
    discord, address, tmp_path
):
    settings = {"DATABASE_URL": str(address)}
    async with Bot(discord, tmp_path, **settings) as bot, Stored(address.url) as stored:
        assert version() in bot.log.splitlines()[0]
        await until(lambda: discord.commands and len(discord.emojis.ids) == len(FACES))
        discord.application = {"integration_types_config": {"0": {}, "1": {}}}
        session = discord.sessions[0]

        status, found = await doctor(discord, tmp_path, **settings)

        assert (status, verdicts(found)) == (0, "ok ok ok ok ok ok ok ok ok"), found
        assert discord.sessions[0] is session
        assert await (await Crowd(discord, stored, 1).deal()).settled()

    discord.application = {
        "interactions_endpoint_url": "https://example.invalid",
        "bot_require_code_grant": True,
        "integration_types_config": {"0": {}},
    }
    registered = {command["name"]: command for command in discord.commands}
    registered["ask"]["options"] = []
    dropped = registered["fish"]["options"].pop()["name"]
    discord.emojis.ids.popitem()

    status, found = await doctor(discord, tmp_path)

    assert (status, verdicts(found)) == (1, "ok ok ok ok ok FAIL note FAIL FAIL"), found
    assert "tick User Install" in found["accounts"]
    assert f"{len(FACES) - 1} of the {len(FACES)} cards" in found["emojis"]
    assert len(discord.emojis.ids) == len(FACES) - 1, "it uploads nothing"
    for cure in (
        "Interactions Endpoint URL",
        "Code Grant",
    ):
        assert cure in found["install"]
    assert f": /ask, /fish {dropped}." in found["commands"]
    assert registered["ask"] in discord.commands, "it registers nothing"
    assert not [name for name in names() if not name.endswith(".log")]


async def test_a_new_application_passes_with_notes(discord, tmp_path):
    commands_only = {"oauth2_install_params": {"scopes": ["applications.commands"]}}
    commands_only["oauth2_install_params"]["permissions"] = "0"
    discord.application = {"integration_types_config": {"0": commands_only, "1": commands_only}}

    status, found = await doctor(discord, tmp_path)

    assert (status, verdicts(found)) == (0, "ok ok ok ok ok note ok note note"), found
    for words in ("oauth2/authorize?client_id=1&", "the scope bot", "Attach Files"):
        assert words in found["install"]


async def test_emojis_that_discord_will_not_list_are_not_blamed_on_the_network(discord, tmp_path):
    discord.emojis.refused = True

    _, found = await doctor(discord, tmp_path)

    assert found["emojis"].startswith("FAIL Discord refused to list them (HTTP 403")


def test_it_names_each_catalogue_that_cannot_be_read(tmp_path, monkeypatch, capsys):
    for name in ("de.po", "fr.po"):
        Path(name).write_bytes('msgid "Back"\nmsgstr "Zurück"'.encode("cp1252"))
    monkeypatch.setattr(languages, "__file__", str(tmp_path / "languages.py"))

    assert main(["doctor"]) == 1

    found = findings(capsys.readouterr().out)
    assert re.fullmatch(r"FAIL Cannot read .*de\.po.*fr\.po.*", found["languages"])
    assert found["database"].startswith("ok")


def test_with_no_token_it_checks_what_it_can_and_upgrades_nothing(release_1, capsys):
    before = Path(release_1.database).read_bytes()

    assert main(["doctor"]) == 1

    found = findings(capsys.readouterr().out)
    assert verdicts(found) == "ok ok ok ok FAIL -- -- -- --"
    assert "will be upgraded" in found["database"]
    assert "DISCORD_TOKEN is not set" in found["token"]
    assert (names(), Path(release_1.database).read_bytes()) == (["backstab-fish.db"], before)


@pytest.mark.parametrize(
    ("line", "check", "words"),
    [
        ("SHARD_COUNT=0", "settings", "SHARD_COUNT"),
        ("DATABASE_URL=sqlite:///no/fish.db", "database", "folder does not exist"),
        ("DATABASE_URL=sqlite:///.env", "database", "not a database"),
        ("BACKUP_DIR=.env/backups", "backups", "BACKUP_DIR"),
    ],
)
def test_a_fault_is_on_its_own_line(capsys, line, check, words):
    Path(".env").write_text(line)

    assert main(["doctor"]) == 1

    found = findings(capsys.readouterr().out)[check]
    assert (found.startswith("FAIL"), words in found) == (True, True)


async def test_a_missing_table_is_found(url, capsys):
    async with Database(url, Shards()):
        ask(url.database, "DROP TABLE steals")

    assert await asyncio.to_thread(main, ["doctor"]) == 1

    assert "`steals` is missing" in findings(capsys.readouterr().out)["database"]
