"""What is known of one person's panel at one table."""

from dataclasses import dataclass, field

from bot.delivery.transport.tokens import Sent, Token
from bot.display.taps import Draft
from bot.tables import turns
from bot.tables.table import Stage, Table


@dataclass(eq=False, slots=True)
class Panel:
    user_id: int
    table: Table
    token: Token
    sent: Sent | None = None
    """This is None until the deal, for someone who joined the lobby."""
    version: int | None = None
    """The version of the table that it was last checked against."""
    shown: int | None = None
    """The fingerprint of what it shows, apart from any notice."""
    draft: Draft = field(default_factory=Draft)
    notice: str | None = None
    noticed_at: int | None = None
    """The version of the table that the notice is about."""
    drafted_at: int | None = None
    """How many moves the game had when the draft was made."""
    by_command: bool = False
    watching: bool = False
    """Their last move was made from the panel."""
    used_at: float | None = None
    used_during_ping: int | None = None
    in_flight: int = 0
    crossed: bool = False
    """Two requests were under way at once, so either may have landed last."""

    def __str__(self) -> str:
        return f"a panel at table {self.table.id}"

    @property
    def is_behind(self) -> bool:
        return self.version != self.table.version

    @property
    def is_over(self) -> bool:
        return self.table.stage is Stage.CLOSED

    @property
    def is_to_move(self) -> bool:
        mover = self.table.person_to_move
        return mover is not None and mover.id == self.user_id

    def moves_known(self, table: Table) -> int | None:
        return turns.moves_known(table, self.user_id) if table.person(self.user_id) else None

    def can_follow(self, table: Table | None) -> bool:
        """Whether it is still of use, now that its table has become this one or has gone."""
        if self.is_over and not self.sent and not self.in_flight:
            return False
        if not table:
            return self.is_over
        return bool(table.person(self.user_id) or table.departure(self.user_id))

    def mark_unknown(self) -> None:
        """What it shows is in doubt, so the next step sends it again."""
        self.shown = self.version = None
