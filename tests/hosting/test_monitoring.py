"""/health and /metrics."""

import asyncio
import json
import re
import signal
import sqlite3
import sys
from contextlib import closing

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from bot.config.version import version
from tests.hosting.servers import free_port
from tests.wire.crowd import Crowd, Stored
from tests.wire.process import HURRIED, ROOT, Bot, until


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def ailing(port):
    status, text = await get(port, "health")
    parts = {part for part, well in json.loads(text).items() if not well}
    assert status == (503 if parts else 200)
    return parts


async def until_ailing(port, *parts):
    async def just_so():
        return await ailing(port) == {*parts}

    await until(just_so, 20)


async def dockers_verdict(port):
    dockerfile = (ROOT / "deploy" / "Dockerfile").read_text()
    _, *arguments = json.loads(re.search(r"^ +CMD (.*)", dockerfile, re.MULTILINE)[1])
    check = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, env={"HEALTH_PORT": str(port)}
    )
    return await check.wait()


async def test_they_follow_the_play_and_each_part_that_fails(discord, url, tmp_path):
    port = free_port()
    tuning = HURRIED | {"self_check": 0.15, "loop_lag": 0.5, "database_reply": 0.5}
    async with Bot(discord, tmp_path, tuning, HEALTH_PORT=str(port)) as bot, Stored(url) as stored:
        sockets = psutil.Process(bot.process.pid).net_connections()
        assert [each.laddr for each in sockets if each.status == "LISTEN"] == [("127.0.0.1", port)]
        crowd = await Crowd(discord, stored, 123456789).deal()
        await crowd.play(3)
        table = await crowd.settled()
        discord.fault = lambda channel: (403, 50013) if channel == 2 else None
        await Crowd(discord, stored, 2).type(1, "fish rules")
        await until(lambda: "code 50013" in bot.log)

        _, text = await get(port, "metrics")

        samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
        figures = {(each.name, *sorted(each.labels.values())): each.value for each in samples}
        assert (figures["fish_tables",], figures["fish_moves_total",]) == (1, table.moves)
        assert figures["fish_response_seconds_count",] >= len(discord.exchanges)
        assert figures["fish_response_seconds_sum",] > 0
        assert figures["fish_discord_refusals_total", "403", "50013"] >= 1
        assert figures["fish_info", version()] == 1
        assert not [secret for secret in ("123456789", str(crowd.id), "secret") if secret in text]

        await until_ailing(port)
        await discord.drop_gateway()
        await asyncio.sleep(0.2)  # By now its new socket is open, and waits to resume.
        await until_ailing(port, "gateway")
        discord.accepts_resume.set()
        await until_ailing(port)

        bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(0.6)
        bot.process.send_signal(signal.SIGCONT)
        await until_ailing(port, "event_loop")
        await until_ailing(port)
        assert await dockers_verdict(port) == 0

        with closing(sqlite3.connect(url.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await until_ailing(port, "database")
            assert await dockers_verdict(port) == 1
        await until_ailing(port)
        assert await bot.stop() == 0
