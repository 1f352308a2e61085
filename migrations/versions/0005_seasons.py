"""Database format 5: place points, seasons, champions, bans and what admins did."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("tallies", sa.Column("best", sa.JSON))
    op.add_column("players", sa.Column("season", sa.Text, nullable=False, server_default="all"))
    op.create_index("tallies_by_user", "tallies", ["user_id", "guild_id"])
    op.create_index("players_by_name", "players", ["guild_id", "name"])
    op.create_table("months", _key("guild_id"), sa.Column("month", sa.Text, primary_key=True))
    op.create_table(
        "seasons",
        _key("guild_id"),
        _key("number"),
        sa.Column("began_at", sa.Double, nullable=False),
    )
    op.create_table("bans", _key("guild_id"), _key("user_id"))
    op.create_table(
        "admin_actions",
        _key("id"),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("admin_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger),
    )
    op.create_table(
        "champion_channels",
        _key("guild_id"),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("announced", sa.Text, nullable=False),
        sa.Column("nonce", sa.Text),
        sa.Column("tried_at", sa.Double),
    )
    op.execute(
        "INSERT INTO months SELECT DISTINCT guild_id, period FROM tallies WHERE length(period) = 7"
    )
    # Merit was wins. Each is now worth a point, ten games count, and wins break ties.
    op.execute("UPDATE tallies SET merit = 10 WHERE rated AND period <> 'all' AND merit > 10")


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
