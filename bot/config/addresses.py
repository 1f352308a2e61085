"""Database addresses as providers and people write them, turned into SQLAlchemy's."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.config.errors import BadSettings

# Providers add these options for other clients' connection pools, so they can be dropped.
_IGNORED = {"connection_limit", "pool_timeout", "supa"}
# These can be dropped too, but only when they have these values.
_DEFAULTS = {"schema": "public", "pgbouncer": "false"}
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
# After an unescaped & in one of these, the rest of a password looks like an option.
_SECRET = {"password", "sslpassword", "dsn"}
_WITH_PASSWORD = re.compile(r"([^:]*://[^:/]*:)(.*)@([^@]*)")
_EXAMPLE = "postgresql://user:password@host/name"
_NEEDS_UTF_8 = "{} has a letter that needs LANG=C.UTF-8 to be set."

POOLED = (
    "a transaction pooler cannot hold the bot's locks, so use the direct or session-mode address"
)


def database_url(text: str, name: str = "DATABASE_URL") -> URL:
    """Raises `BadSettings`, whose message calls the address `name`."""
    try:
        scheme = re.split("[+:]", text)[0]
        read = {"sqlite": _sqlite, "postgres": _postgres, "postgresql": _postgres}
        return read[scheme](text, name)
    except UnicodeError:
        raise BadSettings(_NEEDS_UTF_8.format(name)) from None
    except (ArgumentError, KeyError, ValueError):
        raise BadSettings(f"{name} must look like sqlite:///fish.db or {_EXAMPLE}.") from None


def full_path(text: str, name: str) -> Path:
    """Raises `BadSettings`, whose message calls the path `name`."""
    try:
        return Path(text).expanduser().resolve()
    except UnicodeError:
        raise BadSettings(_NEEDS_UTF_8.format(name)) from None
    except RuntimeError:
        raise BadSettings(
            f"{name} starts with ~, but there is no such home folder. Write the whole path."
        ) from None


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def place(url: URL) -> str:
    """Says where a database is, without its user or password."""
    if is_sqlite(url):
        return str(url.database)
    return f"{url.host or 'localhost'}/{url.database or ''}"


def _sqlite(text: str, name: str) -> URL:
    url = make_url(text)
    if not url.database or url.database == ":memory:" or url.host:
        raise BadSettings(f"{name} must name a file, as in sqlite:///fish.db.")
    file = full_path(url.database, name)
    if any("#" in part.name and not os.access(part, os.F_OK) for part in (file, *file.parents)):
        raise BadSettings(
            f"{name} has a # in it, which would become part of a new database's name.\n"
            "If it starts a comment, put the comment on a line of its own."
        )
    return url.set("sqlite+aiosqlite", database=str(file))


def _escape_password(text: str, name: str) -> str:
    """A password runs to the last @ before the options. SQLAlchemy would end it at the first."""
    known = "|".join({*_libpq_options(), *_IGNORED, *_DEFAULTS, *_SECRET, "ssl"})
    options = re.compile(rf"\?(?:[^?@]*&)?(?:{known})=").search(text, text.find("@") + 1)
    end = options.start() if options else len(text)
    address = text[:end]
    if parts := _WITH_PASSWORD.fullmatch(address):
        start, password, host = parts.groups()
        # Either the password or the database's name has an @, and a wrong guess would print it.
        if re.search("@.*/", password) and "/" not in host:
            raise BadSettings(f"Write each @ in {name} as %40, but for the one before the host.")
        address = f"{start}{password.replace('@', '%40')}@{host}"
    return address + text[end:].replace("@", "%40")


def _postgres(text: str, name: str) -> URL:
    url = make_url(_escape_password(text, name))
    options: dict[str, Sequence[str]] = {}
    for key, values in url.normalized_query.items():
        if key in _IGNORED or values == (_DEFAULTS.get(key),):
            continue
        if key == "pgbouncer":
            raise BadSettings(f"{name} has the option pgbouncer, and {POOLED}.")
        if key in ("ssl", "sslmode"):
            key = "sslmode"
            values = tuple(_SSL_MODES.get(each.lower(), each.replace("_", "-")) for each in values)
        if key not in _libpq_options():
            what = "an option" if _SECRET & url.query.keys() else f"the option {key}"
            raise BadSettings(
                f"{name} has {what}, which the bot cannot honour.\nWrite {_EXAMPLE} with only "
                "libpq's options, such as sslmode, sslnegotiation and connect_timeout."
            )
        if options.setdefault(key, values) != values or (key != "host" and len({*values}) > 1):
            raise BadSettings(f"{name} sets {key} in two ways. Keep one.")
    query = {key: values if len({*values}) > 1 else values[0] for key, values in options.items()}
    return url.set("postgresql+psycopg", query=query)


def _libpq_options() -> set[str]:
    try:
        from psycopg.pq import Conninfo
    except ImportError:
        raise BadSettings('PostgreSQL needs the bot\'s "postgres" extra installed.') from None
    return {option.keyword.decode() for option in Conninfo.parse(b"")}
