"""Starting anywhere, and saying why not."""

import asyncio
import base64
import ssl
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.config.proxy import proxy_arguments
from tests.hosting.servers import Proxy, free_port, make_certificate
from tests.wire.crowd import Crowd, Stored
from tests.wire.loopback import TOKEN
from tests.wire.process import ROOT, Bot, until


def test_python_dash_m_gives_the_version():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    said = subprocess.check_output([sys.executable, "-m", "bot", "--version"], cwd=ROOT, text=True)

    assert said == f"backstab-fish {release}\n"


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


async def test_an_untrusted_certificate_is_named(tmp_path):
    make_certificate(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("server.crt", "server.key")
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as server:
        impostor = SimpleNamespace(port=server.sockets[0].getsockname()[1])
        bot = Bot(impostor, tmp_path, {"on_fatal": "exit-78"}, SCHEME="https")

        assert await (await bot.spawn()).wait() == 78

    assert "is not trusted: self" in bot.log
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
