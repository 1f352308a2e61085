"""Settings, read once from the environment or `.env`. `.env.example` explains each."""

import json
import os
import re
from collections.abc import Callable, Mapping
from configparser import ConfigParser
from dataclasses import dataclass, field, fields
from io import StringIO
from math import inf, isfinite
from os.path import expandvars
from pathlib import Path
from typing import Any

from dotenv import dotenv_values, set_key
from dotenv.parser import parse_stream
from msgspec import convert
from sqlalchemy import URL

from bot.config.addresses import database_url, full_path, is_sqlite
from bot.config.errors import BadSettings
from bot.config.timings import HOUR
from bot.config.upkeep import Backups

_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"
# As in .env: a comment starts at a # that follows a space and is outside the value's quotes.
_COMMENT = re.compile(r"""\A(\s*(?:"[^"]*"|'[^']*')?.*?)(?<!\S)#.*""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Shards:
    """The part of Discord that this process serves."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def serve(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids

    @property
    def no_server(self) -> int:
        """The server id to store for a game in a DM, or in a server that the bot is not in.

        Any shard may hear from such a server, so this id belongs to one of this process's shards.
        It is never positive, so it cannot be a real server's.
        """
        return 0 if 0 in self.ids else (self.ids[0] - self.count) << 22


@dataclass(frozen=True, slots=True)
class Settings:
    discord_token: str = field(default="", repr=False)
    database_url: str = field(default="sqlite:///backstab-fish.db", repr=False)
    shard_count: int = 1
    shard_ids: tuple[int, ...] = ()
    backup_dir: str = ""
    backup_every_hours: float = 24
    backup_keep: int = 7
    backup_before_upgrade: bool = True
    health_port: int | None = None
    health_host: str = "127.0.0.1"
    https_proxy: str = field(default="", repr=False)
    no_proxy: str = ""

    def __post_init__(self) -> None:
        if not all(0 <= shard < self.shard_count for shard in self.shard_ids):
            raise BadSettings("Each of SHARD_IDS must be from 0 to SHARD_COUNT minus one.")

    @property
    def token(self) -> str:
        token = self.discord_token.removeprefix("Bot ")
        if not token:
            raise BadSettings(_why_no_token())
        if not re.fullmatch(r"[!-~]+", token):
            raise BadSettings("DISCORD_TOKEN has a space or an odd character in it. Copy it again.")
        return token

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, tuple(sorted({*self.shard_ids} or range(self.shard_count))))

    @property
    def database(self) -> URL:
        return database_url(self.database_url)

    @property
    def backups(self) -> Backups | None:
        if not is_sqlite(url := self.database):
            return None
        folder = self.backup_dir or str(Path(str(url.database)).with_name("backups"))
        return Backups(
            full_path(folder, "BACKUP_DIR"),
            self.backup_every_hours * HOUR,
            self.backup_keep,
            self.backup_before_upgrade,
        )


NAMES = [each.name for each in fields(Settings)]


def _number(text: str, least: int, most: float = inf) -> float:
    number = float(text)
    if not (isfinite(number) and least <= number <= most):
        raise ValueError
    return number


def _whole(text: str, least: int = 0, most: float = inf) -> int:
    return convert(_number(text, least, most), int, strict=False)


_SWITCH = {**ConfigParser.BOOLEAN_STATES, "t": True, "y": True, "f": False, "n": False}
# How each setting that is not plain text is read, and what it must be.
_READERS: dict[str, tuple[Callable[[str], object], str]] = {
    "shard_count": (lambda text: _whole(text, 1, 4096), "a whole number from 1 to 4096"),
    "shard_ids": (
        lambda text: tuple(map(_whole, re.findall(r"[^\s,;\[\]]+", text))),
        "whole numbers, as in 0,1",
    ),
    "backup_every_hours": (lambda text: _number(text, 0), "a number, or 0 for never"),
    "backup_keep": (lambda text: _whole(text, 1), "a whole number, 1 or more"),
    "backup_before_upgrade": (lambda text: _SWITCH[text.lower()], "true or false"),
    # Platforms give their port as PORT, and few of them expand HEALTH_PORT=${PORT}.
    "health_port": (lambda text: _whole(expandvars(text), 1, 65535), "a port from 1 to 65535"),
}


def read_settings() -> Settings:
    """Raises `BadSettings`."""
    texts, values, faults = _read(_dotenv()) | _environment(), dict[str, Any](), []
    for name in filter(texts.__contains__, NAMES):
        read, must_be = _READERS.get(name, (str, ""))
        try:
            values[name] = read(texts[name])
        except (ValueError, KeyError):
            faults.append(f"{name.upper()} must be {must_be}.")
    if faults:
        raise BadSettings("\n".join(faults))
    return Settings(**values)


def is_overridden(name: str) -> bool:
    """Whether the environment hides a different value in `.env`."""
    in_file, in_environment = _read(_dotenv()).get(name), _environment().get(name)
    return bool(in_file and in_environment and in_file != in_environment)


def token_is_misplaced() -> bool:
    """Whether there is a token in `.env.example`, which git tracks and the bot does not read."""
    try:
        return "discord_token" in _read(Path(".env.example"))
    except BadSettings:
        return False


def save_token(token: str) -> Path:
    """Puts it in `.env`, which keeps its other lines and becomes private. Returns that file."""
    file = _dotenv().resolve()
    try:
        file.touch(0o600)
        encoding = json.detect_encoding(file.read_bytes())
        file.chmod(0o600)
        # `docker run --env-file` would take quotes as part of the value.
        set_key(file, "DISCORD_TOKEN", token, quote_mode="never", encoding=encoding)
    except OSError as error:
        raise BadSettings(
            f"Cannot save the token in {file}: {error.strerror}.\n"
            "Run the bot in a folder that you can write in, or set DISCORD_TOKEN."
        ) from None
    return file


def _dotenv() -> Path:
    # Notepad adds .txt to the name, and Explorer hides that.
    file, renamed = Path(".env"), Path(".env.txt")
    return renamed if renamed.exists() and not file.exists() else file


def _read(file: Path) -> dict[str, str]:
    try:
        # Some secret managers serve the file through a pipe, for which is_file() is false.
        content = file.read_bytes() if file.exists() and not file.is_dir() else b""
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        raise BadSettings(f"{file.resolve()} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"Cannot read {file.resolve()}: {error.strerror}.") from None
    # python-dotenv skips a line that it cannot parse, so the setting would get its default.
    for line in parse_stream(StringIO(text, newline=None)):
        if line.error and (name := re.search("|".join(NAMES).upper(), line.original.string)):
            raise BadSettings(
                f"Cannot read the line for {name[0]} in {file.resolve()}.\n"
                f"Write it as {name[0]}=value, and close any quotes."
            )
    return _without_empty(dotenv_values(stream=StringIO(text, newline=None)))


def _environment() -> dict[str, str]:
    """Strips the comments that `docker run --env-file` passes on as part of a value.

    A SQLite address is left for `database_url` to check, since a file's name may have a # in it.
    """
    return _without_empty(
        {
            name: value if value.startswith("sqlite") else _COMMENT.sub(r"\1", value)
            for name, value in os.environ.items()
        }
    )


def _without_empty(values: Mapping[str, str | None]) -> dict[str, str]:
    """Drops empty values, so that an empty variable does not hide a setting in `.env`."""
    bare = ((name.lower(), (value or "").strip(_WRAPPING)) for name, value in values.items())
    return {name: value for name, value in bare if value}


def _why_no_token() -> str:
    file, example = _dotenv().resolve(), Path(".env.example").resolve()
    if token_is_misplaced():
        return (
            f"DISCORD_TOKEN is in {example}, which the bot does not read.\n"
            f"Move it to {file}, and leave none in the example, which git tracks."
        )
    return (
        "DISCORD_TOKEN is not set.\n"
        "Get a token at https://discord.com/developers/applications (Bot, Reset Token)\n"
        f"and put the line DISCORD_TOKEN=your-token in {file}"
    )
