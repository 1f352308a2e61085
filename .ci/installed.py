"""Checks that an installed copy has its migrations, its catalogues and its font."""

import asyncio
from tempfile import TemporaryDirectory

from sqlalchemy import make_url

import bot
from bot.app import Options, build
from bot.config.settings import Shards
from bot.display.cards import FACES
from bot.display.pictures.cards import draw_card
from bot.storage.database import Database


async def start(folder):
    async with Database(make_url(f"sqlite+aiosqlite:///{folder}/fish.db"), Shards()) as database:
        words = build(database, Options()).services.languages["de"]
    assert words.cards(2, "K") == "2 Könige"
    assert draw_card(FACES["<gold:A>"]).startswith(b"\x89PNG")


assert "site-packages" in bot.__file__
with TemporaryDirectory() as scratch:
    asyncio.run(start(scratch))
