"""Servers of the tests' own, all on 127.0.0.1: a PostgreSQL, a pooler, a faulty wire, a proxy."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest

from bot.config.addresses import database_url

PASSWORD = "le@ft:mid/dle?ri#ght"
PASSWORD_PARTS = ("ft:mid", "dle?ri", "ri#ght", "le@ft", "le%40ft")
# Neither PostgreSQL nor PgBouncer will run as root.
_USER = {"user": "postgres"} if hasattr(os, "geteuid") and os.geteuid() == 0 else {}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def program(name):
    folders = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *folders]))
    return found or pytest.skip(f"install {name} to run this")


def make_certificate(folder, **user):
    """A self-signed server.crt for 127.0.0.1, and its server.key."""
    # On Windows, openssl may come without settings of its own.
    (folder / "openssl.cnf").write_text(
        "[req]\ndistinguished_name=name\nx509_extensions=extensions\n[name]\n[extensions]\n"
        "basicConstraints=critical,CA:true\nsubjectAltName=IP:127.0.0.1\n"
    )
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=fish"
    request += " -config openssl.cnf -keyout server.key -out server.crt"
    command = [program("openssl"), *request.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, **user)


class Postgres:
    """Set up as a provider's is: TLS, and a password."""

    def __init__(self, folder):
        self.folder, self.data, self.port = folder, folder / "data", free_port()
        folder.chmod(0o777)
        (folder / "password").write_text(PASSWORD)
        self._run(
            "initdb", "-N", "-Ufish", "-Ascram-sha-256", "--pwfile=password", "-EUTF8", "data"
        )
        make_certificate(self.data, **_USER)

    def control(self, verb):
        options = f"-p {self.port} -k {self.data} -h 127.0.0.1 -c ssl=on -c fsync=off"
        self._run("pg_ctl", "-D", self.data, "-l", "log", "-w", "-m", "fast", "-o", options, verb)

    def execute(self, sql):
        login = {"user": "fish", "password": PASSWORD, "dbname": "postgres", "autocommit": True}
        with psycopg.connect(host="127.0.0.1", port=self.port, **login) as connection:
            connection.execute(sql)

    def new_database(self):
        self.execute(f"CREATE DATABASE {(name := f'fish_{uuid4().hex}')} STRATEGY FILE_COPY")
        return Address(self.port, name)

    @contextmanager
    def pooler(self, mode, round_robin=False):
        """Yields the port of a PgBouncer in front of it."""
        port = free_port()
        (self.folder / "users").write_text(f'"fish" "{PASSWORD}"\n')
        (self.folder / "pooler.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = plain\nauth_file = users\npool_mode = {mode}\n"
            f"server_round_robin = {int(round_robin)}\n"
        )
        command = [program("pgbouncer"), "-q", "pooler.ini"]
        with subprocess.Popen(command, cwd=self.folder, **_USER) as process:
            try:
                while not _listens(port):
                    assert process.poll() is None
                    time.sleep(0.01)
                yield port
            finally:
                process.kill()

    def _run(self, name, *arguments):
        command = [program(name), *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **_USER)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass(frozen=True)
class Address:
    port: int
    name: str
    options: str = ""

    def __str__(self):
        """As a person would paste it, with nothing escaped."""
        return f"postgresql://fish:{PASSWORD}@127.0.0.1:{self.port}/{self.name}{self.options}"

    @property
    def url(self):
        return database_url(str(self))


class _Relay:
    async def __aenter__(self):
        self._writers = []
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        while self._writers:
            self._writers.pop().close()

    async def _accept(self, reader, writer):
        self._writers.append(writer)
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            await self._serve(reader, writer)
        writer.close()

    async def _connect(self, port):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        self._writers.append(writer)
        return reader, writer


async def _pump(reader, writer, passes=lambda data: True, closes=lambda: True):
    with suppress(OSError):
        while data := await reader.read(65536):
            if passes(data):
                writer.write(data)
    if closes():
        writer.close()


class Wire(_Relay):
    """The way to a database, with faults on demand."""

    def __init__(self, target):
        self._target, self._silent, self._links = target, set(), []
        self.down = False
        """New connections are taken, and never answered."""
        self._loss = None

    @property
    def address(self):
        return Address(self.port, self._target.name, "?sslmode=disable&connect_timeout=2")

    def go_silent(self):
        """Neither end of any open connection hears from the other again, not even of a close."""
        self._silent.update(self._links)

    def lose(self, what, then_down=False):
        """Loses the next COMMIT of a table's save, or its "reply", and cuts the client off."""
        self._loss = (what, then_down)

    def mend(self):
        self.down = False
        self.cut()

    async def _serve(self, reader, writer):
        server_reader, server_writer = await self._connect(self._target.port)
        self._links.append(writer)
        if self.down:
            self._silent.add(writer)
        saving = doomed = False

        def alive():
            return writer not in self._silent

        def lose_it():
            self._silent.add(writer)
            self.down, self._loss = self._loss[1], None
            writer.close()

        def asked(data):
            nonlocal saving, doomed
            saving |= b"INSERT INTO tables" in data
            if alive() and b"COMMIT" in data:
                doomed, saving = saving and bool(self._loss), False
                if doomed and self._loss[0] == "commit":
                    lose_it()
            return alive()

        def answered(_):
            if doomed and alive():
                lose_it()
            return alive()

        await asyncio.gather(
            _pump(reader, server_writer, asked, alive),
            _pump(server_reader, writer, answered, alive),
        )


class Proxy(_Relay):
    """An HTTP proxy that leads to one port and no other."""

    def __init__(self, port):
        self._only, self.heard = port, b""

    async def _serve(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        assert urlsplit(head.split()[1].decode()).port == self._only
        server_reader, server_writer = await self._connect(self._only)

        def note(data):
            self.heard += data
            return True

        note(head)
        server_writer.write(head)
        await asyncio.gather(_pump(reader, server_writer, note), _pump(server_reader, writer))
