"""Tells each channel its table's news, in order, until it has been heard."""

import asyncio
import hashlib
import logging
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import discord

from bot.background import Background, Locks
from bot.commands.reply import Reply
from bot.commands.sending import UNDELIVERED, describe, files_of, for_sending
from bot.display.channel import next_news
from bot.display.hand import direct_message
from bot.display.message import Message
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.history import rating_changes
from bot.storage.preferences import save_preferences
from bot.tables import seating
from bot.tables.news import Happening
from bot.tables.players import Person
from bot.tables.refusals import Refused
from bot.tables.room import Room
from bot.tables.table import Stage, Table

log = logging.getLogger(__name__)

SENDS_A_SECOND = 40
"""Across all processes. Discord allows 50, and answers to interactions do not count."""
PATIENCE = 30
RETRY_OUTAGE = 2, 60
RETRY_REFUSAL = 60, 3600
"""The first wait and the longest. Too many refused requests get a bot's address banned."""
_REFUSALS_BEFORE_DROPPING = 30
_BURST = 4
_UNKNOWN_MESSAGE, _THREAD_ARCHIVED = 10008, 50083


class Announcer:
    def __init__(
        self, client: discord.Client, room: Room, database: Database, background: Background
    ) -> None:
        self._client, self._room, self._database = client, room, database
        self._background = background
        self._tables = Locks()
        self._failures: Counter[int] = Counter()
        self._lent: dict[int, Reply] = {}
        self._gap = database.shards.count / len(database.shards.ids) / SENDS_A_SECOND
        self._next_send = 0.0

    def tell(self, table_id: int, reply: Reply | None = None) -> asyncio.Task[None]:
        """News goes as the answer to an interaction where there is one, or else to the channel."""
        return self._background.start(f"table {table_id}: telling", self._tell(table_id, reply))

    async def _tell(self, table_id: int, reply: Reply | None) -> None:
        async with self._tables[table_id]:
            lent = self._lent.pop(table_id, None)
            reply = reply or lent
            while (table := self._room.get(table_id)) and table.has_news:
                try:
                    if not await self._tell_next(table, reply):
                        reply = None
                except (StorageError, *UNDELIVERED) as error:
                    await self._retry_later(table, error)
                    return
            del self._failures[table_id]
            if reply and table and table.stage is Stage.PLAYING and not table.awaiting:
                # Computers move next, and the same interaction can tell of that too.
                self._lent[table_id] = reply

    async def _tell_next(self, table: Table, reply: Reply | None) -> bool:
        ratings = await rating_changes(self._database, table.id) if table.record else {}
        if not reply:
            await self._wait_for_a_slot()
        shown = replace(table, since=self._room.now()) if table.is_calling else table
        message, told = next_news(shown, ratings)
        if not reply:
            await self._post(table, message, _nonce(table, told))
        elif not await reply.public(message):
            return False
        await self._room.mark_told(table, told)
        if message.ping and (person := table.awaiting) and person.preferences.dm_channel_id:
            self._background.start(f"table {table.id}: DM", self._send_hand(table, person))
        return True

    async def _post(self, table: Table, message: Message, nonce: str) -> None:
        try:
            await self._send(table.channel_id, message, nonce, pictures=table.pictures)
        except discord.HTTPException as error:
            if error.status == 403 and message.picture:
                # Attach Files may have been taken away since the game began.
                await self._post(table, replace(message, picture=None), nonce)
            elif error.code == _UNKNOWN_MESSAGE or (
                error.status == 400 and error.code != _THREAD_ARCHIVED
            ):
                # It was sent and deleted, or AutoMod blocks it. Trying again would never help.
                log.warning("table %d: a message was passed over: %s", table.id, describe(error))
            else:
                raise

    async def _send_hand(self, table: Table, person: Person) -> None:
        assert person.preferences.dm_channel_id
        message = direct_message(table, table.view_for(person.id))
        await self._wait_for_a_slot()
        try:
            await self._send(
                person.preferences.dm_channel_id, message, _nonce(table, "DM"), pictures=True
            )
        except (discord.Forbidden, discord.NotFound):
            no_dms = replace(person.preferences, dm_channel_id=None)
            with suppress(Refused, StorageError):
                await self._room.change(
                    table,
                    lambda now: seating.prefer(now, person.id, no_dms).noting(
                        Happening.DM_CLOSED, person.name
                    ),
                )
                self.tell(table.id)
                await save_preferences(self._database, person.id, no_dms)
        except UNDELIVERED as error:
            log.warning("table %d: a DM failed: %s", table.id, describe(error))

    async def _send(self, channel_id: int, message: Message, nonce: str, *, pictures: bool) -> None:
        sent = for_sending(message, await files_of(message, pictures=pictures))
        async with asyncio.timeout(PATIENCE):
            await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **sent)

    async def _retry_later(self, table: Table, error: Exception) -> None:
        status = error.status if isinstance(error, discord.HTTPException) else None
        refused = status in (400, 403)
        failures = self._failures[table.id]
        if status == 404 or (refused and failures >= _REFUSALS_BEFORE_DROPPING):
            await self._room.discard(lambda other: other.id == table.id)
            del self._failures[table.id]
            return
        first, longest = RETRY_REFUSAL if refused else RETRY_OUTAGE
        delay = min(longest, first * 2**failures)
        self._failures[table.id] += 1
        log.warning("table %d: not told (%s); next try in %d s", table.id, describe(error), delay)
        self._background.later(
            f"table {table.id}: retry", delay, lambda: self._tell(table.id, None)
        )

    async def _wait_for_a_slot(self) -> None:
        now = asyncio.get_running_loop().time()
        self._next_send = max(self._next_send, now - _BURST * self._gap) + self._gap
        await asyncio.sleep(self._next_send - now)


def _nonce(table: Table, what: object) -> str:
    """The same news has the same nonce, so Discord drops a repeat after a crash."""
    return hashlib.sha256(f"{table.id} {table.told} {what}".encode()).hexdigest()[:25]
