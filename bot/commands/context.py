"""One interaction, as its handler sees it: who is calling, from which table, and how to answer."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import discord

from bot.commands.throttle import Throttle
from bot.config.tuning import Limits, Timings
from bot.delivery.calls import Calls
from bot.delivery.live_tables import LiveTables
from bot.delivery.pacer import Pacer
from bot.delivery.panels import Panels
from bot.delivery.reply import Reply
from bot.delivery.sender import Sender
from bot.display import pages
from bot.display.taps import Draft, Tap
from bot.language.words import Words
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.forgetter import Forgetter
from bot.running.open_tables import Change, OpenTables
from bot.storage.database import Database
from bot.tables.players import Caller, clean_name
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from bot.tables.views import table_view


@dataclass(frozen=True, slots=True)
class Services:
    """What handlers work with. `bot.app` builds it."""

    database: Database
    tables: OpenTables
    live_tables: LiveTables
    panels: Panels
    calls: Calls
    pacer: Pacer
    name_checks: Throttle
    forgetter: Forgetter
    sender: Sender
    background: Background
    words: Words
    clock: Clock
    timings: Timings
    limits: Limits
    shuffler: Random
    invite_link: Callable[[], str]


class Context:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction, self.services = interaction, services
        self.tables, self.database, self.words = services.tables, services.database, services.words
        self.reply = Reply(
            interaction,
            services.sender,
            services.background,
            services.timings,
            services.clock.steady(),
        )
        self.channel_id = interaction.channel_id or 0
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.moderate_members
        self.caller = caller_of(interaction.user, moderator or rights.administrator)
        self.draft = Draft()
        """What the caller has said of an ask, kept so that a refusal loses none of it."""
        self.came_back = False
        """Whether this is what ended their absence."""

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

    async def change(self, change: Change) -> Table:
        return await self.tables.change(self.table, change)

    async def show_panel(
        self, table: Table, notice: str | None = None, *, moved_by_tap: bool | None = None
    ) -> None:
        if not table.dealt:
            raise Refused(Why.NOT_DEALT)
        table.seat_of(self.caller.id)
        self.services.calls.postpone(table, self.caller.id)
        await self.services.panels.show(
            self.reply, table, self.caller.id, self.draft, notice, moved_by_tap
        )

    async def show_table(self, table: Table) -> None:
        """Answers with the table: in place if it was tapped, else afresh, else privately."""
        live, reply = self.services.live_tables, self.reply
        if await live.update(table, reply) or await live.post(table, reply):
            return
        if table.dealt and table.person(self.caller.id):
            await self.show_panel(table)
        else:
            await reply.show(pages.glance(self.words, table_view(table)))


def caller_of(user: discord.User | discord.Member, moderator: bool = False) -> Caller:
    return Caller(user.id, clean_name(user.display_name), moderator, clean_name(user.name))
