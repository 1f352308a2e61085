"""Database format 2: movers, damaged rows, more settings, waiting lists and the rating shown."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("seats", sa.Column("movers", sa.JSON))
    op.create_table(
        "damaged",
        _key("id"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("people", sa.Text, nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
    )
    op.create_table("forgotten", _key("table_id"), _key("user_id"))
    op.add_column("preferences", sa.Column("pings", sa.Text))
    op.add_column("preferences", sa.Column("confirm", sa.Boolean))
    op.create_table(
        "waiting",
        _key("channel_id"),
        _key("user_id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("until", sa.Double, nullable=False),
    )
    # Skills stay as they are. The figure shown for one no longer grows with games played.
    op.execute(
        """
        UPDATE tallies SET merit = COALESCE((
            SELECT CAST(ROUND(1000 + 40 * (mu - 25)) AS INTEGER) FROM players
            WHERE players.guild_id = tallies.guild_id AND players.user_id = tallies.user_id
        ), merit)
        WHERE period = 'all' AND rated
        """
    )


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
