"""What a table still owes its channel. It is saved with the table, so a crash loses no news."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.tables.news import NewsCursor
from bot.tables.table import Table


@dataclass(frozen=True, slots=True)
class Outbox:
    told: NewsCursor = NewsCursor()
    stamp: float = 0
    """When the latest news was made. A restored backup makes new news, with new stamps."""


class OpenTable(NamedTuple):
    table: Table
    outbox: Outbox = Outbox()

    @property
    def has_news(self) -> bool:
        return self.outbox.told != self.table.cursor

    def changed_to(self, table: Table) -> Self:
        if table.cursor == self.table.cursor:
            return self._replace(table=table)
        return self._replace(table=table, outbox=replace(self.outbox, stamp=table.unix_time))

    def after_telling(self, told: NewsCursor) -> Self:
        """A turn's clock starts when its call has gone out."""
        table = self.table
        if table.is_calling and told.calls == table.calls:
            table = replace(table, is_calling=False, since=table.now)
        return self._replace(table=table, outbox=replace(self.outbox, told=told))
