"""Checks that an installed copy has its migrations and its font."""

import asyncio
from tempfile import TemporaryDirectory

from sqlalchemy import make_url

import bot
from bot.client import FishBot
from bot.config import Shards
from bot.display.pictures.hand import draw_hand
from bot.storage.database import Database


async def start(folder):
    async with Database(make_url(f"sqlite+aiosqlite:///{folder}/fish.db"), Shards()) as database:
        await FishBot(database).room.load()


assert "site-packages" in bot.__file__
assert draw_hand(("AS",), ()).startswith(b"\x89PNG")
with TemporaryDirectory() as scratch:
    asyncio.run(start(scratch))
