"""Each player's one private panel, which updates itself while its token lives."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.delivery.endings import private_ending
from bot.delivery.transport.errors import UNDELIVERED, describe
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent, Token
from bot.display.layout import Private
from bot.display.table.panel import asleep, panel
from bot.display.taps import Draft
from bot.language.languages import Languages
from bot.language.words import Words
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.open_tables import OpenTables
from bot.storage.database import Database
from bot.tables.outbox import OpenTable
from bot.tables.table import Stage, Table
from bot.tables.views import player_view, table_view

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Panel:
    user_id: int
    table: Table
    changes: int
    token: Token
    sent: Sent | None = None
    """None until the deal, for someone who joined the lobby."""
    shown: int = 0
    """How many of the table's changes it shows."""
    draft: Draft = field(default_factory=Draft)
    notice: str | None = None
    step: int = -1
    """The step that the draft and the notice belong to."""
    watching: bool = False
    in_flight: int = 0
    crossed: bool = False
    """Two requests were under way at once, so either may have landed last."""
    queued: bool = False


class Panels:
    def __init__(
        self,
        tables: OpenTables,
        database: Database,
        pacer: Pacer,
        background: Background,
        clock: Clock,
        languages: Languages,
    ) -> None:
        self._database = database
        self.on_lost: Callable[[int], object] = lambda table_id: None
        self._tables, self._pacer, self._background = tables, pacer, background
        self._clock, self._languages = clock, languages
        self._panels: dict[int, dict[int, _Panel]] = {}

    def is_watching(self, table: Table, user_id: int) -> bool:
        """Whether they made their last move from a panel that is still live."""
        found = self._find(table, user_id)
        return bool(found and found.watching and found.sent)

    def promise(self, table: Table, user_id: int, token: Token) -> None:
        """Keeps a token from the lobby, so that the panel can come with the deal."""
        if table.person(user_id) and (current := self._tables.get(table.id)):
            self._take_up(current, user_id, token)
            self.changed(current)

    async def show(
        self,
        reply: Reply,
        table: Table,
        user_id: int,
        draft: Draft,
        notice: str | None,
        watching: bool | None,
    ) -> None:
        """Answers with the panel, and removes the last one. `watching` changes with a move."""
        current = self._tables.get(table.id) or OpenTable(table)
        current = current if current.table.person(user_id) else current._replace(table=table)
        each = self._take_up(current, user_id, reply.token)
        each.draft, each.notice, each.step = draft, notice, table.step
        each.watching = each.watching if watching is None else watching
        before, tapped = each.sent, reply.tapped.id if reply.tapped else None
        # Where Discord gave no id, it is safer to leave a message than to delete this one.
        same = before and reply.is_on_a_private_message and before.message_id in (tapped, None)

        async def answer(message: Private) -> None:
            attached = before.picture if before and same and not each.crossed else None
            if sent := await reply.show(message, attached=attached):
                last, each.sent = each.sent, sent
                if last and (last.message_id != sent.message_id if last.message_id else not same):
                    self._remove(last)
            else:
                self._forget(each)

        shown = await self._send(each, answer)
        if each.table.stage is Stage.CLOSED:
            self._forget(each)
        elif reply.answered:
            await self._heard(shown, each.user_id)

    def changed(self, open_table: OpenTable) -> None:
        table, outbox = open_table
        for each in list(self._panels.get(table.id, {}).values()):
            if not table.person(each.user_id):
                self._forget(each)
                self._remove(each.sent)
            elif each.sent or each.in_flight or (outbox.deal_shown and outbox.message_id):
                each.table, each.changes = table, outbox.changes
                self._poke(each)
            elif table.stage is Stage.CLOSED:
                self._forget(each)

    def dropped(self, table_id: int) -> None:
        for each in list(self._panels.get(table_id, {}).values()):
            self._forget(each)

    def _words(self, each: _Panel) -> Words:
        person = each.table.person(each.user_id)
        return self._languages[person.language if person else None]

    def _find(self, table: Table, user_id: int) -> _Panel | None:
        return self._panels.get(table.id, {}).get(user_id)

    def _take_up(self, current: OpenTable, user_id: int, token: Token) -> _Panel:
        table, changes = current.table, current.outbox.changes
        fresh = _Panel(user_id, table, changes, token)
        each = self._panels.setdefault(table.id, {}).setdefault(user_id, fresh)
        each.table, each.changes, each.token = table, changes, token
        life = token.expires - self._clock.steady()
        self._background.later(_timer(each), life, partial(self._fall_asleep, each))
        return each

    def _forget(self, each: _Panel) -> None:
        at_the_table = self._panels.get(each.table.id, {})
        if at_the_table.get(each.user_id) is each:
            self._background.cancel(_timer(each))
            del at_the_table[each.user_id]
            if not at_the_table:
                del self._panels[each.table.id]
            self.on_lost(each.table.id)

    def _remove(self, sent: Sent | None) -> None:
        async def remove(sent: Sent) -> None:
            await sent.delete()

        if sent:
            self._background.start("removing a panel", remove(sent))

    def _poke(self, each: _Panel) -> None:
        table = each.table
        if each.in_flight or each.shown == each.changes or not table.dealt:
            return
        if table.computer_to_move and each.sent:
            return

        def start() -> None:
            if not self._background.stopping:
                self._background.start_behind(
                    f"table {table.id}: a panel", partial(self._refresh, each)
                )

        def in_its_turn() -> None:
            each.queued = False
            start()

        mover = table.person_to_move
        if table.stage is Stage.CLOSED or not each.sent or (mover and mover.id == each.user_id):
            start()
        elif not each.queued:
            each.queued = True
            self._pacer.when_free(in_its_turn)

    async def _refresh(self, each: _Panel) -> None:
        gone = self._find(each.table, each.user_id) is not each
        if each.in_flight or each.shown == each.changes:
            return
        if gone and each.table.stage is not Stage.CLOSED:
            return

        async def edit(message: Private) -> None:
            if each.sent:
                await each.sent.edit(message)
            elif sent := await each.token.whisper(message):
                # They may have opened one themselves meanwhile.
                self._remove(sent if each.sent else None)
                each.sent = each.sent or sent

        token = each.token
        try:
            shown = await self._send(each, edit)
        except UNDELIVERED as error:
            log.info("table %d: a panel is out of reach: %s", each.table.id, describe(error))
            if each.token is token:
                self._forget(each)
            else:  # That was the last panel, and they have opened another.
                each.shown = -1
                self._poke(each)
        else:
            if each.watching:
                await self._heard(shown, each.user_id)

    async def _send(self, each: _Panel, request: Callable[[Private], Awaitable[None]]) -> Table:
        """Returns the table as it was shown."""
        table = self._tables.up_to_now(each.table)
        if each.step != table.step:
            each.draft, each.notice = Draft(), None
        awake_until = table.unix_time + each.token.expires - self._clock.steady()
        each.shown = each.changes
        player = player_view(table, each.user_id)
        message = panel(self._words(each), player, each.draft, each.notice, awake_until=awake_until)
        each.crossed = each.in_flight > 0
        each.in_flight += 1
        try:
            if table.stage is Stage.CLOSED and table.kind.is_private:
                ending = await private_ending(self._database, self._words(each), table)
                message = (
                    Private([*message.parts[:-1], *ending.parts], ending.tone)
                    if ending
                    else message
                )
            await request(message)
        finally:
            each.in_flight -= 1
        if each.crossed and not each.in_flight and each.sent:
            each.crossed, each.shown, each.sent.picture = False, -1, None
        self._poke(each)
        return table

    async def _heard(self, table: Table, user_id: int) -> None:
        if table.ping_pending and (mover := table.person_to_move) and mover.id == user_id:
            await self._tables.record(table, lambda outbox: outbox, heard=table.calls)

    async def _fall_asleep(self, each: _Panel) -> None:
        self._forget(each)
        if each.sent:
            with suppress(*UNDELIVERED):
                await each.sent.edit(asleep(self._words(each), table_view(each.table)))


def _timer(each: _Panel) -> str:
    return f"table {each.table.id}: panel {id(each)}"
