"""Database format 1."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        _key("id"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("people", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        _key("id"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column(
            "game_id",
            sa.BigInteger,
            sa.ForeignKey("games.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        _key("user_id"),
        sa.Column("seat", sa.Integer),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
    )
    op.create_table(
        "players",
        _key("guild_id"),
        _key("user_id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        *_counters("asks", "hits", "stolen", "lost", "streak", "best_streak"),
    )
    op.create_table(
        "tallies",
        _key("guild_id"),
        sa.Column("period", sa.Text, primary_key=True),
        _key("user_id"),
        sa.Column("rated", sa.Boolean, primary_key=True),
        *_counters("games", "wins", "sets", "merit"),
    )
    op.create_table(
        "steals", _key("guild_id"), _key("thief_id"), _key("victim_id"), *_counters("cards")
    )
    op.create_table(
        "preferences",
        _key("user_id"),
        sa.Column("sets", sa.Text, nullable=False),
        sa.Column("dm_channel_id", sa.BigInteger),
    )
    op.create_table(
        "servers", _key("guild_id"), sa.Column("setup", sa.JSON), sa.Column("removed_at", sa.Double)
    )
    op.create_index("games_by_channel", "games", ["guild_id", "channel_id", "finished_at"])
    op.create_index("seats_by_user", "seats", ["user_id"])
    op.create_index(
        "tallies_by_merit", "tallies", ["guild_id", "period", "rated", "merit", "user_id"]
    )
    op.create_index("steals_by_victim", "steals", ["guild_id", "victim_id"])


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def _counters(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]
