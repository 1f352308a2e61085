"""One interaction, as its handler sees it: who is calling, from which table, and how to answer."""

import asyncio

import discord

from bot.commands.announcer import Announcer
from bot.commands.reply import Reply
from bot.display.controls import Tap
from bot.storage.database import Database
from bot.tables.players import Caller, clean_name
from bot.tables.refusals import Refused, Why
from bot.tables.room import Change, Room
from bot.tables.table import Table
from game.phrases import Wish

_WAIT_FOR_NEWS = 1.0


class Visit:
    def __init__(
        self,
        interaction: discord.Interaction,
        reply: Reply,
        room: Room,
        database: Database,
        announcer: Announcer,
    ) -> None:
        self.interaction, self.reply, self.room, self.database = interaction, reply, room, database
        self.channel_id = interaction.channel_id or 0
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.moderate_members
        name = clean_name(interaction.user.display_name)
        self.caller = Caller(interaction.user.id, name, moderator or rights.administrator)
        self.wish = Wish()
        """What the caller has said of an ask, kept so that a refusal loses none of it."""
        self._announcer = announcer
        self._changed: Table | None = None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Why.NOT_IN_A_SERVER)
        return self.interaction.guild_id

    @property
    def table(self) -> Table:
        if not (table := self.room.at(self.channel_id)):
            raise Refused(Why.NO_TABLE if self.interaction.guild_id else Why.NOT_IN_A_SERVER)
        return table

    @property
    def choice(self) -> str:
        """What was picked, if the tap was on a menu."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    def table_of(self, tap: Tap) -> Table:
        if self.table.id != tap.table_id:
            raise Refused(Why.OLD_BUTTON)
        return self.table

    async def open(self, table: Table, change: Change) -> Table:
        self._changed = await self.room.open(table, change)
        return self._changed

    async def change(self, change: Change) -> Table:
        self._changed = await self.room.change(self.table, change)
        return self._changed

    async def announce(self) -> None:
        """Tells the channel any news, but does not keep the caller waiting on a slow send."""
        table = self.room.get(self._changed.id) if self._changed else self.room.at(self.channel_id)
        if table and table.has_news:
            await asyncio.wait([self._announcer.tell(table.id, self.reply)], timeout=_WAIT_FOR_NEWS)
