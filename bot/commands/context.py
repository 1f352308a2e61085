"""One interaction, as its handler sees it: who is calling, from which table, and how to answer."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import discord

from bot.config.tuning import Limits, Timings
from bot.delivery.announcer import Announcer
from bot.delivery.render import Painter
from bot.delivery.reply import Reply
from bot.display.layout import Private, Secret
from bot.display.panel import panel
from bot.display.taps import Tap
from bot.language.words import Words
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.forgetter import Forgetter
from bot.running.open_tables import Change, OpenTables
from bot.storage.database import Database
from bot.tables.players import Caller, clean_name
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from bot.tables.views import player_view
from game.phrases import PartialAsk


@dataclass(frozen=True, slots=True)
class Services:
    """What handlers work with. `bot.app` builds it."""

    database: Database
    tables: OpenTables
    announcer: Announcer
    forgetter: Forgetter
    painter: Painter
    background: Background
    words: Words
    clock: Clock
    timings: Timings
    limits: Limits
    shuffler: Random
    invite_link: Callable[[], str]

    async def open(self, table: Table) -> None:
        """Opens a table that no interaction asked for."""
        self.announcer.tell((await self.tables.open(table)).id)


class Context:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction, self.services = interaction, services
        self.tables, self.database, self.words = services.tables, services.database, services.words
        self.reply = Reply(
            interaction, self.words, services.painter, services.background, services.timings
        )
        self.channel_id = interaction.channel_id or 0
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.moderate_members
        name = clean_name(interaction.user.display_name)
        self.caller = Caller(interaction.user.id, name, moderator or rights.administrator)
        self.half_made = PartialAsk()
        """What the caller has said of an ask, kept so that a refusal loses none of it."""
        self._changed: Table | None = None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Why.NOT_IN_A_SERVER)
        return self.interaction.guild_id

    @property
    def table(self) -> Table:
        if not (table := self.tables.at(self.channel_id)):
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

    def panel(self, table: Table, note: str | Secret | None = None) -> Private:
        return panel(self.words, player_view(table, self.caller.id), self.half_made, note)

    async def open(self, table: Table) -> Table:
        self._changed = await self.tables.open(table)
        return self._changed

    async def change(self, change: Change) -> Table:
        self._changed = await self.tables.change(self.table, change)
        return self._changed

    async def announce(self) -> None:
        """Tells the channel any news, but does not keep the caller waiting on a slow send."""
        table = self._changed or self.tables.at(self.channel_id)
        if table and (current := self.tables.get(table.id)) and current.has_news:
            telling = self.services.announcer.tell(table.id, self.reply)
            await asyncio.wait([telling], timeout=self.services.timings.wait_for_news)
