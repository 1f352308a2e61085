"""`demo`: the real bot and a real SQLite file, behind SimCord's picture of Discord."""

import asyncio
import logging
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from bot.app import Options, build
from bot.cli.failure import Failure
from bot.cli.hosting import start_logging, stop_signal
from bot.config.settings import Shards
from bot.storage.database import Database
from bot.storage.preferences import save_setup
from bot.tables.choices import Setup

PEOPLE = ("Ann", "Ben", "Cy", "Di")


def demo(port: int, no_browser: bool) -> int:
    if not 0 <= port < 65536:
        raise Failure("--port takes a number from 1 to 65535.")
    start_logging(logging.ERROR)
    try:
        with TemporaryDirectory() as folder:
            asyncio.run(_serve(Path(folder, "demo.db"), port, no_browser))
    except ImportError:
        raise Failure(
            "The demo needs its extra. Run: uv run --extra demo backstab-fish demo"
        ) from None
    except OSError as error:
        raise Failure(f"The demo cannot start: {error.strerror}. Try another --port.") from None
    return 0


async def _serve(file: Path, port: int, no_browser: bool) -> None:
    import simcord

    stopped = stop_signal()
    url = URL.create("sqlite+aiosqlite", database=str(file))
    async with Database(url, Shards()) as database, simcord.run(build(database, Options())) as env:
        env.backend.bot_user.name = "Backstab Fish"
        users = [env.create_user(name.lower(), global_name=name) for name in PEOPLE]
        guild = env.create_guild("Game night", owner=users[0])
        people = [guild.add_member(user) for user in users]
        channel = guild.create_text_channel("fish")
        # No clock: one visitor plays all four people, and is looking around as well.
        await save_setup(database, guild.id, Setup(turn_seconds=None))
        await people[0].slash(channel, "fish start")
        async with env.preview(channel, viewers=people, layout="channel", port=port) as page:
            print(f"Play at {page.url}")
            print('Tap Deal to play at once, or first Join as others with "Viewing as".')
            print("Ctrl+C stops the demo.", flush=True)
            if not no_browser:
                webbrowser.open(page.url)
            await asyncio.wait([stopped])
