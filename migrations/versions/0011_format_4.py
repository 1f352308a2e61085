"""Release 4's documents, which release 3 would take for damaged ones. It refuses this revision."""

revision = "11"
down_revision = "10"


def upgrade() -> None:
    pass
