"""One interaction, as its handler sees it: who is calling, from which table, and how to answer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import discord

from bot.commands.throttle import Throttle
from bot.config.tuning import Limits, Timings
from bot.delivery.calls import Calls
from bot.delivery.champions import Champions
from bot.delivery.live_tables import LiveTables
from bot.delivery.panels import Panels
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.sender import Sender
from bot.display.table import pages
from bot.display.taps import Draft, Tap
from bot.language.languages import ENGLISH, Languages
from bot.language.words import Words
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.eraser import Eraser
from bot.running.open_nights import OpenNights
from bot.running.open_tables import Change, OpenTables
from bot.running.reviewer import Reviewer
from bot.running.thinker import Thinker
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.preferences import load_preferences, load_setup
from bot.tables import solo as private
from bot.tables.players import Caller, clean_name
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Table
from bot.tables.views import table_view
from game.phrases import Vocabulary


@dataclass(frozen=True, slots=True)
class Services:
    """What handlers work with. `bot.app` builds it."""

    database: Database
    tables: OpenTables
    nights: OpenNights
    live_tables: LiveTables
    panels: Panels
    calls: Calls
    champions: Champions
    pacer: Pacer
    channels: Channels
    thinker: Thinker
    reviewer: Reviewer
    name_checks: Throttle
    eraser: Eraser
    sender: Sender
    background: Background
    languages: Languages
    clock: Clock
    timings: Timings
    limits: Limits
    shuffler: Random
    invite_link: Callable[[], str]


class Context:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction, self.services = interaction, services
        self.tables, self.database = services.tables, services.database
        self.language = locale = str(interaction.locale)
        """Of private answers."""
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
        self.caller = caller_of(interaction.user, moderator or rights.administrator, locale)
        self.draft = Draft()
        """What the caller has said of an ask, kept so that a refusal loses none of it."""
        self.aimed_at = 0
        """The id of the table that the caller means, where that could be a private one."""
        self.came_back = False
        """Whether this is what ended their absence."""

    @property
    def words(self) -> Words:
        return self.services.languages[self.language]

    @property
    def vocabulary(self) -> Vocabulary:
        return self.services.languages.vocabulary(self.language, self.table.language)

    async def find_language(self) -> None:
        """Someone at a table has their settings there, so a move costs no read."""
        seats = (table.person(self.caller.id) for table in self.tables.involving(self.caller.id))
        if person := next(filter(None, seats), None):
            self.language = person.preferences.language or self.language
            return
        with suppress(StorageError):
            chosen = await load_preferences(self.database, self.caller.id)
            self.language = chosen.language or self.language

    async def public_language(self) -> str:
        """The one chosen for the server, or else the server's own, or else the caller's."""
        if chosen := (await load_setup(self.database, self.guild_id)).language:
            return chosen
        guild, languages = self.interaction.guild, self.services.languages
        own = languages.code_for(str(self.interaction.guild_locale))
        # Only a Community server can choose its language. The others all report English.
        if own and (own != ENGLISH or (guild and "COMMUNITY" in guild.features)):
            return own
        return self.language

    async def public_words(self) -> Words:
        return self.services.languages[await self.public_language()]

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(Refusal.NOT_IN_A_SERVER)
        return self.interaction.guild_id

    @property
    def table_if_any(self) -> Table | None:
        """The private table that the caller means, or else the channel's."""
        own = (each for each in self.tables.private(self.caller.id) if each.id == self.aimed_at)
        return (self.aimed_at and next(own, None)) or self.tables.at(self.channel_id)

    def aim_at_own_game(self) -> None:
        table = table_to_play_at(self.tables, self.channel_id, self.caller.id)
        self.aimed_at = table.id if table and table.kind.is_private else 0

    @property
    def table(self) -> Table:
        if not (table := self.table_if_any):
            raise Refused(
                Refusal.NO_TABLE if self.interaction.guild_id else Refusal.NOT_IN_A_SERVER
            )
        return table

    @property
    def choice(self) -> str:
        """What was picked, if the tap was on a menu."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    def table_of(self, tap: Tap) -> Table:
        self.aimed_at = tap.table_id
        if not (table := self.table_if_any) or table.id != tap.table_id:
            raise Refused(Refusal.OLD_BUTTON)
        return self.table

    async def change(self, change: Change) -> Table:
        table = self.table
        if table.kind.is_private:
            return await self.tables.change(table, lambda now: private.looked_at(change(now)))
        return await self.tables.change(table, change)

    async def show_panel(
        self, table: Table, notice: str | None = None, *, moved_by_tap: bool | None = None
    ) -> None:
        if not table.dealt:
            raise Refused(Refusal.NOT_DEALT)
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


def caller_of(
    user: discord.User | discord.Member, moderator: bool = False, locale: str = ""
) -> Caller:
    return Caller(user.id, clean_name(user.display_name), moderator, clean_name(user.name), locale)


def table_to_play_at(tables: OpenTables, channel_id: int, user_id: int) -> Table | None:
    """The channel's game for those who sit at it, and for others their latest private one."""
    here = tables.at(channel_id)
    return here if here and here.person(user_id) else next(iter(tables.private(user_id)), here)
