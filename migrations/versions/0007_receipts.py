"""One kind of receipt for public messages, private tables that load on demand, and game events."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

Data = dict[str, Any]

_WEEK = 7 * 24 * 3600
# A damaged document is left as it is. The bot sets it aside when it loads it.
_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def upgrade() -> None:
    receipts = op.create_table(
        "receipts",
        sa.Column("owner", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "game_events",
        sa.Column(
            "game_id",
            sa.BigInteger,
            sa.ForeignKey("games.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("after", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("what", "who", "computer")),
        sa.Column("user_id", sa.BigInteger),
    )
    op.create_index("game_events_by_user", "game_events", ["user_id"])
    op.add_column("daily_attempts", sa.Column("shared", sa.Boolean))
    op.add_column("tables", sa.Column("owner_id", sa.BigInteger))
    op.add_column("tables", sa.Column("expires_at", sa.Double))
    op.create_index("tables_by_owner", "tables", ["owner_id"])

    _mark_private_tables()
    found = [
        *_receipts("table", _documents("tables"), _of_table),
        *_receipts("night", _documents("nights", "WHERE state = 'open'"), _of_night),
        *_of_champions(),
    ]
    rows = [
        {"owner": owner, "guild_id": guild_id, "document": json.dumps(by_name)}
        for owner, guild_id, by_name in found
        if by_name
    ]
    op.bulk_insert(receipts, rows)
    op.drop_column("champion_channels", "nonce")
    op.drop_column("champion_channels", "tried_at")


def _documents(table: str, where: str = "") -> Iterator[tuple[int, int, Data]]:
    connection = op.get_bind()
    text = "CAST(document AS BLOB)" if connection.dialect.name == "sqlite" else "document"
    query = sa.text(f"SELECT id, guild_id, {text} FROM {table} {where}")
    for key, guild_id, document in connection.execute(query).all():
        with suppress(*_DAMAGE):
            yield key, int(guild_id), json.loads(document)


def _mark_private_tables() -> None:
    marking = sa.text("UPDATE tables SET owner_id = :owner, expires_at = :expires WHERE id = :id")
    for key, _, table in _documents("tables"):
        with suppress(*_DAMAGE):
            if table.get("kind") in ("solo", "lesson", "daily"):
                # Release 2 counted the week only while it ran, so what was left of it starts now.
                clock = table["clock"]
                left = _WEEK - (clock["now"] - clock["since"])
                expires = 0 if table["stage"] == "closed" else time() + left
                values = {"id": key, "owner": int(table["host"]), "expires": expires}
                op.get_bind().execute(marking, values)


def _receipts(
    kind: str, documents: Iterator[tuple[int, int, Data]], read: Callable[[int, Data], Data]
) -> Iterator[tuple[str, int, Data]]:
    for key, guild_id, document in documents:
        with suppress(*_DAMAGE):
            yield f"{kind} {key}", guild_id, read(key, document)


def _of_table(key: int, table: Data) -> Data:
    channel = {"channel_id": table["channel_id"]}
    if "version" not in table:
        return _of_release_1_table(channel, table)
    if table["kind"] not in ("channel", "night"):
        return {}
    box, closed = table["outbox"], table["stage"] == "closed"
    found = {f"old {old}": channel | {"message_id": old} for old in box["litter"]}
    live = channel | {"message_id": box["message_id"], "posted_at": box["posted_at"]}
    live["version"] = box["shown"] or None
    name, marker = "lobby", f"fish:house_rule:{key}:0:game"
    if box["deal_id"] is not None:
        found["lobby"] = channel | {"message_id": box["deal_id"] or None, "version": 0}
        found["lobby"]["stays"] = True
        name, marker = "table", f"fish:play:{key}:0:table"
    attempt = _attempt(box["nonce"], marker, table["clock"]["unix_time"])
    if closed and name == "table" and box["shown"] == box["changes"]:
        found["result"] = live | {"version": 0, "stays": True}
    elif closed and name == "table" and attempt:
        found |= {name: live, "result": channel | {"attempt": attempt | {"version": 0}}}
    else:
        found[name] = live | {"attempt": attempt, "stays": name == "lobby"}
    for number, message_id, nonce in box["calls"]:
        sent = {"message_id": message_id or None, "version": None if message_id is None else 0}
        attempt = _attempt(nonce, f"fish:play:{key}:0:call", table["clock"]["unix_time"], 0)
        found[f"ping {number}"] = channel | sent | {"attempt": attempt}
    return found


def _of_release_1_table(channel: Data, table: Data) -> Data:
    """Release 1 had no live table. It recorded only what it had told."""
    found, told = {}, channel | {"version": 0, "stays": True}
    untold = [item["what"] for item in table["news"] if isinstance(item, dict)]
    if table["dealt"] and "dealt" not in untold:
        found["lobby"] = told
    if table["told"]["calls"] == table["calls"]:
        found[f"ping {table['calls']}"] = told
    return found


def _of_night(key: int, night: Data) -> Data:
    board, channel = night["board"], {"channel_id": night["channel_id"]}
    found = {f"old {old}": channel | {"message_id": old} for old in board["litter"]}
    if board["message_id"]:
        ended = board["below"] > night["round"]
        found[f"board {board['below']}"] = channel | {
            "message_id": board["message_id"],
            "version": 0 if ended else board["shown"],
            "posted_at": board["posted_at"],
            "stays": ended,
        }
    return found


def _of_champions() -> Iterator[tuple[str, int, Data]]:
    columns = "guild_id, channel_id, announced, nonce, tried_at"
    query = sa.text(f"SELECT {columns} FROM champion_channels WHERE nonce IS NOT NULL")
    for guild_id, channel_id, announced, nonce, tried_at in op.get_bind().execute(query).all():
        year, month = map(int, announced.split("-"))
        due = f"{year + month // 12}-{month % 12 + 1:02}"
        attempt = _attempt(nonce, f"fish:leaderboard:0:0:{due}/champion", tried_at, 0)
        receipt = {"channel_id": channel_id, "stays": True, "attempt": attempt}
        yield f"champion {guild_id}", guild_id, {due: receipt}


def _attempt(nonce: str, marker: str, at: float, version: int = -1) -> Data | None:
    return {"nonce": nonce, "marker": marker, "version": version, "at": at} if nonce else None
