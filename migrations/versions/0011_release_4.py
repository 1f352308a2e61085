"""Cards in words, rivalries and backstabs, and what keeps pages from reading a whole history.

Release 3 refuses this revision. It would otherwise take release 4's documents for damaged ones.
"""

import json
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

from game.drama import backstabs
from game.events import Asked, Finish
from game.record import BadRecord, Record, replay
from game.tenures import holder, mover
from game.view import Played, public_view

revision = "11"
down_revision = "10"

log = logging.getLogger("migrations")

_GAMES_AT_ONCE = 500
_HOUR = 3600
_games = sa.table("games", *map(sa.column, ("id", "guild_id", "channel_id", "record")))
_seats = sa.table(
    "seats", *map(sa.column, ("game_id", "user_id", "seat", "movers", "rating_after"))
)
_PLACE = sa.text("UPDATE seats SET place = :place WHERE game_id = :game AND user_id = :user")
_BACKSTABS = sa.text(
    "UPDATE players SET backstabs = :n WHERE guild_id = :guild AND user_id = :user"
)


def upgrade() -> None:
    op.add_column("preferences", sa.Column("cards_in_words", sa.Boolean))
    op.add_column("daily_attempts", sa.Column("streak", sa.Integer))
    op.add_column("players", sa.Column("backstabs", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("place", sa.Integer))
    op.add_column("seats", sa.Column("finished_at", sa.Double))
    op.drop_index("seats_by_user", "seats")
    op.execute("UPDATE seats SET finished_at = (SELECT finished_at FROM games WHERE id = game_id)")
    op.create_index("seats_by_user", "seats", ["user_id", "finished_at", "game_id"])
    op.add_column("preferences", sa.Column("locale", sa.Text))
    _move_the_allowances(op.get_bind())
    _replay_the_games(op.get_bind())


def _move_the_allowances(connection: sa.Connection) -> None:
    """Release 3 kept only the times of invitations and alerts, beside each person's choices."""
    allowances = op.create_table(
        "allowances",
        sa.Column("key", sa.Text, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "message")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in ("user_id", "guild_id")),
        sa.Column("turn", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("used_at", "expires_at")),
    )
    for kind, column in (("unanswered", "invited_at"), ("alerted", "pinged_at")):
        query = sa.text(f"SELECT guild_id, user_id, {column} FROM invitees WHERE {column} > 0")
        rows = [
            {"key": f"{kind} {guild} {user}", "name": f"{kind} {guild}", "message": "", "turn": 0}
            | {"user_id": user, "guild_id": guild, "used_at": at, "expires_at": at + _HOUR}
            for guild, user, at in connection.execute(query)
        ]
        op.bulk_insert(allowances, rows)
    with op.batch_alter_table("invitees") as invitees:
        invitees.drop_column("invited_at")
        invitees.drop_column("pinged_at")


def _replay_the_games(connection: sa.Connection) -> None:
    """Places and backstabs were not stored. A damaged record gives neither."""
    made: Counter[tuple[int, int]] = Counter()
    for number, (game, seats) in enumerate(_server_games(connection), start=1):
        with suppress(BadRecord, ValueError, TypeError, IndexError):
            record = replay(json.loads(game.record))
            public = public_view(record.state)
            moves = public.played()
            stabbers = [mover(record.tenures, moves[n - 1].seat, n) for n in backstabs(public)]
            is_void = public.finish is Finish.FIFTY_TURNS and public.pile
            for row in () if is_void else seats:
                own = [record.tenures[at] for at in json.loads(row.movers or "null") or ()]
                # A game does not count for someone who took over a seat.
                if own and own[0].first_move == 1:
                    made[game.guild_id, row.user_id] += sum(each in own for each in stabbers)
            if places := _places(record, public.scores, moves, seats):
                connection.execute(_PLACE, places)
        if number % 5000 == 0:
            log.info("upgrading the database: %d games done", number)
    if totals := [{"guild": guild, "user": user, "n": n} for (guild, user), n in made.items() if n]:
        connection.execute(_BACKSTABS, totals)


def _server_games(connection: sa.Connection) -> Iterator[tuple[Any, list[Any]]]:
    def undecoded(column: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
        kind = sa.LargeBinary if connection.dialect.name == "sqlite" else sa.Text
        return sa.cast(column, kind).label(column.name)

    games = sa.select(*_games.c["id", "guild_id"], undecoded(_games.c.record))
    games = games.where(_games.c.channel_id != 0).order_by(_games.c.id).limit(_GAMES_AT_ONCE)
    seats = sa.select(*_seats.c["game_id", "user_id", "seat", "rating_after"])
    seats = seats.add_columns(undecoded(_seats.c.movers))
    page = connection.execute(games).all()
    while page:
        first, last = (sa.literal(each.id, sa.BigInteger) for each in (page[0], page[-1]))
        sat: dict[int, list[Any]] = {}
        for row in connection.execute(seats.where(_seats.c.game_id.between(first, last))):
            sat.setdefault(row.game_id, []).append(row)
        yield from ((game, sat.get(game.id, [])) for game in page)
        page = connection.execute(games.where(_games.c.id > last)).all()


def _places(
    record: Record, scores: Sequence[int], moves: Sequence[Played], seats: Sequence[Any]
) -> list[dict[str, int]]:
    """Those who were rated and finished in their seats go by sets, with the absent last."""
    merit = {}
    for row in (each for each in seats if each.seat is not None and each.rating_after is not None):
        tenure = holder(record.tenures, row.seat, len(record.state.moves) + 1)
        asks = [
            each.number
            for each in moves
            if each.seat == row.seat and isinstance(each.events[0], Asked)
        ]
        is_absent = 3 * sum(number in tenure.stand_in for number in asks) > len(asks)
        merit[row] = -1 if is_absent else scores[row.seat]
    return [
        {
            "game": row.game_id,
            "user": row.user_id,
            "place": 1 + sum(m > own for m in merit.values()),
        }
        for row, own in merit.items()
    ]
