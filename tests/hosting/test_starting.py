"""Starting anywhere, and saying why not."""

import asyncio
import base64
import ssl
import subprocess
import sys
import tomllib
import traceback
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from aiohttp import ClientConnectorCertificateError, ClientSession
from packaging.requirements import Requirement

from bot.cli import connection, main
from bot.config.proxy import proxy_arguments
from bot.config.settings import Settings
from tests.hosting.servers import Proxy, free_port, make_certificate, program
from tests.wire.crowd import Crowd, Stored
from tests.wire.loopback import TOKEN
from tests.wire.process import ROOT, Bot, until


def test_python_dash_m_gives_the_version():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    said = subprocess.check_output([sys.executable, "-m", "bot", "--version"], cwd=ROOT, text=True)

    assert said == f"backstab-fish {release}\n"


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_a_wheel"),
    [
        ("linux", "x86_64", "3.11", True),
        ("darwin", "arm64", "3.15", True),
        ("linux", "armv7l", "3.11", False),
        ("win32", "AMD64", "3.11", False),
        ("freebsd14", "arm64", "3.11", False),
        ("linux", "x86_64", "3.16", False),
    ],
)
def test_no_machine_is_made_to_compile_uvloop(system, machine, python, has_a_wheel):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (uvloop,) = (e for e in map(Requirement, project["dependencies"]) if e.name == "uvloop")
    where = {"sys_platform": system, "platform_machine": machine, "python_version": python}

    assert uvloop.marker.evaluate(where) == has_a_wheel


def test_the_bot_loads_and_runs_without_uvloop():
    script = "import asyncio, sys; sys.modules['uvloop'] = None; from bot.cli import hosting; "
    script += "print(hosting.run_in_loop(asyncio.sleep(0, 'ran')))"

    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "ran\n"


async def test_everything_goes_by_way_of_the_proxy(discord, url, tmp_path):
    async with Proxy(discord.port) as proxy:
        (tmp_path / ".env").write_text(f"HTTPS_PROXY=http://me:secret-%40@127.0.0.1:{proxy.port}")
        async with Bot(discord, tmp_path), Stored(url) as stored:
            await (await Crowd(discord, stored, 1).type(1, "fish rules")).answer()

    for wanted in (b"/users/@me", b"/gateway", b"/callback", base64.b64encode(b"me:secret-@")):
        assert wanted in proxy.heard


@pytest.mark.parametrize(
    ("no_proxy", "used"),
    [("", True), ("localhost", True), ("a, .discord.com", False), ("*", False)],
)
def test_no_proxy_exempts_discord(no_proxy, used):
    arguments = proxy_arguments("proxy:3128", no_proxy, "https://discord.com/api/v10")

    assert arguments.get("proxy") == ("http://proxy:3128" if used else None)


async def test_a_proxy_that_is_down_is_named_and_worth_a_restart(discord, tmp_path):
    proxy = f"http://me:secret-word@127.0.0.1:{free_port()}"
    bot = Bot(discord, tmp_path, {"on_fatal": "exit-78"}, HTTPS_PROXY=proxy)

    assert await (await bot.spawn()).wait() == 1
    assert "Check HTTPS_PROXY" in bot.log


@asynccontextmanager
async def tls_server():
    """It shows server.crt, and hangs up."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("server.crt", "server.key")
    server = await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context)
    async with server:
        yield SimpleNamespace(port=server.sockets[0].getsockname()[1])


def postdate_the_certificate():
    Path("issued").touch()
    Path("ca.cnf").write_text(
        "[ca]\ndefault_ca=c\n[c]\ndatabase=issued\nnew_certs_dir=.\nserial=serial\n"
        "policy=p\ndefault_md=sha256\ncopy_extensions=copy\n[p]\ncommonName=supplied\n"
    )
    for command in (
        "req -new -key server.key -subj /CN=fish -addext subjectAltName=IP:127.0.0.1 -out request",
        "ca -batch -config ca.cnf -selfsign -keyfile server.key -in request -create_serial "
        "-startdate 21000101000000Z -enddate 21010101000000Z -notext -out server.crt",
    ):
        subprocess.run([program("openssl"), *command.split()], check=True, capture_output=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems give other reasons")
async def test_a_certificate_that_is_not_yet_valid_is_worth_a_restart(tmp_path):
    make_certificate(tmp_path)
    postdate_the_certificate()
    async with tls_server() as server:
        trust = {"SCHEME": "https", "SSL_CERT_FILE": str(tmp_path / "server.crt")}
        bot = Bot(server, tmp_path, {"on_fatal": "exit-78"}, **trust)
        bot.python = sys.executable  # aiohttp reads SSL_CERT_FILE as it is imported.

        assert await (await bot.spawn()).wait() == 1

    assert "not yet valid" in bot.log
    assert "Check this machine's clock" in bot.log


@pytest.mark.parametrize("system", ["win32", "darwin"])
async def test_windows_and_macos_ask_the_system_unless_ssl_cert_file_is_set(system, monkeypatch):
    monkeypatch.setattr(connection, "sys", SimpleNamespace(platform=system))
    monkeypatch.setenv("SSL_CERT_FILE", "proxy.crt")
    assert connection.connection_of(Settings()) == {}

    monkeypatch.delenv("SSL_CERT_FILE")
    make_certificate(Path.cwd())
    async with tls_server() as server, ClientSession(**connection.connection_of(Settings())) as web:
        with pytest.raises(ClientConnectorCertificateError) as refusal:
            await web.get(f"https://127.0.0.1:{server.port}")

    frames = traceback.extract_tb(refusal.value.certificate_error.__traceback__)
    assert any("truststore" in frame.filename for frame in frames)


async def test_an_untrusted_certificate_is_named(tmp_path):
    make_certificate(tmp_path)
    async with tls_server() as impostor:
        bot = Bot(impostor, tmp_path, {"on_fatal": "exit-78"}, SCHEME="https")
        if sys.platform == "win32":
            bot.python = sys.executable

        assert await (await bot.spawn()).wait() == 78

    assert "is not trusted: " + ("self" if sys.platform == "linux" else "") in bot.log
    assert "SSL_CERT_FILE" in bot.log


async def test_in_a_container_a_rejected_token_is_tried_once_and_traced(discord, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    bot = Bot(discord, tmp_path, {"on_fatal": "wait"}, DISCORD_TOKEN="secret-stale")
    process = await bot.spawn()

    await until(lambda: "does nothing" in bot.log or process.returncode is not None)

    assert "rejected DISCORD_TOKEN.\nIt came from the environment" in bot.log
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(process.wait(), 0.5)
    assert await bot.stop() == 1


def test_the_released_exit_status_stays_unless_another_is_asked_for():
    assert [main(["run"]), main(["run", "--on-fatal", "exit-78"])] == [1, 78]
