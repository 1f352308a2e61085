"""`run`, which serves Discord until it is told to stop."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import Any

import discord

from bot.app import Options, build
from bot.cli.connection import connection_of
from bot.cli.first_start import ask_for_the_token, should_ask
from bot.cli.loops import run_in_loop
from bot.cli.startup_errors import Fatal, database_errors, discord_errors
from bot.client import FishBot
from bot.config.addresses import place
from bot.config.errors import BadSettings
from bot.config.settings import Settings, read_settings
from bot.config.upkeep import Timeouts
from bot.config.version import version
from bot.running.thinking_process import ThinkingProcess
from bot.storage.database import Database

log = logging.getLogger(__name__)


def run(
    options: Options | None = None, timeouts: Timeouts = Timeouts(), on_fatal: str = "exit-1"
) -> int:
    try:
        _run(options or Options(), timeouts)
    except (Fatal, BadSettings) as fault:
        if on_fatal == "exit-1":
            raise
        if on_fatal == "wait":
            asyncio.run(_idle_until_stopped(fault))
            return 1
        print(fault, file=sys.stderr)
        return 78
    return 0


def start_logging(level: int) -> None:
    # The level must not be DEBUG, at which discord.py logs tokens and whole private messages.
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # These two repeat what `bot.storage` reports, and at length.
    logging.getLogger("psycopg").setLevel(logging.CRITICAL)
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)
    logging.getLogger("discord.client").addFilter(_is_not_about_voice)


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in record.getMessage()


def stop_signal() -> asyncio.Task[object]:
    """Returns a task that ends at SIGTERM or Ctrl+C."""
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return asyncio.create_task(stopping.wait())


def _run(options: Options, timeouts: Timeouts) -> None:
    settings = read_settings()
    start_logging(logging.WARNING)
    if should_ask(settings):
        settings = ask_for_the_token(settings)
    token, url = settings.token, settings.database
    options = replace(options, thinking=ThinkingProcess)
    logging.getLogger().setLevel(logging.INFO)
    log.info("Backstab Fish %s, with discord.py %s", version(), discord.__version__)
    if os.environ.get("PORT") and not settings.health_port:
        log.info(
            "PORT is set, but the bot listens on no port. If your platform needs it to, "
            "set HEALTH_PORT=${PORT} and HEALTH_HOST=0.0.0.0"
        )
    with (
        database_errors(url),
        discord_errors(),
        _stop_deadline(options.timings.running.shutdown + timeouts.last_save) as start_deadline,
    ):
        run_in_loop(_serve(token, settings, options, timeouts, start_deadline), url)
    log.info("stopped cleanly")


async def _serve(
    token: str,
    settings: Settings,
    options: Options,
    timeouts: Timeouts,
    start_deadline: Callable[[], None],
) -> None:
    stopped = stop_signal()
    stopped.add_done_callback(lambda _: start_deadline())
    options = _with_connection(options, **connection_of(settings))
    async with (
        Database(settings.database, settings.shards, settings.backups, timeouts) as database,
        _bot_with_monitoring(database, options, settings) as bot,
    ):
        log.info("the database is %s", place(database.url))
        upkeep = asyncio.create_task(database.keep())
        tasks = [asyncio.create_task(_connect(bot, token)), upkeep, stopped]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        start_deadline()
        upkeep.cancel()
        await bot.close()
        for task in done:
            task.result()


@asynccontextmanager
async def _bot_with_monitoring(
    database: Database, options: Options, settings: Settings
) -> AsyncIterator[FishBot]:
    if not settings.health_port:
        async with build(database, options) as bot:
            yield bot
        return
    # These are imported here, so that they take no memory unless they are used.
    from bot.monitoring.metrics import Metrics
    from bot.monitoring.server import monitored

    metrics = Metrics()
    async with (
        build(database, _with_connection(options, http_trace=metrics.trace)) as bot,
        monitored(bot, metrics, settings.health_host, settings.health_port),
    ):
        yield bot


def _with_connection(options: Options, **arguments: Any) -> Options:
    return replace(options, connection={**options.connection, **arguments})


async def _connect(bot: FishBot, token: str) -> None:
    await bot.login(token)
    print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
    await bot.connect()


@contextmanager
def _stop_deadline(seconds: float) -> Iterator[Callable[[], None]]:
    """Yields a function that starts a timer. If that runs out, the process exits as in a crash."""

    def give_up() -> None:
        log.error("could not stop cleanly in %g s; every move that was announced is saved", seconds)
        os._exit(1)

    def start() -> None:
        if not timer.ident:
            timer.start()

    timer = threading.Timer(seconds, give_up)
    try:
        yield start
    finally:
        timer.cancel()


async def _idle_until_stopped(fault: Exception) -> None:
    stopped = stop_signal()
    print(f"{fault}\nThen restart the bot. Until then it does nothing.", file=sys.stderr)
    await stopped
