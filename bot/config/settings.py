"""Settings, read once from the environment or `.env`. `.env.example` explains each."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.config.encoding import encoding_of

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’"


class BadSettings(Exception):
    """The message says what to change. It never quotes a value, which could be a secret."""


@dataclass(frozen=True, slots=True)
class Shards:
    """The part of Discord that this process serves."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.count

    def serve(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field("sqlite:///backstab-fish.db", repr=False)
    shard_count: int = Field(1, ge=1, le=4096)
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, values: dict[str, object]) -> dict[str, object]:
        bare = {k: v.strip(_WRAPPING) if isinstance(v, str) else v for k, v in values.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", value) if isinstance(value, str) else value

    @model_validator(mode="after")
    def _check_shards(self) -> Self:
        if not all(0 <= shard < self.shard_count for shard in self.shard_ids):
            raise BadSettings("Each of SHARD_IDS must be from 0 to SHARD_COUNT minus one.")
        return self

    @property
    def token(self) -> str:
        token = self.discord_token.get_secret_value().removeprefix("Bot ")
        if not token:
            raise BadSettings(
                "DISCORD_TOKEN is not set.\n"
                "Get a token at https://discord.com/developers/applications (Bot, Reset Token)\n"
                f"and put the line DISCORD_TOKEN=your-token in {Path('.env').resolve()}"
            )
        if not re.fullmatch(r"[!-~]+", token):
            raise BadSettings("DISCORD_TOKEN has a space or an odd character in it. Copy it again.")
        return token

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, tuple(sorted({*self.shard_ids} or range(self.shard_count))))

    @property
    def database(self) -> URL:
        try:
            url = make_url(self.database_url)
            url = url.set(drivername=_DRIVERS[url.get_backend_name()])
        except (ArgumentError, KeyError, ValueError):
            raise BadSettings(
                "DATABASE_URL must look like sqlite:///fish.db "
                "or postgresql://user:password@host/name."
            ) from None
        if url.get_backend_name() != "sqlite":
            return url
        if not url.database or url.database == ":memory:" or url.host:
            raise BadSettings("DATABASE_URL must name a file, as in sqlite:///fish.db.")
        return url.set(database=str(Path(url.database).expanduser().resolve()))


def read_settings() -> Settings:
    """Raises `BadSettings`."""
    file = Path(".env")
    if not file.exists() and Path(".env.txt").exists():
        file = Path(".env.txt")  # Notepad adds the ending, and Explorer hides it.
    try:
        encoding = encoding_of(file.read_bytes() if file.is_file() else b"")
        return Settings(_env_file=file, _env_file_encoding=encoding)
    except UnicodeError:
        raise BadSettings(f"{file.resolve()} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadSettings(f"Cannot read {file.resolve()}: {error.strerror}.") from None
    except ValidationError as error:
        faults = (f"{str(each['loc'][0]).upper()}: {each['msg']}." for each in error.errors())
        raise BadSettings("\n".join(faults)) from None
