"""What happens to stored documents when a field is added or deleted, or the bot is too old."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict, fields

import pytest
from sqlalchemy import func

from bot.config.settings import Shards
from bot.config.timings import NightTimings, TableTimings
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.documents.nights import read_night, write_night
from bot.storage.documents.receipts import read_receipts
from bot.storage.documents.setups import read_setup, write_setup
from bot.storage.documents.tables import read_table, write_table
from bot.storage.documents.versions import Damaged, keeps
from bot.storage.engine.examine import examine
from bot.storage.errors import NewerRelease
from bot.storage.queries.preferences import load_preferences
from bot.tables.choices import Preferences, Setup
from tests.storage import test_release_3 as latest
from tests.storage.released import opened, restore

LATEST_RELEASE = "release-3.sql"
REWRITERS = {
    "tables": lambda text: write_table(read_table(text, TableTimings())),
    "nights": lambda text: write_night(read_night(1, 2, text, NightTimings())),
}
ROWS = {"tables": latest.PAUSED, "nights": latest.MID_ROUND}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    restore(LATEST_RELEASE, file := tmp_path_factory.mktemp("released") / "old.db")
    with closing(sqlite3.connect(file)) as connection:
        yield connection


def stored(released, kind):
    query = f"SELECT document FROM {kind} WHERE id = {ROWS[kind]}"
    return released.execute(query).fetchone()[0]


def part_of(document, path):
    for step in path:
        document = document[step]
    return document


@pytest.mark.parametrize(
    ("kind", "path", "field", "default"),
    [
        ("tables", ["table"], "looked_at", 0),
        ("tables", ["table", "setup"], "notes", True),
        ("tables", ["table", "players", 0], "latecomer", False),
        ("tables", ["table", "players", 0, "preferences"], "pings", "auto"),
        ("tables", ["table", "departed", 0], "kicked_by", None),
        ("nights", ["night"], "hindered", False),
        ("nights", ["night", "entrants", 0], "tapped_in", 0),
    ],
)
def test_a_field_that_is_newer_than_its_document_has_its_default(
    released, kind, path, field, default
):
    document = json.loads(REWRITERS[kind](stored(released, kind)))
    del part_of(document, path)[field]

    again = json.loads(REWRITERS[kind](json.dumps(document)))

    assert part_of(again, path).pop(field) == default
    assert again == document


@pytest.mark.parametrize(
    ("kind", "path"),
    [("tables", ["table"]), ("tables", ["table", "players", 0]), ("nights", ["night"])],
)
def test_a_key_that_no_upgrade_deletes_is_never_lost_in_silence(released, kind, path):
    document = json.loads(stored(released, kind))
    part_of(document, path)["deleted"] = 1

    with pytest.raises(Damaged):
        REWRITERS[kind](json.dumps(document))


def test_setups_and_receipts_take_new_and_deleted_fields_as_they_come(caplog):
    setup = write_setup(Setup(level="hard")) | {"deleted": 1}
    del setup["notes"]
    (receipt,) = read_receipts(b'{"table": {"channel_id": 7, "deleted": 1}}').values()

    assert read_setup(json.dumps(setup).encode()) == Setup(level="hard")
    assert (receipt.channel_id, receipt.message_id, caplog.text) == (7, None, "")


async def test_each_preference_has_a_column_and_a_null_there_is_its_default(database):
    assert {each.name for each in fields(Preferences)} <= {*schema.preferences.c.keys()}

    await database.upsert(schema.preferences, [{"user_id": 1, "sets": "keep"}])

    assert asdict(await load_preferences(database, 1)) == asdict(Preferences("keep"))


@pytest.mark.parametrize("kind", REWRITERS)
def test_a_change_of_fields_since_the_latest_release_shuts_that_release_out(released, kind):
    old = json.loads(text := stored(released, kind))
    new = json.loads(REWRITERS[kind](text))
    (revision,) = released.execute("SELECT version_num FROM alembic_version").fetchone()

    if not (keeps(old, new) and keeps(new, old)):
        assert new["version"] > old["version"]
        assert int(schema.REVISION) > int(revision)


@pytest.mark.parametrize(("kind", "key"), [*ROWS.items(), ("tables", latest.SOLO)])
async def test_a_document_from_a_newer_release_stops_the_start(url, tmp_path, kind, key):
    table = schema.metadata.tables[kind]
    newer = func.replace(table.c.document, '{"version":', '{"version":9')
    async with opened(LATEST_RELEASE, url, tmp_path) as old:
        await old.database.write(table.update().filter_by(id=key).values(document=newer))
        ((document,),) = await old.rows(kind, "document", id=key)

    with pytest.raises(NewerRelease):
        await Database(url, Shards()).__aenter__()
    with pytest.raises(NewerRelease):
        await examine(url)
    with pytest.raises(NewerRelease):  # Another shard's process may be upgraded while this runs.
        REWRITERS[kind](document)
