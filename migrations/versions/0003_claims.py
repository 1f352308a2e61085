"""Database format 3: which process may write each shard's tables."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "claims",
        sa.Column("shard", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("shard_count", sa.BigInteger, nullable=False),
        sa.Column("owner", sa.BigInteger, nullable=False),
        sa.Column("commits", sa.BigInteger, nullable=False),
    )
