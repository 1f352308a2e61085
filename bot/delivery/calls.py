"""The one short message that calls on a player, sent when they need it and deleted afterwards."""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import discord

from bot.delivery.panels import Panels
from bot.delivery.retries import Retries
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.errors import (
    UNDELIVERED,
    UNKNOWN_MESSAGE,
    describe,
    is_about_the_content,
)
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.tokens import Sent
from bot.display.layout import Public
from bot.display.table.hand import direct_message
from bot.display.table.live import call as call_message
from bot.language.languages import Languages
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.open_tables import OpenTables
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.preferences import save_preferences
from bot.tables import seating
from bot.tables.choices import Setup
from bot.tables.outbox import Call, OpenTable
from bot.tables.players import Person
from bot.tables.refusals import Refused
from bot.tables.table import Table
from bot.tables.views import player_view, table_view

log = logging.getLogger(__name__)

_A_MOMENT = 0.001


class _Grace(NamedTuple):
    """How long a call waits for someone who seems to be there."""

    call: int
    until: float
    tapped: bool = False


class Calls:
    def __init__(
        self,
        channels: Channels,
        tables: OpenTables,
        panels: Panels,
        database: Database,
        background: Background,
        clock: Clock,
        languages: Languages,
    ) -> None:
        self._channels, self._tables, self._panels = channels, tables, panels
        self._database, self._background = database, background
        self._clock, self._languages = clock, languages
        self._retries = Retries("call", tables, background, clock.steady, self.poke)
        self._working: set[int] = set()
        self._answering: set[tuple[int, int]] = set()
        self._graces: dict[int, _Grace] = {}
        self._answers: dict[int, dict[int, Sent]] = {}
        """By table and call, those that a token can delete."""

    def changed(self, open_table: OpenTable) -> None:
        self.poke(open_table.table.id)

    def dropped(self, table_id: int) -> None:
        self._graces.pop(table_id, None)
        self._answers.pop(table_id, None)
        self._retries.forget(table_id)
        self._background.cancel(_timer(table_id))

    def poke(self, table_id: int) -> None:
        current = self._tables.get(table_id)
        if not current or table_id in self._working or not self._tables.is_online(table_id):
            return
        if (self._dead(current) or self._is_due(current)) and not self._retries.is_waiting(
            table_id
        ):
            self._working.add(table_id)
            work = partial(self._work, current.table)
            self._background.start_behind(f"table {table_id}: calling", work)

    def postpone(self, table: Table, user_id: int) -> None:
        """Someone who taps has seen that it is their turn, and is only reminded late."""
        current, mover = self._tables.get(table.id), table.person_to_move
        if mover and mover.id == user_id and current and current.owes_a_call:
            wait = max(table.timings.nudge, _half_the_clock(table))
            self._wait(table, _Grace(table.calls, self._clock.steady() + wait, tapped=True))

    async def answer_with_the_call(self, table: Table, reply: Reply) -> None:
        """When the channels are busy, a typed move's own answer carries the call that it led to."""
        current, key = self._tables.get(table.id), (table.id, table.calls)
        if not (current and self._channels.pacer.is_busy and reply.can_be_public):
            return
        if current.table.calls != table.calls or not self._is_due(current):
            return
        self._answering.add(key)
        try:
            await self._tables.record(table, lambda box: box.with_call(Call(table.calls)))
            sent = await reply.public(self._message(table))
            if sent:
                self._answers.setdefault(table.id, {})[table.calls] = sent
                await self._made(table, sent.message_id)
        finally:
            self._answering.remove(key)
        self.poke(table.id)

    def _dead(self, current: OpenTable) -> list[Call]:
        return [
            c for c in current.dead_calls if (current.table.id, c.number) not in self._answering
        ]

    def _is_due(self, current: OpenTable) -> bool:
        table, mover = current.table, current.table.person_to_move
        if not mover or not current.owes_a_call or (table.id, table.calls) in self._answering:
            return False
        if not current.outbox.message_id and current.has_news and self._table_comes_first(table):
            return False
        if table.reminded:
            return True
        grace, pings = self._graces.get(table.id), mover.preferences.pings
        grace = grace if grace and grace.call == table.calls else None
        if pings == "always" or not (
            (grace and grace.tapped) or self._panels.is_watching(table, mover.id)
        ):
            return True
        if not grace:
            alone = len(table.people) == 1
            wait = _half_the_clock(table) if alone else table.timings.nudge
            grace = self._wait(table, _Grace(table.calls, self._clock.steady() + wait))
        return self._clock.steady() >= grace.until

    def _table_comes_first(self, table: Table) -> bool:
        """A new table is given a moment to appear, so that the call stands below it."""
        waited = self._tables.up_to_now(table).now - table.since
        if (wait := table.timings.table_first - waited) > 0:
            self._poke_after(table, wait)
        return wait > 0

    def _wait(self, table: Table, grace: _Grace) -> _Grace:
        self._graces[table.id] = grace
        self._poke_after(table, grace.until - self._clock.steady())
        return grace

    def _poke_after(self, table: Table, delay: float) -> None:
        async def poke() -> None:
            self.poke(table.id)

        self._background.later(_timer(table.id), delay + _A_MOMENT, poke)

    async def _work(self, table: Table) -> None:
        try:
            while current := self._tables.get(table.id):
                jobs = [self._post(table)] if self._is_due(current) else []
                jobs += [self._delete(current.table, call) for call in self._dead(current)]
                if not jobs:
                    break
                # One that is slow to delete, or cannot be, must not hold up the next.
                for failure in filter(None, await asyncio.gather(*jobs, return_exceptions=True)):
                    raise failure
            self._retries.forget(table.id)
        except Exception as error:
            await self._retries.failed(table, error)
        finally:
            self._working.remove(table.id)

    async def _post(self, table: Table) -> None:
        await self._channels.pacer.urgently()
        current = self._tables.get(table.id)
        if not current or not self._is_due(current):
            return
        table = current.table
        unsure = [call.nonce for call in current.outbox.calls if call.number == table.calls]
        call = Call(table.calls, nonce=next(filter(None, unsure), secrets.token_hex(10)))
        await self._tables.record(table, lambda outbox: outbox.with_call(call), first=True)
        await self._made(table, await self._send(table, call, self._message(table)))

    async def _send(self, table: Table, call: Call, message: Public) -> int | None:
        try:
            return await self._channels.post(table.channel_id, message, call.nonce)
        except discord.HTTPException as error:
            # It was sent and deleted, or AutoMod blocks it. Trying again would never help.
            if error.code != UNKNOWN_MESSAGE and not is_about_the_content(error):
                raise
            log.warning("table %d: a call was passed over: %s", table.id, describe(error))
            return None

    async def _made(self, table: Table, message_id: int | None) -> None:
        call = Call(table.calls, message_id or 0)
        if (current := self._tables.get(table.id)) and current.table.calls == call.number:
            self._background.cancel(_timer(table.id))
        await self._tables.record(table, lambda outbox: outbox.with_call(call), heard=table.calls)
        if (person := table.person_to_move) and person.preferences.dm_channel_id:
            self._background.start(f"table {table.id}: DM", self._send_hand(table, person))

    async def _delete(self, table: Table, call: Call) -> None:
        message_id = call.message_id
        if call.nonce:
            # It may have been posted, and only its nonce can find it.
            await self._channels.pacer.urgently()
            message_id = await self._send(table, call, Public(["🐟"]))
        sent = self._answers.get(table.id, {}).pop(call.number, None)
        by_token = sent and sent.token.expires > self._clock.steady() and await sent.delete()
        if message_id and not by_token:
            await self._channels.pacer.urgently()
            await self._channels.delete(table.channel_id, message_id)
        await self._tables.record(table, lambda outbox: outbox.without_call(call.number))

    def _message(self, table: Table) -> Public:
        assert table.person_to_move
        ping = table.person_to_move.preferences.pings != "never"
        return call_message(self._languages[table.language], table_view(table), ping=ping)

    async def _send_hand(self, table: Table, person: Person) -> None:
        assert person.preferences.dm_channel_id
        current = self._tables.get(table.id)
        place = table.guild_id, table.channel_id, current and current.outbox.message_id
        link = "https://discord.com/channels/" + "/".join(str(part) for part in place if part)
        player = player_view(self._tables.up_to_now(table), person.id)
        message = direct_message(self._languages[person.language], player, link)
        await self._channels.pacer.urgently()
        try:
            await self._channels.direct(person.preferences.dm_channel_id, message)
        except (discord.Forbidden, discord.NotFound):
            no_dms = replace(person.preferences, dm_channel_id=None)
            with suppress(Refused, StorageError):
                await self._tables.change(table, partial(seating.close_dms, person=person))
                await save_preferences(self._database, person.id, no_dms)
        except UNDELIVERED as error:
            log.warning("table %d: a DM failed: %s", table.id, describe(error))


def _half_the_clock(table: Table) -> float:
    return (table.setup.turn_seconds or Setup().turn_seconds or 0) / 2


def _timer(table_id: int) -> str:
    return f"table {table_id}: call"
