"""Keeps each table's one public message up to date. Changes that queue up are shown as one."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

import discord

from bot.delivery.retries import Retries
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.errors import (
    NOT_OUR_MESSAGE,
    THREAD_ARCHIVED,
    UNDELIVERED,
    UNKNOWN_MESSAGE,
    is_about_the_content,
)
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent
from bot.display.layout import Public
from bot.display.table import live as display
from bot.display.table.lobby import lobby
from bot.display.table.result import result
from bot.language.languages import Languages
from bot.running.background import Background, Locks
from bot.running.clock import Clock
from bot.running.open_tables import OpenTables
from bot.standings.summary import summary_of
from bot.storage.database import Database
from bot.storage.queries.history import rating_changes
from bot.tables.deadlines import turn_ends
from bot.tables.outbox import OpenTable, Outbox
from bot.tables.table import Stage, Table
from bot.tables.views import deal_hash, table_view

log = logging.getLogger(__name__)

_BEYOND_EDITING = (UNKNOWN_MESSAGE, NOT_OUR_MESSAGE, THREAD_ARCHIVED)


class _Showing(NamedTuple):
    message: Public
    changes: int
    is_the_deal: bool


@dataclass(slots=True)
class _Progress:
    queued: bool = False
    edited_at: float = -inf
    outdated: bool = False
    """Its countdown has run on while the table's clock stood still."""
    unswept: bool = False
    """A crash may have left a message that the table does not know of."""


class LiveTables:
    def __init__(
        self,
        channels: Channels,
        tables: OpenTables,
        database: Database,
        background: Background,
        clock: Clock,
        languages: Languages,
    ) -> None:
        self._channels, self._tables, self._database = channels, tables, database
        self._background, self._clock, self._languages = background, clock, languages
        self._retries = Retries("table", tables, background, clock.steady, self._poke)
        self._progress: dict[int, _Progress] = {}
        self._in_turn = Locks()

    def changed(self, open_table: OpenTable) -> None:
        table_id = open_table.table.id
        if open_table.table.kind.is_private:
            if open_table.is_finished_with:
                self._background.start("closing a table", self._tables.release(open_table.table))
            return
        offline = not self._tables.is_online(table_id)
        progress = self._progress.setdefault(table_id, _Progress(unswept=offline))
        if offline and turn_ends(open_table.table) is not None:
            progress.outdated = True
        self._poke(table_id)

    def dropped(self, table_id: int) -> None:
        self._progress.pop(table_id, None)
        self._retries.forget(table_id)

    async def post(self, table: Table, reply: Reply) -> bool:
        """Shows the table afresh as the public answer, which needs no slot. The old one goes."""
        return reply.can_be_public and await self._answer(table, reply.public)

    async def update(self, table: Table, reply: Reply) -> bool:
        """Answers a tap on the table's message by bringing it up to date."""
        return bool(reply.tapped) and await self._answer(table, reply.update, reply.tapped)

    async def _answer(
        self,
        table: Table,
        how: Callable[[Public], Awaitable[Sent | None]],
        tapped: discord.Message | None = None,
    ) -> bool:
        async with self._in_turn[table.id]:
            current = self._tables.get(table.id)
            if not current or current.outbox.nonce:
                return False
            if tapped and tapped.id != current.outbox.message_id:
                return False
            showing = await self._lay_out(current)
            if sent := await how(showing.message):
                await self._shown(table, showing, sent.message_id)
            return bool(sent)

    def _poke(self, table_id: int) -> None:
        current, progress = self._tables.get(table_id), self._progress.get(table_id)
        if not current or not progress or progress.queued or self._retries.is_waiting(table_id):
            return
        table, outbox = current
        tidying = outbox.litter or progress.unswept or progress.outdated or current.is_finished_with
        if not self._tables.is_online(table_id) or not (tidying or _is_behind(current)):
            return
        progress.queued = True
        pressing = _is_behind(current) and (not outbox.message_id or table.stage is Stage.CLOSED)
        wait = progress.edited_at + table.timings.between_edits - self._clock.steady()

        def start() -> None:
            if not self._background.stopping:
                self._background.start(f"table {table_id}: showing", self._step(table, progress))

        async def queue() -> None:
            self._channels.pacer.when_free(start, first=pressing)

        # Even with no wait, this leaves a handler the time to answer with the table itself.
        self._background.later(
            f"table {table_id}: edit", 0 if pressing or outbox.litter else wait, queue
        )

    async def _step(self, table: Table, progress: _Progress) -> None:
        """Makes the one request that matters most."""
        try:
            async with self._in_turn[table.id]:
                if not (current := self._tables.get(table.id)):
                    return
                if current.outbox.litter:
                    await self._delete(current.table, current.outbox.litter[0])
                elif _is_behind(current) or progress.outdated:
                    await self._show(current)
                    progress.edited_at, progress.outdated = self._clock.steady(), False
                elif progress.unswept:
                    progress.unswept = not await self._sweep(current.table)
                    progress.edited_at = self._clock.steady() if progress.unswept else -inf
                else:
                    await self._tables.release(table)
            self._retries.forget(table.id)
        except Exception as error:
            await self._retries.failed(table, error)
        finally:
            progress.queued = False
        self._poke(table.id)

    async def _show(self, current: OpenTable) -> None:
        table, outbox = current
        showing = await self._lay_out(current)
        old = self._clock.unix() - outbox.posted_at > table.timings.table_life
        # A result goes at the bottom of the channel, wherever the table had scrolled to.
        ending = table.stage is Stage.CLOSED and outbox.deal_shown and outbox.shown > 0
        if outbox.message_id and not (old or ending or outbox.nonce):
            await self._edit(table, outbox.message_id, showing)
        else:
            await self._post(current, showing)

    async def _edit(self, table: Table, message_id: int, showing: _Showing) -> None:
        try:
            await self._channels.edit(table.channel_id, message_id, showing.message)
        except discord.HTTPException as error:
            if error.code not in _BEYOND_EDITING and not is_about_the_content(error):
                raise
            # As if it had grown old, so that a fresh one is posted.
            await self._tables.record(table, lambda outbox: replace(outbox, posted_at=0))
        else:
            await self._shown(table, showing, message_id)

    async def _post(self, current: OpenTable, showing: _Showing) -> None:
        table, nonce = current.table, current.outbox.nonce or secrets.token_hex(10)
        if current.outbox.nonce:
            # Discord may hand back what was posted before. With nothing shown, it is edited.
            showing = showing._replace(changes=0, is_the_deal=False)
        else:
            await self._tables.record(table, lambda box: replace(box, nonce=nonce), first=True)
        posted: int | None
        try:
            posted = await self._channels.post(
                table.channel_id, showing.message, nonce, pictures=table.pictures
            )
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MESSAGE:  # It was posted, and has been deleted since.
                await self._tables.record(table, lambda outbox: replace(outbox, nonce=""))
                return
            if not is_about_the_content(error):
                raise
            # AutoMod, most likely. The game goes on, and the next change is tried in its turn.
            posted = current.outbox.message_id
        await self._shown(table, showing, posted)

    async def _shown(self, table: Table, showing: _Showing, message_id: int | None) -> None:
        now = self._clock.unix()

        def sent(outbox: Outbox) -> Outbox:
            if message_id != outbox.message_id:
                outbox = outbox.reposted(message_id, now)
            if showing.is_the_deal:  # It stays, and the live table comes after it.
                return replace(outbox, nonce="", deal_id=message_id or 0, message_id=None)
            return replace(outbox, nonce="", shown=showing.changes)

        await self._tables.record(table, sent)

    async def _delete(self, table: Table, message_id: int) -> None:
        await self._channels.delete(table.channel_id, message_id)
        await self._tables.record(
            table, lambda box: replace(box, litter=tuple(m for m in box.litter if m != message_id))
        )

    async def _sweep(self, table: Table) -> bool:
        """An interaction's answer takes no nonce, so only a look at the channel can find it."""
        found: set[int] = set()
        # Without Read Message History it stays until someone taps it.
        with suppress(*UNDELIVERED):
            found = await self._channels.live_messages(table.channel_id, table.id)
        current = self._tables.get(table.id)
        return not current or await self._litter(current, found)

    async def tidy_away(self, table: Table, message_id: int) -> None:
        """Deletes a lobby, table or call, unless it is the table's own."""
        async with self._in_turn[table.id]:
            if current := self._tables.get(table.id):
                await self._litter(current, {message_id})

    async def _litter(self, current: OpenTable, message_ids: set[int]) -> bool:
        """Returns False where a message is on its way, which could be one of these."""
        table, outbox = current
        known = {outbox.deal_id, outbox.message_id, *outbox.litter}
        known |= {call.message_id for call in outbox.calls}
        if not (strays := sorted(message_ids - known)):
            return True
        if outbox.nonce or any(call.message_id is None for call in outbox.calls):
            return False
        await self._tables.record(table, lambda box: replace(box, litter=(*box.litter, *strays)))
        return True

    async def _lay_out(self, current: OpenTable) -> _Showing:
        table, words = (
            self._tables.up_to_now(current.table),
            self._languages[current.table.language],
        )
        is_the_deal = bool(table.dealt) and not current.outbox.deal_shown
        over = table.stage is Stage.CLOSED
        ratings = await rating_changes(self._database, table.id) if over and table.dealt else {}
        view = table_view(table)
        try:
            if is_the_deal:
                message = display.deal(words, view, deal_hash(table))
            elif not over:
                message = display.live_table(words, view) if table.dealt else lobby(words, view)
            elif summary := summary_of(table, ratings):
                message = result(words, view, summary)
            else:
                message = display.closed(words, view)
        except Exception:
            log.exception("table %d: it could not be laid out", table.id)
            message = display.table_in_brief(words, view)
        return _Showing(message, current.outbox.changes, is_the_deal)


def _is_behind(current: OpenTable) -> bool:
    """A run of computers' turns is over in a moment, and is shown as one."""
    table, outbox = current
    return current.has_news and not (
        table.computer_to_move and outbox.message_id and outbox.deal_shown
    )
