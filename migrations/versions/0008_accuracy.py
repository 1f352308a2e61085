"""Each person's accuracy in each of their games."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("seats", sa.Column("judged_asks", sa.Integer))
    op.add_column("seats", sa.Column("accuracy", sa.Double))
