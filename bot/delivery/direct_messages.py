"""Sends a hand by DM at the start of each turn, to those who asked for that."""

from dataclasses import replace
from functools import partial

from bot.delivery.pings.gate import Gate
from bot.delivery.synced import SyncedMessages
from bot.delivery.table_pings import turn_by_dm
from bot.delivery.table_receipts import live_table_id
from bot.delivery.transport.channels import Channels
from bot.display.table.hand import direct_message
from bot.language.languages import Languages
from bot.running.errors import Undelivered
from bot.running.open_tables import OpenTables
from bot.running.reconciler import Reconciler
from bot.running.runtime import Runtime
from bot.storage.database import Database
from bot.storage.queries.preferences import save_preferences
from bot.tables import seating
from bot.tables.players import Person
from bot.tables.table import Table
from bot.tables.views import player_view


class DirectMessages:
    def __init__(
        self,
        tables: OpenTables,
        messages: SyncedMessages,
        channels: Channels,
        gate: Gate,
        database: Database,
        languages: Languages,
        runtime: Runtime,
    ) -> None:
        self._tables, self._messages, self._channels = tables, messages, channels
        self._gate, self._database, self._languages = gate, database, languages
        self._sent: dict[int, tuple[int, bool]] = {}
        """For each table, the latest ping that needs a DM, and whether that has gone."""
        self._reconciler = Reconciler(
            "a DM for table {}", runtime, due_in=self._due_in, step=self._send
        )

    def table_changed(self, table_id: int) -> None:
        table = self._tables.peek(table_id)
        mover = table.person_to_move if table else None
        if not table or not mover or not mover.preferences.dm_channel_id:
            self._sent.pop(table_id, None)
        elif table.ping_pending and self._sent.get(table_id) != (table.ping_number, True):
            self._sent[table_id] = table.ping_number, False
            self._reconciler.wake(table_id)

    def _due_in(self, table_id: int) -> float | None:
        _, sent = self._sent.get(table_id, (0, True))
        return None if sent or not self._tables.is_online(table_id) else 0

    async def _send(self, table_id: int) -> None:
        table, owed = self._tables.get(table_id), self._sent[table_id]
        person = table.person_to_move if table else None
        assert table and person
        ping, name = turn_by_dm(table, person), f"{table_id}-{owed[0]}"
        if await self._gate.readers(ping) and await self._deliver(table, person, name):
            self._gate.allowances.use(ping, person.id, name)
            await self._tables.hand_shown(table, person.id)
        if self._sent.get(table_id) == owed:
            self._sent[table_id] = owed[0], True

    async def _deliver(self, table: Table, person: Person, name: str) -> bool:
        assert person.preferences.dm_channel_id
        place = table.guild_id, table.channel_id, live_table_id(self._messages, table.id)
        link = "https://discord.com/channels/" + "/".join(str(part) for part in place if part)
        words, view = self._languages[person.language], player_view(table, person.id)
        try:
            await self._channels.direct(
                person.preferences.dm_channel_id, direct_message(words, view, link), name
            )
        except Undelivered as error:
            if not error.is_refusal:
                raise
            if error.status in (403, 404):
                no_dms = replace(person.preferences, dm_channel_id=None)
                await save_preferences(self._database, person.id, no_dms)
                await self._tables.change(table, partial(seating.close_dms, person=person))
            return False
        return True
