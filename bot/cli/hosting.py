"""`run` and `backup`."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path

import discord
from sqlalchemy import URL

from bot.app import Options, build
from bot.cli.failure import Failure
from bot.client import FishBot
from bot.config.settings import BadSettings, Shards, read_settings
from bot.delivery.errors import UNDELIVERED, describe
from bot.storage.backup import back_up
from bot.storage.database import Database
from bot.storage.engines import is_sqlite
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)


def run(options: Options | None = None) -> int:
    try:
        settings = read_settings()
        token, url = settings.token, settings.database
    except BadSettings as error:
        raise Failure(error) from None
    start_logging(logging.INFO)
    # By default a thread that draws or thinks may hold up the event loop for 5 ms at a time.
    sys.setswitchinterval(0.0005)
    # A request's objects are freed when it ends. Collecting sooner only moves them about.
    gc.set_threshold(20_000, 10, 10)
    try:
        asyncio.run(_serve(token, url, settings.shards, options or Options()))
    except StorageError as error:
        raise Failure(
            f"Cannot use the database at {_place(url)}: {error}.\n"
            "Mend that, or set DATABASE_URL to another."
        ) from None
    except discord.LoginFailure:
        raise Failure(
            "Discord rejected DISCORD_TOKEN.\n"
            "Reset it at https://discord.com/developers/applications (Bot, Reset Token) "
            "and copy the new one."
        ) from None
    except discord.ConnectionClosed as error:
        raise Failure(
            f"Discord closed the connection with code {error.code}.\n"
            "Check DISCORD_TOKEN, SHARD_COUNT and SHARD_IDS."
        ) from None
    except (*UNDELIVERED, discord.GatewayNotFound) as error:
        raise Failure(f"Cannot reach Discord ({describe(error)}). Check the network.") from None
    return 0


def backup(file: Path) -> int:
    try:
        back_up(read_settings().database, file)
    except BadSettings as error:
        raise Failure(error) from None
    except StorageError as error:
        raise Failure(f"No backup was made: {error}.") from None
    print(f"Backed up to {file.resolve()}")
    return 0


def start_logging(level: int) -> None:
    # Never lower than INFO: at DEBUG, discord.py logs tokens and whole private messages.
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("alembic").setLevel(logging.WARNING)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def stop_signal() -> asyncio.Task[object]:
    """A task that ends at SIGTERM or Ctrl+C."""
    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return asyncio.create_task(stopping.wait())


async def _serve(token: str, url: URL, shards: Shards, options: Options) -> None:
    stopped = stop_signal()
    async with Database(url, shards) as database, build(database, options) as bot:
        log.info("the database is %s", _place(url))
        playing = asyncio.create_task(_play(bot, token))
        done, _ = await asyncio.wait([playing, stopped], return_when=asyncio.FIRST_COMPLETED)
        await bot.close()
        if playing in done:
            playing.result()
    log.info("stopped cleanly")


async def _play(bot: FishBot, token: str) -> None:
    await bot.login(token)
    gc.freeze()  # Libraries and loaded tables would otherwise be walked by every full collection.
    print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
    await bot.connect()


def _place(url: URL) -> str:
    return str(url.database) if is_sqlite(url) else f"{url.host or 'localhost'}/{url.database}"
