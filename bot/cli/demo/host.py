"""The demo's server: four people, one channel, and a bot that has just been added."""

import asyncio
import webbrowser
from pathlib import Path

from sqlalchemy import URL

from bot.app import Options, build
from bot.cli.demo.live import add_the_bot, running
from bot.cli.demo.preview import LivePreview
from bot.cli.hosting import stop_signal
from bot.config.settings import Shards
from bot.storage.database import Database
from bot.storage.queries.preferences import save_setup
from bot.tables.choices import Setup

PEOPLE = ("Ann", "Ben", "Cy", "Di")


async def host(file: Path, port: int, no_browser: bool) -> None:
    stopped = stop_signal()
    url = URL.create("sqlite+aiosqlite", database=str(file))
    async with Database(url, Shards()) as database, running(build(database, Options())) as env:
        users = [env.create_user(name.lower(), global_name=name) for name in PEOPLE]
        guild = env.create_guild("Game night", owner=users[0])
        people = [guild.add_member(user) for user in users]
        channel = guild.create_text_channel("fish")
        # No clock: one visitor plays all four people, and is looking around as well.
        await save_setup(database, guild.id, Setup(turn_seconds=None))
        add_the_bot(env, channel)
        async with LivePreview(env, channel, people, port) as page:
            print(f"Play at {page.url}")
            print('Tap Start a table, then Deal. "Viewing as" lets you join as three others.')
            print("Ctrl+C stops the demo.", flush=True)
            if not no_browser:
                webbrowser.open(page.url)
            await asyncio.wait([stopped])
