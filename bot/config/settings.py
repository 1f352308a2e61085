"""Settings, read once from the environment or `.env`. `.env.example` explains each."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from typing import Self

from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from sqlalchemy import URL

from bot.config.addresses import database_url, is_sqlite
from bot.config.errors import BadSettings
from bot.config.tuning import HOUR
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


class Settings(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True, allow_inf_nan=False)

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field("sqlite:///backstab-fish.db", repr=False)
    shard_count: int = Field(1, ge=1, le=4096)
    shard_ids: tuple[int, ...] = ()
    backup_dir: Path | None = None
    backup_every_hours: float = Field(24, ge=0)
    backup_keep: int = Field(7, ge=1)
    backup_before_upgrade: bool = True
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    https_proxy: str = Field("", repr=False)
    no_proxy: str = ""

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value

    @field_validator("health_port", mode="before")
    @classmethod
    def _expand(cls, value: object) -> object:
        """Platforms give their port as PORT, and few of them expand HEALTH_PORT=${PORT}."""
        return os.path.expandvars(value) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if not all(0 <= shard < self.shard_count for shard in self.shard_ids):
            raise BadSettings("Each of SHARD_IDS must be from 0 to SHARD_COUNT minus one.")
        return self

    @property
    def token(self) -> str:
        token = self.discord_token.get_secret_value().removeprefix("Bot ")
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
        folder = self.backup_dir or Path(str(url.database)).with_name("backups")
        return Backups(
            folder.expanduser().resolve(),
            self.backup_every_hours * HOUR,
            self.backup_keep,
            self.backup_before_upgrade,
        )


_NAMES = "|".join(Settings.model_fields).upper()


def read_settings() -> Settings:
    """Raises `BadSettings`."""
    try:
        return Settings.model_validate(_read(_dotenv()) | _environment())
    except ValidationError as error:
        faults = (f"{str(each['loc'][0]).upper()}: {each['msg']}." for each in error.errors())
        raise BadSettings("\n".join(faults)) from None


def is_overridden(name: str) -> bool:
    """Whether the environment hides a different value in `.env`."""
    in_file, in_environment = _read(_dotenv()).get(name), _environment().get(name)
    return bool(in_file and in_environment and in_file != in_environment)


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
        if line.error and (name := re.search(_NAMES, line.original.string)):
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
    with suppress(BadSettings):
        if "discord_token" in _read(example):
            return (
                f"DISCORD_TOKEN is in {example}, which the bot does not read.\n"
                f"Move it to {file}, and leave none in the example, which git tracks."
            )
    return (
        "DISCORD_TOKEN is not set.\n"
        "Get a token at https://discord.com/developers/applications (Bot, Reset Token)\n"
        f"and put the line DISCORD_TOKEN=your-token in {file}"
    )
