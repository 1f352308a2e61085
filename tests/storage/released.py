"""Opens a released version's database, from its SQL dump, with today's code."""

import sqlite3
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random

from sqlalchemy import func, select, table

from bot.config.addresses import is_sqlite
from bot.config.settings import Shards
from bot.config.timings import NightTimings, TableTimings
from bot.storage import schema
from bot.storage.backups.copying import copy_database
from bot.storage.database import Database
from bot.storage.queries.loading import load_private_tables, load_public_tables
from bot.storage.queries.nights import load_open_nights
from bot.tables import lobby, turns
from bot.tables.players import Caller
from bot.tables.stopping import resume
from bot.tables.table import Stage
from game.record import replay
from game.view import public_view
from tests.support.server import sqlite_url
from tests.support.tables import play_out


class Released:
    def __init__(self, database, tables, nights):
        self.database = database
        self.tables = {each.id: each for each in tables}
        self.nights = {each.id: each for each in nights}

    async def rows(self, name, *columns, **where):
        source = schema.metadata.tables[name]
        query = select(*source.c[columns]).filter_by(**where).order_by(*source.primary_key)
        async with self.database.reading() as connection:
            return (await connection.execute(query)).all()

    async def final_scores(self, **where):
        records = await self.rows("games", "record", **where)
        return [public_view(replay(record).state).scores for (record,) in records]


@asynccontextmanager
async def opened(dump, url, folder, solo_players=(), now=None):
    """Fails if opening it loses a row, or sets one aside as damaged."""
    file = url.database if is_sqlite(url) else folder / "old.db"
    restore(dump, file)
    with closing(sqlite3.connect(file)) as old:
        names = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        before = {n: old.execute(f"SELECT count(*) FROM {n}").fetchone()[0] for (n,) in names}
    before.setdefault("announcements", before.pop("champion_channels", 0))
    if not is_sqlite(url):
        await copy_database(sqlite_url(file), url)  # It is upgraded there, once copied.

    async with Database(url, Shards()) as database:
        tables = await load_public_tables(database, TableTimings())
        for owner in solo_players:
            tables += await load_private_tables(database, TableTimings(), owner, now or time.time())
        released = Released(database, tables, await load_open_nights(database, NightTimings()))
        async with database.reading() as connection:
            for name, count in before.items():
                after = await connection.scalar(select(func.count()).select_from(table(name)))
                assert after >= count, f"{name} has lost rows"
        assert await released.rows("damaged", "id") == []
        assert await released.rows("nights", "id", state="damaged") == []
        yield released


def restore(dump, file):
    script = Path(__file__).with_name(dump).read_text("utf-8")
    with closing(sqlite3.connect(file)) as old:
        old.executescript("PRAGMA synchronous=OFF;" + script)


def position(table):
    """The stage, and each seat's name, ranks in ASCII order and score. A star marks the mover."""
    if not table.dealt:
        return table.stage, [player.name for player in table.players]
    hands = ("".join(sorted(card[0] for card in hand)) for hand in table.state.hands)
    seats = zip(table.players, hands, table.public.scores, strict=True)
    return table.stage, [
        f"{'*' * (seat == table.state.turn)}{player.name} {hand} {score}"
        for seat, (player, hand, score) in enumerate(seats)
    ]


def played_to_its_end(table):
    host = Caller(table.host, "")
    if table.stage is Stage.LOBBY:
        table = lobby.deal(table, host, Random(0))
    if table.stage is Stage.PAUSED:
        table = resume(table, host)
    if (mover := table.person_to_move) and not table.view_for(mover.id).may_ask:
        table = turns.lay(table, mover.id, table.moves, None)
    return play_out(table)
