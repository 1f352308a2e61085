"""Who may be pinged to come to a table, and when they last were."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "9"


def upgrade() -> None:
    op.create_table(
        "invitees",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("alerts", sa.Boolean, nullable=False),
        sa.Column("invitations", sa.Boolean, nullable=False),
        sa.Column("invited_at", sa.Double, nullable=False, server_default="0"),
        sa.Column("pinged_at", sa.Double, nullable=False, server_default="0"),
    )
