"""Database format 6: game nights."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "nights",
        _key("id"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_index("nights_by_state", "nights", ["state", "guild_id", "id"])
    op.create_table(
        "night_entrants",
        _key("night_id"),
        _key("number"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("medal", sa.Integer),
    )
    op.create_index("night_entrants_by_user", "night_entrants", ["user_id", "guild_id"])
    op.create_table(
        "night_scores",
        _key("game_id"),
        _key("user_id"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("points", sa.Double, nullable=False),
        sa.Column("sets", sa.Integer, nullable=False),
        sa.Column("share", sa.Double, nullable=False),
    )


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
