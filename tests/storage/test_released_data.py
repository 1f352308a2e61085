"""What a release stored must open whole in every later one. Never edit format-1.sql."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.config.settings import Shards
from bot.config.timings import TableTimings
from bot.storage.database import Database
from bot.storage.queries import history, standings
from bot.storage.queries.loading import load_public_tables
from bot.storage.queries.preferences import load_preferences, load_setup
from game.record import replay
from game.view import public_view
from tests.support.server import sqlite_url

FORMAT_1 = Path(__file__).with_name("format-1.sql").read_text("utf-8")


async def test_database_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(FORMAT_1)

    async with Database(sqlite_url(tmp_path / "old.db"), Shards()) as database:
        game, lobby = await load_public_tables(database, TableTimings())
        guild, ann = game.guild_id, game.people[0].id
        board = await standings.leaderboard(database, guild, ann, "all", 0, 0)
        record = replay(await history.last_record(database, guild, game.channel_id))
        preferences, setup = (
            await load_preferences(database, ann),
            await load_setup(database, guild),
        )

    assert [player.name for player in game.players] == ["Ann", "Ben", "Haddock", "Cod"]
    assert [gone.person.name for gone in game.departed] == ["Cy"]
    assert (game.public.hand_sizes, game.ping_pending) == ((4, 8, 6, 10), True)
    assert [player.name for player in lobby.players] == ["Di"]
    assert [(row.name, row.merit, row.wins) for row in board.rows] == [
        ("Ann", 1000, 1),
        ("Ben", 1000, 1),
    ]
    assert public_view(record.state).scores == [4, 4, 3, 2]
    assert (preferences.sets, setup.turn_seconds) == ("lay", 300)
