"""Holds every panel, and edits each one when its table has changed."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.config.timings import ROUNDING
from bot.delivery.panels.screens import Screens
from bot.delivery.panels.state import Panel
from bot.delivery.synced import SyncedMessages
from bot.delivery.table_receipts import live_table_id
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent, Token
from bot.display.layout import Private, fingerprint
from bot.display.table.panel import with_notice
from bot.display.taps import Draft
from bot.running.errors import Undelivered
from bot.running.open_items import Watcher
from bot.running.open_tables import OpenTables
from bot.running.reconciler import Reconciler, Trouble
from bot.running.runtime import Runtime
from bot.tables.table import Table
from bot.tables.views import passes_by

log = logging.getLogger(__name__)


class Panels:
    def __init__(
        self, tables: OpenTables, messages: SyncedMessages, screens: Screens, runtime: Runtime
    ) -> None:
        self._tables, self._messages, self._screens = tables, messages, screens
        self._clock, self._background = runtime.clock, runtime.background
        self._panels: dict[int, dict[int, Panel]] = {}
        """By table, and then by person."""
        self._watchers: list[Watcher] = []
        self._reconciler = Reconciler(
            "{}", runtime, due_in=self._due_in, step=self._step, after_failure=self._after_failure
        )

    def on_attention(self, *watchers: Watcher) -> None:
        """Each is given a table's id when the player to move there uses or loses their panel."""
        self._watchers += watchers

    def is_watching(self, table: Table, user_id: int) -> bool:
        """Whether they made their last move from a panel that is still live."""
        panel = self._find(table, user_id)
        return bool(panel and panel.watching and panel.sent)

    def tapped_this_turn(self, table: Table, user_id: int) -> float | None:
        panel = self._find(table, user_id)
        return panel.used_at if panel and panel.used_during_ping == table.ping_number else None

    def token_for_a_ping(self, table: Table, user_id: int) -> Token | None:
        """A player's own token can carry their ping, which then says nothing of anyone else."""
        panel = self._find(table, user_id)
        return panel.token if panel and panel.by_command and panel.sent else None

    def promise(self, table: Table, user_id: int, token: Token) -> None:
        """Keeps a token from the lobby, so that the panel can come with the deal."""
        if table.person(user_id):
            self._renew(table, user_id, token)
            self.table_changed(table.id)

    async def show(
        self,
        reply: Reply,
        table: Table,
        user_id: int,
        draft: Draft,
        notice: str | None,
        watching: bool | None,
    ) -> None:
        """Answers with the panel, and removes the last one.

        `watching` says whether a move was just made from the panel, and is None if none was made.
        """
        panel = self._renew(table, user_id, reply.token)
        panel.draft, panel.drafted_at = draft, panel.moves_known(table)
        panel.notice, panel.noticed_at = notice, panel.table.version
        panel.watching = panel.watching if watching is None else watching
        panel.by_command, panel.shown = not reply.tapped, None
        panel.used_at, panel.used_during_ping = self._clock.steady(), table.ping_number
        self._note_attention(panel)
        if not await self._send(panel, partial(self._answer, panel, reply), is_seen=True):
            panel.token = panel.sent.token if panel.sent else panel.token
            if panel.is_to_move:
                self._tables.stall(table.id)
        if not panel.sent:
            self._forget(panel)
        self._reconciler.wake(panel)

    def table_changed(self, table_id: int) -> None:
        table = self._tables.peek(table_id)
        for panel in list(self._panels.get(table_id, {}).values()):
            was_current, before = not panel.is_behind, panel.table
            panel.table = table or before
            # A panel cannot follow a game by post into its thread.
            if panel.table.channel_id != before.channel_id or not panel.can_follow(table):
                self._forget(panel)
            elif not panel.is_behind:
                continue
            elif was_current and passes_by(before, panel.table, panel.user_id):
                panel.version = panel.table.version
            else:
                self._reconciler.wake(panel)

    def _due_in(self, panel: Panel) -> float | None:
        table = panel.table
        if self._find(table, panel.user_id) is not panel or panel.in_flight:
            return None
        # A run of computers' turns is shown as one, and a first panel goes below the table.
        if panel.sent:
            ready = not table.computer_to_move
        else:
            ready = bool(table.dealt and live_table_id(self._messages, table.id))
        return 0 if (ready and panel.is_behind) or panel.is_over else self._seconds_left(panel)

    async def _step(self, panel: Panel) -> None:
        if self._seconds_left(panel) <= ROUNDING:
            self._forget(panel)
            if panel.sent:
                with suppress(Undelivered):
                    await panel.sent.edit(self._screens.asleep(panel))
            return
        token = panel.token
        try:
            if panel.is_behind:
                await self._send(panel, partial(self._edit, panel), is_seen=panel.watching)
        except Undelivered as error:
            if not error.is_refusal:
                raise
            log.info("%s is out of reach: %s", panel, error)
            # If they have opened another meanwhile, that one is still good.
            if panel.token is token:
                self._forget(panel)
        if panel.is_over and not panel.is_behind:
            self._forget(panel)

    async def _after_failure(self, panel: Panel, error: Exception, trouble: Trouble) -> None:
        """Someone whose panel is failing is pinged without delay, and loses no time."""
        panel.watching = False
        if panel.is_to_move:
            self._note_attention(panel)
            await self._tables.failed(panel.table.id, error, trouble.retry_in)

    async def _send(
        self, panel: Panel, request: Callable[[Private], Awaitable[bool]], *, is_seen: bool
    ) -> bool:
        """Sends the panel unless it would look the same. Returns whether it is now up to date.

        If its player is taken to have seen it, the clock of their turn starts.
        """
        table, is_their_turn = self._tables.up_to_now(panel.table), panel.is_to_move
        if moved_on := panel.drafted_at != panel.moves_known(table):
            panel.draft = Draft()
        panel.crossed |= panel.in_flight > 0
        panel.in_flight += 1
        try:
            screen = await self._screens.awake(panel, table, self._seconds_left(panel))
            if (shown := fingerprint(screen)) != panel.shown:
                if moved_on or panel.noticed_at != table.version:
                    panel.notice = None  # It may no longer be true.
                panel.mark_unknown()
                if not await request(with_notice(screen, panel.notice)):
                    return False
            panel.shown, panel.version = shown, table.version
        finally:
            panel.in_flight -= 1
        if panel.crossed and not panel.in_flight:
            panel.crossed = False
            panel.mark_unknown()
        await self._tables.hand_shown(table, panel.user_id)
        if is_seen and is_their_turn and table.ping_pending:
            await self._tables.delivered(table)
        return True

    async def _answer(self, panel: Panel, reply: Reply, message: Private) -> bool:
        if not (sent := await reply.show(message)):
            return False
        last, panel.sent = panel.sent, sent
        # Where Discord gave no id, it is safer to leave a message than to delete this one.
        if last and (last.message_id != sent.message_id if last.message_id else not reply.tapped):
            self._delete(last)
        return True

    async def _edit(self, panel: Panel, message: Private) -> bool:
        if panel.sent:
            await panel.sent.edit(message)
            return True
        first = await panel.token.send_ephemeral(message)
        if opened_meanwhile := panel.sent:
            self._delete(first)
        panel.sent = opened_meanwhile or first
        return True

    def _delete(self, sent: Sent) -> None:
        self._background.start("removing a panel", sent.delete())

    def _seconds_left(self, panel: Panel) -> float:
        return panel.token.expires - self._clock.steady()

    def _find(self, table: Table, user_id: int) -> Panel | None:
        return self._panels.get(table.id, {}).get(user_id)

    def _renew(self, table: Table, user_id: int, token: Token) -> Panel:
        table = self._tables.peek(table.id) or table
        at_the_table = self._panels.setdefault(table.id, {})
        panel = at_the_table.setdefault(user_id, Panel(user_id, table, token))
        panel.table, panel.token = table, token
        return panel

    def _forget(self, panel: Panel) -> None:
        if self._find(panel.table, panel.user_id) is panel:
            del self._panels[panel.table.id][panel.user_id]
            if not self._panels[panel.table.id]:
                del self._panels[panel.table.id]
            self._reconciler.wake(panel)
            self._note_attention(panel)

    def _note_attention(self, panel: Panel) -> None:
        if panel.is_to_move:
            for watcher in self._watchers:
                watcher(panel.table.id)
