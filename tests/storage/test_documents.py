"""A table's stored form, and rows that have been damaged."""

import json

import pytest
from sqlalchemy import text

from bot.config.settings import Shards
from bot.config.timings import SaveTimings, TableTimings
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.documents.tables import read_table, write_table
from bot.storage.documents.versions import Damaged
from bot.storage.queries import erasure, history
from bot.storage.queries.loading import load_public_tables
from bot.storage.queries.preferences import load_setup
from bot.storage.queries.saves import Save, Saves
from bot.storage.queries.stats import load_stats
from bot.tables import deadlines, modes, seating, stopping
from bot.tables.choices import Preferences, Setup
from bot.tables.events import TableEventKind
from bot.tables.lobby_pings import LobbyPing, Occasion
from bot.tables.table import Place, Table
from tests.storage.results import GUILD, result, store
from tests.support.server import sqlite_url
from tests.support.tables import (
    ANN,
    BEN,
    CY,
    DI,
    EVE,
    after,
    game,
    miss_turn,
    new_table,
    person,
    take_turn,
    told,
)


def eventful():
    """A table on which no field has its default."""
    table = take_turn(miss_turn(game(seed=1, level="easy", notes=False)))
    table = seating.join(seating.leave(seating.kick(table, ANN, person(CY)), DI), person(EVE))
    table = seating.prefer(
        stopping.stop(take_turn(table), BEN), BEN.id, Preferences("keep", 5, "never", True)
    )
    table = deadlines.expire(after(table, 120)).with_new_ping()
    table = table._replace(pictures=False, barred=(9,), rematch_players=(8,), unix_time=1.5)
    table = table._replace(
        mode=modes.NIGHT, night_id=1, day="2026-01-01", language="de", looked_at=2.5
    )
    table = table._replace(place=Place.THREAD, lobby_pings=(LobbyPing(Occasion.ALERT, (7,), 6),))
    return table._replace(reminded=True, version=7)


def test_every_field_of_a_table_is_stored():
    stored, blank = eventful(), new_table()
    unused = [
        name for name, usual in Table._field_defaults.items() if getattr(stored, name) == usual
    ]

    assert unused == ["timings", "turn_began"], "these are passed in, and worked out"
    for each in (stored, blank):
        assert read_table(write_table(each), TableTimings()) == each


def keys_of(value, path=()):
    if isinstance(value, dict):
        for key, each in value.items():
            yield (*path, key)
            yield from keys_of(each, (*path, key))
    elif isinstance(value, list) and value:
        yield from keys_of(value[0], (*path, 0))


def test_no_key_can_be_renamed_unnoticed_and_no_complaint_quotes_a_card():
    document = write_table(eventful())
    for *path, key in keys_of(json.loads(document)):
        data = inner = json.loads(document)
        for step in path:
            inner = inner[step]
        inner["AS 7H"] = inner.pop(key)

        with pytest.raises(Damaged) as fault:
            read_table(json.dumps(data), TableTimings())
        assert "AS 7H" not in str(fault.value)


DAMAGE = {
    "not UTF-8": lambda data: data.replace(b'"salt"', b'"\xf3alt"'),
    "a garbled key": lambda data: data.replace(b'"game"', b'"gamf"'),
    "cut short": lambda data: data[:-20],
    "an illegal move": lambda data: data.replace(b'"end"', b'"lay X"'),
    "a game in a lobby": lambda data: data.replace(b'"playing"', b'"lobby"'),
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_row_is_set_aside_and_said_to_be(tmp_path, caplog, damage):
    tables = [told(take_turn(game())._replace(id=n, channel_id=10 * n)) for n in (1, 2, 3)]
    broken = DAMAGE[damage](write_table(tables[1]).encode())
    async with Database(sqlite_url(tmp_path / "a.db"), Shards()) as database:
        for each in tables:
            await Saves(database, SaveTimings()).commit(Save.of(each))
        async with database.writing() as connection:
            rewrite = text("UPDATE tables SET document = CAST(:broken AS TEXT) WHERE id = 2")
            await connection.execute(rewrite, {"broken": broken})

        first, notice, third = await load_public_tables(database, TableTimings())

        async def set_aside():
            async with database.reading() as connection:
                return [row.document for row in await connection.execute(schema.damaged.select())]

        assert (first, third, await set_aside()) == (tables[0], tables[2], [broken])
        assert (notice.channel_id, notice.events[0].what) == (20, TableEventKind.BROKEN)
        assert "table 2 is damaged" in caplog.text
        assert " ".join(first.state.deck[:2]) not in caplog.text
        await erasure.forget(database, ANN.id)
        assert await set_aside() == []


async def test_a_damaged_game_or_setup_blocks_nothing(tmp_path):
    async with Database(sqlite_url(tmp_path / "a.db"), Shards()) as database:
        await store(database, played := result({1: 1, 2: 2}))
        async with database.writing() as connection:
            await connection.execute(text("UPDATE games SET record = CAST(x'7b5031f3' AS TEXT)"))
            await connection.execute(text("UPDATE servers SET setup = '{'"))

        assert await history.last_record(database, GUILD, 7) is None
        assert await history.line_up(database, played.game_id) is None
        assert await load_setup(database, GUILD) == Setup()
        await erasure.forget(database, 1)
        assert await load_stats(database, GUILD, 1, 0) is None


async def test_a_process_loads_only_its_own_shards_and_leaves_a_note_for_the_others(url):
    left = seating.leave(game(2, seed=1), BEN)
    ours, theirs = (left._replace(id=n, guild_id=n << 22) for n in (3, 2))
    async with Database(url, Shards(2, (1,))) as database:
        saves = Saves(database, SaveTimings())
        for each in (ours, theirs):
            await saves.commit(Save.of(told(each)))
        assert await load_public_tables(database, TableTimings()) == [told(ours)]

        (elsewhere,) = await erasure.tables_elsewhere(database, BEN.id, TableTimings())
        await erasure.leave_notes(database, BEN.id, [elsewhere.id, ours.id, 404])

        assert elsewhere.id == theirs.id
        assert sorted(await erasure.notes_for_us(database)) == [(ours.id, BEN.id), (404, BEN.id)]
