"""A table's public messages, and what they are still owed. It is saved with the table.

A post's nonce is saved before it is sent. After a crash the same nonce is sent again, and Discord
then returns the first message in place of a second.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.tables.table import Stage, Table


class Call(NamedTuple):
    """A message that calls on someone to play. Its id is None until it is sent, and 0 if lost."""

    number: int
    message_id: int | None = None
    nonce: str = ""


@dataclass(frozen=True, slots=True)
class Outbox:
    changes: int = 1
    shown: int = 0
    """How many of the changes the live table shows."""
    deal_id: int | None = None
    """The message that shows the deal, and stays. It is 0 where the id is not known."""
    message_id: int | None = None
    posted_at: float = 0
    nonce: str = ""
    """That of a fresh live table, until its id is known."""
    litter: tuple[int, ...] = ()
    """Earlier live tables, to be deleted."""
    called: int = 0
    """The latest call for which a message has been made."""
    calls: tuple[Call, ...] = ()

    @property
    def deal_shown(self) -> bool:
        return self.deal_id is not None

    def reposted(self, message_id: int | None, when: float) -> Self:
        old = (self.message_id,) if self.message_id not in (None, message_id) else ()
        litter = (*self.litter, *filter(None, old))
        return replace(self, message_id=message_id, posted_at=when, litter=litter)

    def with_call(self, call: Call) -> Self:
        calls = (*self.without_call(call.number).calls, call)
        return replace(self, called=max(self.called, call.number), calls=calls)

    def without_call(self, number: int) -> Self:
        return replace(self, calls=tuple(each for each in self.calls if each.number != number))


class OpenTable(NamedTuple):
    table: Table
    outbox: Outbox = Outbox()

    @property
    def has_news(self) -> bool:
        behind = self.outbox.shown != self.outbox.changes or bool(self.outbox.nonce)
        return behind and not self.table.kind.is_private

    @property
    def owes_a_call(self) -> bool:
        table, outbox = self
        unsure = any(c.message_id is None and c.number == table.calls for c in outbox.calls)
        public = not table.kind.is_private
        return public and bool(table.person_to_move) and (outbox.called != table.calls or unsure)

    @property
    def dead_calls(self) -> list[Call]:
        live = self.table.calls if self.table.person_to_move else None
        return [call for call in self.outbox.calls if call.number != live]

    @property
    def is_finished_with(self) -> bool:
        owed = self.has_news or self.outbox.litter or self.outbox.calls
        return self.table.stage is Stage.CLOSED and not owed

    def changed_to(self, table: Table) -> "OpenTable":
        return OpenTable(table, replace(self.outbox, changes=self.outbox.changes + 1))
