"""PostgreSQL addresses, as providers and people write them."""

import asyncio
import ssl
import sys
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from psycopg.pq import Conninfo
from sqlalchemy import text

from bot.config.addresses import database_url, place
from bot.config.errors import BadSettings
from bot.config.settings import Shards
from bot.storage.database import Database
from bot.storage.engine.engines import brief_engine
from bot.storage.errors import StorageError, Unusable
from tests.hosting.servers import PASSWORD, PASSWORD_PARTS


@pytest.mark.parametrize(
    ("written", "user", "password"),
    [
        ("fish:left@right@db/fish", "fish", "left@right"),
        ("fish:left%40right@db/fish", "fish", "left@right"),
        ("fish:@a@b@@db/fish?sslmode=require", "fish", "@a@b@"),
        ("fish:a@b/c?d=e#f:g@db/fish", "fish", "a@b/c?d=e#f:g"),
        ("fish:a/b?c@db/fish?application_name=me@home", "fish", "a/b?c"),
        ("fish@azure:a@b@db/fish", "fish@azure", "a@b"),
        ("fish@azure:ab@db/fish", "fish@azure", "ab"),
        ("fish@db:5432/fish?application_name=me@home", "fish", None),
    ],
)
@pytest.mark.parametrize("scheme", ["postgres", "postgresql+asyncpg"])
def test_a_password_ends_at_the_host(scheme, written, user, password):
    url = database_url(f"{scheme}://{written}")

    assert (url.username, url.password, place(url)) == (user, password, "db/fish")


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("@db/fish?schema=fish", "the option schema"),
        ("@db/fish?sslaccept=strict", "the option sslaccept"),
        ("@db/fish?autocommit=true", "the option autocommit"),
        ("@db/fish?pgbouncer=true", "direct or session-mode address"),
        ("@db/fish?ssl=false&sslmode=require", "sslmode in two ways"),
        ("@db/fish?sslmode=require&sslmode=disable", "sslmode in two ways"),
        ("@db/fish?timeout=5&application_name=me@home", "(?s)option timeout.*connect_timeout"),
        ("@db/fish?direct_tls=true", "(?s)option direct_tls.*sslnegotiation"),
        ("@db?database=fish", "(?s)option database.*@host/name"),
        ("@db/fish?dsn=postgresql://other:secret@elsewhere/other", "Write postgresql://user"),
        ("@db/fish?password=a&secret=b", "an option"),
        ("@db/fish?dsn=postgresql://fish:123&secret=b@db", "an option"),
        ("@secret/secret@db", "%40"),
        ("/fish", "must look like"),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(ending, words):
    with pytest.raises(BadSettings, match=words) as refusal:
        database_url(f"postgresql://fish:secret{ending}")

    assert "secret" not in str(refusal.value)


def test_every_option_of_the_installed_libpq_is_passed_on():
    options = {each.keyword.decode(): "x" for each in Conninfo.get_defaults()}

    assert database_url(f"postgresql://db/fish?{urlencode(options)}").query == options


def test_postgresql_without_its_extra_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg.pq", None)

    with pytest.raises(BadSettings, match='"postgres" extra'):
        database_url("postgresql://db/fish")


async def session_at(url):
    query = "SELECT ssl, current_setting('application_name') FROM pg_stat_ssl"
    async with brief_engine(url, writes=False) as engine, engine.connect() as connection:
        return (await connection.execute(text(f"{query} WHERE pid = pg_backend_pid()"))).one()


async def test_options_reach_the_connection(server, address):
    certificate = server.data / "server.crt"
    wanted = {
        "sslmode=require&channel_binding=require": (True, "backstab-fish"),
        "sslmode=disable&connect_timeout=5&application_name=a@b": (False, "a@b"),
        f"sslmode=verify-full&sslrootcert={certificate}": (True, "backstab-fish"),
        "ssl=true&schema=public&connection_limit=1": (True, "backstab-fish"),
        "ssl=disable&target_session_attrs=any": (False, "backstab-fish"),
    }

    found = {each: await session_at(replace(address, options=f"?{each}").url) for each in wanted}

    assert found == wanted


@pytest.fixture
def no_tls_variables(monkeypatch):
    for name in ("PGSSLCERT", "SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, "")  # So that what the bot sets is undone afterwards.
        monkeypatch.delenv(name)


async def test_tls_is_used_although_the_home_is_closed(
    address, no_tls_variables, tmp_path, monkeypatch
):
    # Root may look anywhere, but a loop of links stops libpq in the same way.
    (home := tmp_path / "home").symlink_to(home)
    monkeypatch.setenv("HOME", str(home))

    assert (await session_at(address.url)).ssl


async def test_the_systems_roots_are_found(server, address, no_tls_variables, monkeypatch):
    paths = ssl.get_default_verify_paths()._replace(cafile=str(server.data / "server.crt"))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)

    assert (await session_at(replace(address, options="?sslrootcert=system").url)).ssl


async def test_a_socket_or_several_hosts_can_be_named_in_the_options(server, address):
    start = f"postgresql://fish:{PASSWORD}@/{address.name}?"
    by_socket = f"{start}host={server.data}&port={server.port}"
    by_either = f"{start}host=127.0.0.1:{server.port}&host=localhost:{server.port}"

    assert [(await session_at(database_url(each))).ssl for each in (by_socket, by_either)] == [
        False,
        True,
    ]


async def test_a_connection_that_cannot_be_as_asked_is_not_made(address):
    faults = {
        f"{address}?sslmode=disable&channel_binding=require": "channel binding",
        f"{address}?sslmode=verify-full": "certificate",
        f"{address}?sslmode=sometimes": "invalid sslmode",
        f"{address}_not": "does not exist",
        str(address).replace("ght@", "ght2@"): "authentication failed",
    }
    for written, words in faults.items():
        with pytest.raises(Unusable, match=words) as refusal:
            await Database(database_url(written), Shards()).__aenter__()
        assert not [part for part in PASSWORD_PARTS if part in str(refusal.value)]


@pytest.mark.parametrize("round_robin", [False, True])
async def test_a_transaction_pooler_is_refused_and_keeps_no_lock(server, address, round_robin):
    with server.pooler("transaction", round_robin) as port:
        pooled = replace(address, port=port).url
        async with brief_engine(pooled, writes=False) as engine:

            async def fill_the_pool():
                async with engine.connect() as connection:
                    await connection.execute(text("SELECT pg_sleep(0.1)"))

            await asyncio.gather(fill_the_pool(), fill_the_pool())

        with pytest.raises(Unusable, match="direct or session-mode address"):
            await Database(pooled, Shards()).__aenter__()

        async with Database(address.url, Shards()) as direct:
            await direct.probe()


async def test_a_session_pooler_serves_one_process_after_another(server, address):
    with server.pooler("session") as port:
        pooled = replace(address, port=port).url
        async with Database(pooled, Shards()):
            with pytest.raises(StorageError, match="another backstab-fish"):
                await Database(pooled, Shards()).__aenter__()

        async with Database(pooled, Shards()) as successor:
            await successor.probe()
