"""Sends a hand by DM at the start of each turn, to those who asked for that."""

from dataclasses import replace
from functools import partial

from bot.delivery.tables import TableMessages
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
from bot.tables.views import player_view


class DirectMessages(Reconciler[int]):
    def __init__(
        self,
        tables: OpenTables,
        table_messages: TableMessages,
        channels: Channels,
        database: Database,
        languages: Languages,
        runtime: Runtime,
    ) -> None:
        super().__init__("a DM for table {}", runtime)
        self._tables, self._table_messages, self._channels = tables, table_messages, channels
        self._database, self._languages = database, languages
        self._sent: dict[int, tuple[int, bool]] = {}
        """For each table, the latest ping that needs a DM, and whether that has gone."""
        tables.watchers.append(self._table_changed)

    def _table_changed(self, table_id: int) -> None:
        table = self._tables.peek(table_id)
        mover = table.person_to_move if table else None
        if not table or not mover or not mover.preferences.dm_channel_id:
            self._sent.pop(table_id, None)
        elif table.ping_pending and self._sent.get(table_id) != (table.ping_number, True):
            self._sent[table_id] = table.ping_number, False
            self.wake(table_id)

    def due_in(self, key: int) -> float | None:
        _, sent = self._sent.get(key, (0, True))
        return None if sent or not self._tables.is_online(key) else 0

    async def step(self, key: int) -> None:
        table, owed = self._tables.get(key), self._sent[key]
        person = table.person_to_move if table else None
        assert table and person and person.preferences.dm_channel_id
        place = table.guild_id, table.channel_id, self._table_messages.message_id(table)
        link = "https://discord.com/channels/" + "/".join(str(part) for part in place if part)
        words, view = self._languages[person.language], player_view(table, person.id)
        try:
            await self._channels.direct(
                person.preferences.dm_channel_id,
                direct_message(words, view, link),
                f"{key}-{owed[0]}",
            )
        except Undelivered as error:
            if not error.is_refusal:
                raise
            if error.status in (403, 404):
                no_dms = replace(person.preferences, dm_channel_id=None)
                await save_preferences(self._database, person.id, no_dms)
                await self._tables.change(table, partial(seating.close_dms, person=person))
        if self._sent.get(key) == owed:
            self._sent[key] = owed[0], True
