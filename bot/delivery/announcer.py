"""Tells each channel its table's news, in order, until it has been heard."""

import asyncio
import hashlib
import logging
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import discord

from bot.config.tuning import Limits
from bot.delivery.channels import Channels
from bot.delivery.errors import UNDELIVERED, describe
from bot.delivery.reply import Reply
from bot.display.channel import news_in_brief, next_news
from bot.display.hand import direct_message
from bot.display.layout import Picture, Public
from bot.language.words import Words
from bot.running.background import Background, Locks
from bot.running.open_tables import OpenTables
from bot.standings.summary import summary_of
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.history import rating_changes
from bot.storage.preferences import save_preferences
from bot.tables import seating
from bot.tables.news import Happening, NewsCursor
from bot.tables.outbox import OpenTable
from bot.tables.players import Person
from bot.tables.refusals import Refused
from bot.tables.table import Stage, Table
from bot.tables.views import player_view, table_view

log = logging.getLogger(__name__)

_UNKNOWN_MESSAGE, _THREAD_ARCHIVED = 10008, 50083


class Announcer:
    def __init__(
        self,
        channels: Channels,
        tables: OpenTables,
        database: Database,
        background: Background,
        words: Words,
        limits: Limits,
    ) -> None:
        self._channels, self._tables, self._database = channels, tables, database
        self._background, self._words, self._limits = background, words, limits
        self._in_turn = Locks()
        self._failures: Counter[int] = Counter()
        self._lent: dict[int, Reply] = {}

    def tell(self, table_id: int, reply: Reply | None = None) -> asyncio.Task[None]:
        """News goes as the answer to an interaction where there is one, or else to the channel."""
        return self._background.start(f"table {table_id}: telling", self._tell(table_id, reply))

    def changed(self, open_table: OpenTable) -> None:
        if not open_table.has_news and not open_table.table.computer_to_move:
            self._lent.pop(open_table.table.id, None)

    def dropped(self, table_id: int) -> None:
        self._lent.pop(table_id, None)
        del self._failures[table_id]

    async def _tell(self, table_id: int, reply: Reply | None) -> None:
        async with self._in_turn[table_id]:
            lent = self._lent.pop(table_id, None)
            reply = reply or lent
            while (current := self._tables.get(table_id)) and current.has_news:
                try:
                    if not await self._tell_next(current, reply):
                        reply = None
                except Exception as error:
                    await self._retry_later(current.table, error)
                    return
            del self._failures[table_id]
            if reply and current and current.table.computer_to_move:
                # Computers move next, and the same interaction can tell of that too.
                self._lent[table_id] = reply

    async def _tell_next(self, current: OpenTable, reply: Reply | None) -> bool:
        table = current.table
        if not reply:
            await self._channels.wait_for_a_slot()
        message, told = await self._lay_out(self._tables.up_to_now(table), current.outbox.told)
        if not reply:
            await self._post(table, message, _nonce(current, told))
        elif not await reply.public(message):
            return False
        await self._tables.mark_told(table, told)
        if message.ping and (person := table.person_to_move) and person.preferences.dm_channel_id:
            self._background.start(f"table {table.id}: DM", self._send_hand(current, person))
        return True

    async def _lay_out(self, table: Table, told: NewsCursor) -> tuple[Public, NewsCursor]:
        over = table.stage is Stage.CLOSED
        ratings = await rating_changes(self._database, table.id) if over else {}
        view = table_view(table)
        try:
            return next_news(self._words, view, told, summary_of(table, ratings) if over else None)
        except Exception:
            log.exception("table %d: its news could not be laid out", table.id)
            return news_in_brief(self._words, view), table.cursor

    async def _post(self, table: Table, message: Public, nonce: str, pictures: bool = True) -> None:
        pictures &= table.pictures and any(isinstance(each, Picture) for each in message.blocks)
        try:
            await self._channels.post(table.channel_id, message, nonce, pictures=pictures)
        except discord.HTTPException as error:
            if error.status == 403 and pictures:
                # Attach Files may have been taken away since the game began.
                await self._post(table, message, nonce, pictures=False)
            elif error.code == _UNKNOWN_MESSAGE or (
                error.status == 400 and error.code != _THREAD_ARCHIVED
            ):
                # It was sent and deleted, or AutoMod blocks it. Trying again would never help.
                log.warning("table %d: a message was passed over: %s", table.id, describe(error))
            else:
                raise

    async def _send_hand(self, current: OpenTable, person: Person) -> None:
        table, dm_channel_id = current.table, person.preferences.dm_channel_id
        assert dm_channel_id
        message = direct_message(self._words, player_view(table, person.id))
        await self._channels.wait_for_a_slot()
        try:
            await self._channels.direct(dm_channel_id, message, _nonce(current, "DM"))
        except (discord.Forbidden, discord.NotFound):
            no_dms = replace(person.preferences, dm_channel_id=None)
            with suppress(Refused, StorageError):
                await self._tables.change(
                    table,
                    lambda now: seating.prefer(now, person.id, no_dms).noting(
                        Happening.DM_CLOSED, person
                    ),
                )
                self.tell(table.id)
                await save_preferences(self._database, person.id, no_dms)
        except UNDELIVERED as error:
            log.warning("table %d: a DM failed: %s", table.id, describe(error))

    async def _retry_later(self, table: Table, error: Exception) -> None:
        if not self._tables.get(table.id):
            return
        status = error.status if isinstance(error, discord.HTTPException) else None
        our_fault = not isinstance(error, (StorageError, *UNDELIVERED))
        if our_fault:
            log.error("table %d: its news could not be sent", table.id, exc_info=error)
        refused = our_fault or status in (400, 403)
        self._failures[table.id] += 1
        failures = self._failures[table.id]
        if status == 404 or (refused and failures > self._limits.refusals_before_dropping):
            await self._tables.discard([table], Happening.UNREACHABLE)
            return
        timings = table.timings
        backoff = timings.retry_refusal if status in (400, 403) else timings.retry_outage
        delay = backoff.after(failures)
        log.warning("table %d: not told (%s); next try in %d s", table.id, describe(error), delay)
        self._background.later(
            f"table {table.id}: retry", delay, lambda: self._tell(table.id, None)
        )


def _nonce(current: OpenTable, what: object) -> str:
    """The same news has the same nonce, so Discord drops a repeat after a crash."""
    return hashlib.sha256(f"{current.table.id} {current.outbox} {what}".encode()).hexdigest()[:25]
