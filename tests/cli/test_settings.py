"""Settings, and the refusals that come before any word with Discord."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.config.errors import BadSettings
from bot.config.settings import NAMES, Shards, read_settings


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    # Should a refusal ever fail to come, the bot must still not call out.
    monkeypatch.setattr("discord.http.Route.BASE", "refused:")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("token", ["a.b", '"a.b"', " ' a.b ' ", "“a.b”", "Bot a.b", "a.b\u00a0"])
def test_a_dotenv_saved_on_windows_works(tmp_path, encoding, token):
    text = (
        f"DISCORD_TOKEN ={token}\r\n SHARD_COUNT= 4 \r\nSHARD_IDS=1, 3\r\nDATABASE_URL=\r\nOTHER=1"
    )
    Path(".env").write_bytes(text.encode(encoding))

    settings = read_settings()

    assert (settings.token, settings.shards) == ("a.b", Shards(4, (1, 3)))
    assert settings.database.database == str(tmp_path / "backstab-fish.db")
    assert "a.b" not in repr(settings)


def test_the_example_lists_every_setting_and_the_environment_wins(monkeypatch):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    Path(".env").write_text(example)
    monkeypatch.setenv("DISCORD_TOKEN", "a.b")

    settings = read_settings()

    assert (settings.token, settings.shards) == ("a.b", Shards())
    assert all(f"{name.upper()}=" in example for name in NAMES)


@pytest.mark.parametrize(
    ("dotenv", "words"),
    [
        ("DISCORD_TOKEN=", "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN='top secret'", "Copy it again"),
        ("SHARD_COUNT=many", "SHARD_COUNT must be"),
        ("SHARD_IDS=1", "SHARD_IDS must be"),
        ("DATABASE_URL=mysql://me:secret@host/db", "must look like"),
        ("DATABASE_URL=sqlite:///:memory:", "must name a file"),
        ("DATABASE_URL=sqlite:///no/such/fish.db", "folder does not exist"),
        ("DATABASE_URL=sqlite:///.", "is a folder"),
        ("DATABASE_URL=sqlite:///.env", "not a database"),
        ("DATABASE_URL=postgresql://me:secret@127.0.0.1/db?schema=fish", "the option schema"),
        ('DATABASE_URL="postgresql://me:secret@db/fish', "the line for DATABASE_URL"),
        ("DATABASE_URL: sqlite:///fish.db", "the line for DATABASE_URL"),
        ("set BACKUP_DIR=copies", "the line for BACKUP_DIR"),
        ("BACKUP_KEEP=0", "BACKUP_KEEP must be"),
        ("BACKUP_EVERY_HOURS=nan", "BACKUP_EVERY_HOURS must be"),
        ("HEALTH_PORT=70000", "HEALTH_PORT must be"),
        ("HTTPS_PROXY=socks5://me:secret@127.0.0.1:1", "HTTPS_PROXY must look like"),
        ("HTTPS_PROXY=http://me:secret/x@127.0.0.1:1", "HTTPS_PROXY must look like"),
        ("# \xe9", "Save it as UTF-8"),
    ],
)
def test_run_explains_what_is_wrong_in_a_few_lines(capsys, dotenv, words):
    Path(".env").write_bytes(f"DISCORD_TOKEN=secret\n{dotenv}\n".encode("latin-1"))

    assert main(["run"]) == 1

    complaint = capsys.readouterr().err
    assert words in complaint
    assert "secret" not in complaint
    assert len(complaint.splitlines()) <= 3


@pytest.mark.parametrize("nothing", ["", " ", '""'])
def test_an_empty_variable_hides_nothing(monkeypatch, nothing):
    Path(".env").write_text("DISCORD_TOKEN=a.b\nSHARD_COUNT=2")
    monkeypatch.setenv("DISCORD_TOKEN", nothing)
    monkeypatch.setenv("SHARD_COUNT", nothing)

    assert (read_settings().token, read_settings().shard_count) == ("a.b", 2)


@pytest.mark.parametrize(
    ("line", "named"), [("DISCORD_TOKEN=secret", True), ("DISCORD_TOKEN=", False)]
)
def test_a_token_in_the_example_is_pointed_out(capsys, line, named):
    Path(".env.example").write_text(line)

    assert main(["run"]) == 1

    complaint = capsys.readouterr().err
    assert (".env.example" in complaint, "secret" in complaint) == (named, False)


def test_a_health_port_that_is_taken_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        Path(".env").write_text(f"DISCORD_TOKEN=a.b\nHEALTH_PORT={taken.getsockname()[1]}")

        assert main(["run"]) == 1

    assert "Choose another HEALTH_PORT" in capsys.readouterr().err


def test_backup_never_invents_a_database_or_overwrites_a_file(capsys):
    assert main(["backup", "copy.db"]) == 1
    assert "no database" in capsys.readouterr().err
    with closing(sqlite3.connect("backstab-fish.db")) as database:
        database.execute("CREATE TABLE fish (name)")

    assert [main(["backup", "copy.db"]) for _ in range(2)] == [0, 1]

    assert "already exists" in capsys.readouterr().err
    assert sorted(path.name for path in Path().iterdir()) == ["backstab-fish.db", "copy.db"]


def test_a_comment_that_docker_leaves_in_a_value_is_not_part_of_it(tmp_path, monkeypatch):
    for name, value in {
        "DISCORD_TOKEN": "a.b # from the portal",
        "DATABASE_URL": '"sqlite:///fish.db"  # live data',
        "BACKUP_DIR": "'copies #1' # it's a second disk",
        "SHARD_COUNT": "4\t# for now",
        "HEALTH_PORT": "# none yet",
        "HTTPS_PROXY": "http://me:a#b@proxy",
    }.items():
        monkeypatch.setenv(name, value)

    settings = read_settings()

    assert (settings.token, settings.shard_count, settings.health_port) == ("a.b", 4, None)
    assert settings.database.database == str(tmp_path / "fish.db")
    assert settings.backups.folder == tmp_path / "copies #1"
    assert settings.https_proxy == "http://me:a#b@proxy"


@pytest.mark.parametrize("name", ["fish.db # live data", "fish.db#live", "fish.db # was a/b.db"])
def test_a_comment_names_no_new_database_but_an_existing_one_still_opens(monkeypatch, name):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{name}")
    with pytest.raises(BadSettings, match="comment"):
        _ = read_settings().database

    Path(name).parent.mkdir(exist_ok=True)
    Path(name).touch()

    assert read_settings().database.database == str(Path(name).resolve())


@pytest.mark.parametrize("written", ["${PORT}", "$PORT"])
def test_the_health_port_can_be_the_platforms(monkeypatch, written):
    monkeypatch.setenv("PORT", "8000")
    assert read_settings().health_port is None

    monkeypatch.setenv("HEALTH_PORT", written)

    assert read_settings().health_port == 8000


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        *(("backup_before_upgrade", no, False) for no in ("False", "no", "OFF", "0", "n")),
        ("backup_before_upgrade", "Yes", True),
        ("backup_every_hours", ".5", 0.5),
        ("backup_keep", "3.0", 3),
        ("health_port", "08080", 8080),
    ],
)
def test_numbers_and_switches_are_read_however_they_are_written(name, written, value):
    Path(".env").write_text(f"{name.upper()}={written}")

    assert getattr(read_settings(), name) == value


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("BACKUP_DIR=~fish-backups", "BACKUP_DIR starts with ~, but there is no such home folder"),
        ("DATABASE_URL=sqlite:///~fish.db", "DATABASE_URL starts with ~, but there is no such"),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses at any user's home folder")
def test_a_home_folder_that_does_not_exist_is_named(line, fix, capsys):
    Path(".env").write_text(f"DISCORD_TOKEN=a.b\n{line}")

    assert main(["run"]) == 1
    assert fix in capsys.readouterr().err


@pytest.mark.parametrize("line", ["BACKUP_DIR=é", "DATABASE_URL=sqlite:///é.db"])
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has file names in ASCII")
def test_a_path_that_an_ascii_locale_cannot_hold_is_named(line):
    Path(".env").write_text(line, encoding="utf-8")
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = os.environ | ascii_locale | {"PYTHONPATH": str(Path(__file__).parents[2])}

    command = [sys.executable, "-m", "bot", "doctor"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (1, "")
    assert f"{line.partition('=')[0]} has a letter that needs LANG=C.UTF-8" in done.stdout
