"""Database addresses as providers and people write them, turned into SQLAlchemy's."""

import re
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.config.errors import BadSettings

# What libpq takes, and psycopg hands to it.
_NATIVE = """
    application_name channel_binding client_encoding connect_timeout dbname
    fallback_application_name gssdelegation gssencmode gsslib host hostaddr keepalives
    keepalives_count keepalives_idle keepalives_interval krbsrvname load_balance_hosts options
    passfile password port require_auth requirepeer service ssl_max_protocol_version
    ssl_min_protocol_version sslcert sslcertmode sslcompression sslcrl sslcrldir sslkey sslmode
    sslnegotiation sslpassword sslrootcert sslsni target_session_attrs tcp_user_timeout user
"""
# Other drivers' names for the same things.
_RENAMED = {
    "ssl": "sslmode",
    "database": "dbname",
    "timeout": "connect_timeout",
    "direct_tls": "sslnegotiation",
}
_SWITCHES = {"sslmode": ("require", "disable"), "sslnegotiation": ("direct", "postgres")}
# These tune other clients' pools and caches, and protect nothing.
_IDLE = """
    command_timeout connection_limit pool_timeout prepared_statement_cache_size
    statement_cache_size supa
"""
_DEFAULTS = {"schema": "public", "pgbouncer": "false"}
_KNOWN = {*_NATIVE.split(), *_RENAMED, *_IDLE.split(), *_DEFAULTS, "dsn"}
_OPTIONS = re.compile(rf"\?(?:{'|'.join(_KNOWN)})=")
_WITH_PASSWORD = re.compile(r"([^:]*://[^:/]*:)(.*)@([^@]*)")

POOLED = (
    "a transaction pooler cannot hold the bot's locks, so use the direct or session-mode address"
)


def database_url(text: str, name: str = "DATABASE_URL") -> URL:
    """Raises `BadSettings`, which calls the address by `name`."""
    try:
        url = make_url(text if text.startswith("sqlite") else _escape_password(text, name))
        read = {"sqlite": _sqlite, "postgres": _postgres, "postgresql": _postgres}
        return read[url.get_backend_name()](url, name)
    except (ArgumentError, KeyError, ValueError):
        raise BadSettings(
            f"{name} must look like sqlite:///fish.db or postgresql://user:password@host/name."
        ) from None


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def place(url: URL) -> str:
    """Where a database is, with nothing secret."""
    if is_sqlite(url):
        return str(url.database)
    return f"{url.host or 'localhost'}/{url.database or ''}"


def _sqlite(url: URL, name: str) -> URL:
    if not url.database or url.database == ":memory:" or url.host:
        raise BadSettings(f"{name} must name a file, as in sqlite:///fish.db.")
    return url.set("sqlite+aiosqlite", database=str(Path(url.database).expanduser().resolve()))


def _escape_password(text: str, name: str) -> str:
    """A password runs to the last @ before the options. SQLAlchemy would end it at the first."""
    options = _OPTIONS.search(text, text.find("@") + 1)
    end = options.start() if options else len(text)
    address = text[:end]
    if parts := _WITH_PASSWORD.fullmatch(address):
        start, password, host = parts.groups()
        # Either the password or the database's name has an @, and a wrong guess would print it.
        if re.search("@.*/", password) and "/" not in host:
            raise BadSettings(f"Write each @ in {name} as %40, but for the one before the host.")
        address = f"{start}{password.replace('@', '%40')}@{host}"
    return address + text[end:].replace("@", "%40")


def _postgres(url: URL, name: str) -> URL:
    # After an unescaped &, the rest of a password looks like an option.
    secret = {"password", "sslpassword", "dsn"} & url.query.keys()
    if "dsn" in url.query:
        url = _unwrapped(url, name)
    options: dict[str, Sequence[str]] = {}
    for given, values in url.normalized_query.items():
        key = _RENAMED.get(given, given)
        if key in _IDLE.split() or values == (_DEFAULTS.get(key),):
            continue
        if key == "pgbouncer":
            raise BadSettings(f"{name} has the option pgbouncer, and {POOLED}.")
        if key not in _NATIVE.split():
            what = "an option" if secret else f"the option {given}"
            raise BadSettings(f"{name} has {what}, which the bot cannot honour. Take it out.")
        if key in _SWITCHES:
            values = tuple(_switched(value, *_SWITCHES[key]) for value in values)
        if options.setdefault(key, values) != values or (key != "host" and len({*values}) > 1):
            raise BadSettings(f"{name} sets {key} in two ways. Keep one.")
    query = {key: values if len({*values}) > 1 else values[0] for key, values in options.items()}
    return url.set("postgresql+psycopg", query=query)


def _unwrapped(url: URL, name: str) -> URL:
    """asyncpg took a whole address as the option `dsn`, and let the outer one's parts win."""
    inner = database_url(url.normalized_query["dsn"][-1], name)
    if is_sqlite(inner):
        raise ValueError
    outer = url.difference_update_query(["dsn"])
    return inner.set(**outer.translate_connect_args()).update_query_dict(outer.query, append=True)


def _switched(value: str, on: str, off: str) -> str:
    return {"true": on, "1": on, "false": off, "0": off}.get(value.lower(), value.replace("_", "-"))
