"""Database format 4: solo games, the daily deal, time zones and languages."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("servers", sa.Column("time_zone", sa.Text))
    op.add_column("preferences", sa.Column("language", sa.Text))
    op.add_column("games", sa.Column("closed_until", sa.Double))
    op.create_table(
        "practice",
        _key("user_id"),
        sa.Column("level", sa.Text, primary_key=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_deals",
        _key("guild_id"),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
        sa.Column("ends_at", sa.Double, nullable=False),
    )
    op.create_table(
        "daily_attempts",
        _key("guild_id"),
        sa.Column("day", sa.Text, primary_key=True),
        _key("user_id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game_id", sa.BigInteger, nullable=False),
        sa.Column("sets", sa.Integer),
        sa.Column("finished_at", sa.Double),
    )
    op.create_index("daily_attempts_by_user", "daily_attempts", ["user_id", "guild_id", "day"])


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
