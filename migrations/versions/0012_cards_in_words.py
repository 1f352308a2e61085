"""A person's choice to have their cards in words."""

import sqlalchemy as sa
from alembic import op

revision = "12"
down_revision = "11"


def upgrade() -> None:
    op.add_column("preferences", sa.Column("cards_in_words", sa.Boolean))
