"""Starts the bot by forking a process that has already imported it.

The tests start it hundreds of times, and importing is most of what a start costs.
"""

import asyncio
import multiprocessing
import os
import signal
import sys

import pytest

from tests.wire import launch

_PRELOADED = ["alembic.command", "bot.app", "bot.cli.doctor", "bot.cli.hosting", __name__]


class Forked:
    """It has the parts of asyncio's `Process` that the tests use."""

    def __init__(self, arguments, folder, environment, log_file):
        if sys.platform == "win32":
            pytest.skip("it forks the bot, and sends it POSIX signals")
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_PRELOADED)
        self._process = context.Process(
            target=_run, args=(arguments, folder, environment, log_file)
        )
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return self.returncode


def _run(arguments, folder, environment, log_file):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log_file.open("a") as log:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(log.fileno(), stream.fileno())
    launch.main(*arguments)
