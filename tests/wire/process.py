"""The bot as a child process."""

import asyncio
import json
import os
import re
import signal
from pathlib import Path

import psutil

from tests.wire.forking import Forked
from tests.wire.loopback import TOKEN

ROOT = Path(__file__).parents[2]
_HOSTS_OWN = re.compile("DATABASE_URL|SHARD|_PROXY", re.IGNORECASE)
# Tests play far faster than people do.
HURRIED = dict.fromkeys(("computers_pause", "between_edits", "save_delivery"), 0)
HURRIED |= dict.fromkeys(("commands_a_second", "suggestions_a_second", "sends_a_second"), 10_000)


async def until(condition, seconds=30):
    """Polls a function, plain or async, until it returns something true."""
    async with asyncio.timeout(seconds):
        while True:
            found = condition()
            if found := await found if asyncio.iscoroutine(found) else found:
                return found
            await asyncio.sleep(0.01)


class Bot:
    def __init__(self, discord, folder, tuning=HURRIED, command="run", **settings):
        self.discord, self.folder, self.command = discord, folder, command
        self.shard = int(settings.get("SHARD_IDS", 0))
        self.log_file = folder / f"{command}-{self.shard}.log"
        inherited = {k: v for k, v in os.environ.items() if not _HOSTS_OWN.search(k)}
        self.environment = inherited | {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)} | settings
        self.environment["TUNING"] = json.dumps(tuning)
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.python = None
        """If this is set, the bot starts in a new interpreter, as it does for a host.
        Otherwise it is forked, so on Windows the test is skipped."""
        self.process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        if self.process.returncode is None:
            self.kill()
        await self.ended()

    @property
    def log(self):
        return self.log_file.read_text("utf-8", "replace")

    @property
    def mebibytes(self):
        """With its children, and counting twice any pages that they share."""
        family = psutil.Process(self.process.pid), *self.children
        return sum(each.memory_info().rss for each in family) / 2**20

    @property
    def cpu_seconds(self):
        """Its own, and its children's."""
        own = sum(psutil.Process(self.process.pid).cpu_times()[:2])
        return own, sum(sum(child.cpu_times()[:2]) for child in self.children)

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    async def spawn(self):
        arguments = str(self.discord.port), self.command
        self.log_file.touch()
        if not self.python:
            self.process = Forked(arguments, self.folder, self.environment, self.log_file)
            return self.process
        with self.log_file.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(self.python, "-m", "tests.wire.launch", *arguments),
                cwd=self.folder,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        return self.process

    async def start(self):
        self.discord.epoch += 1
        self.discord.sessions.pop(self.shard, None)
        process = await self.spawn()
        sessions = self.discord.sessions
        await until(lambda: self.shard in sessions or process.returncode is not None, 90)
        assert process.returncode is None, self.log

    def kill(self):
        self.process.kill()

    async def ended(self):
        return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()
