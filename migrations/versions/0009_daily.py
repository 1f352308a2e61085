"""Daily deals that outlast erasing, zone changes and downtime, and a channel for their podium."""

from time import time

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "announcements",
        _key("guild_id"),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("announced", sa.Text, nullable=False),
    )
    op.execute(
        "INSERT INTO announcements "
        "SELECT guild_id, 'champion', channel_id, announced FROM champion_channels"
    )
    op.drop_table("champion_channels")
    op.create_table(
        "daily_marks",
        _key("guild_id"),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
    )
    op.create_table(
        "uptime",
        _key("shard"),
        sa.Column("began_at", sa.Double, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.add_column("daily_deals", sa.Column("begins_at", sa.Double))
    op.add_column("daily_deals", sa.Column("revealed_at", sa.Double))
    op.add_column("daily_attempts", sa.Column("late", sa.Boolean))

    # Release 2 opened a deal's records, and closed its ranking, as its day ended.
    op.execute("UPDATE daily_deals SET begins_at = ends_at - 86400")
    revealing = sa.text("UPDATE daily_deals SET revealed_at = ends_at WHERE ends_at < :now")
    op.get_bind().execute(revealing, {"now": time()})
    op.execute(
        "UPDATE daily_attempts SET late = finished_at >= (SELECT ends_at FROM daily_deals AS deal "
        "WHERE deal.guild_id = daily_attempts.guild_id AND deal.day = daily_attempts.day)"
    )
