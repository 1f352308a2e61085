"""One interaction, as its handler sees it: who is calling, and how to answer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import discord

from bot.commands.throttle import Repeats, Throttle
from bot.config.limits import Limits
from bot.config.timings import CommandTimings
from bot.delivery.announcer import Announcer
from bot.delivery.panels import Panels
from bot.delivery.pings.gate import Gate
from bot.delivery.synced import SyncedMessages
from bot.delivery.tables import TableMessages
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.reply import Reply
from bot.delivery.transport.sender import Sender
from bot.delivery.transport.tokens import Token
from bot.display.table import gathering, pages
from bot.display.taps import Action, Draft, Tap
from bot.language.languages import ENGLISH, Languages
from bot.language.words import Words
from bot.running.background import Locks
from bot.running.eraser import Eraser
from bot.running.open_nights import OpenNights
from bot.running.open_tables import Change, OpenTables
from bot.running.reviewer import Reviewer
from bot.running.runtime import Runtime
from bot.running.thinker import Thinker
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.storage.queries.preferences import load_preferences, load_setup
from bot.tables import by_post, solo
from bot.tables.players import Caller, clean_name
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Table
from bot.tables.views import table_view
from game.phrases import Vocabulary

_BLANK, _NO_TAP = Draft(), Tap(Action.CANCEL)


@dataclass(frozen=True, slots=True)
class Services:
    """What handlers work with. `bot.app` builds it."""

    runtime: Runtime
    timings: CommandTimings
    limits: Limits
    database: Database
    tables: OpenTables
    nights: OpenNights
    messages: SyncedMessages
    table_messages: TableMessages
    gate: Gate
    announcer: Announcer
    panels: Panels
    pacer: Pacer
    channels: Channels
    sender: Sender
    thinker: Thinker
    reviewer: Reviewer
    eraser: Eraser
    name_checks: Throttle
    shares: Repeats
    dealing: Locks
    """One for each server, so that a rush of taps works out one daily deal."""
    languages: Languages
    shuffler: Random
    invite_link: Callable[[], str]


class Context:
    def __init__(
        self, interaction: discord.Interaction, services: Services, tap: Tap = _NO_TAP
    ) -> None:
        self.interaction, self.services, self.tap = interaction, services, tap
        self.tables, self.database = services.tables, services.database
        self.timings, self.limits = services.timings, services.limits
        self.language = locale = str(interaction.locale)
        """The language of ephemeral replies."""
        expires = services.runtime.clock.steady() + self.timings.token_life
        token = Token(interaction, services.sender, expires)
        self.reply = Reply(token, services.runtime.background, self.timings.acknowledge)
        self.channel_id = interaction.channel_id or 0
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.moderate_members
        self.caller = caller_of(interaction.user, moderator or rights.administrator, locale)

    @property
    def words(self) -> Words:
        return self.services.languages[self.language]

    @property
    def now(self) -> float:
        """The Unix time."""
        return self.services.runtime.clock.unix()

    @property
    def joined_guild_id(self) -> int | None:
        """The server's id, if the bot is in it. An account's commands come from anywhere."""
        guild_id = self.interaction.guild_id
        return guild_id if guild_id and self.interaction.client.get_guild(guild_id) else None

    @property
    def guild_id(self) -> int:
        """Without the bot, nothing could be posted, and the server would be swept as removed."""
        if not (guild_id := self.joined_guild_id):
            raise self.no_server
        return guild_id

    @property
    def no_server(self) -> Refused:
        why = Refusal.NOT_INVITED if self.interaction.guild_id else Refusal.NOT_IN_A_SERVER
        return Refused(why, invite=self.services.invite_link())

    @property
    def is_manager(self) -> bool:
        rights = self.interaction.permissions
        return rights.manage_guild or rights.administrator

    @property
    def choices(self) -> list[str]:
        """What was picked, if the tap was on a menu."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return list(map(str, values)) if isinstance(values, list) else []

    @property
    def choice(self) -> str:
        return next(iter(self.choices), "")

    def vocabulary(self, table: Table) -> Vocabulary:
        return self.services.languages.vocabulary(self.language, table.language)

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

    async def change(self, table: Table, change: Change) -> Table:
        return await self.tables.change(table, lambda now: solo.looked_at(change(now)))

    async def show_panel(
        self,
        table: Table,
        notice: str | None = None,
        draft: Draft = _BLANK,
        *,
        moved_by_tap: bool | None = None,
    ) -> None:
        if not table.dealt:
            raise Refused(Refusal.NOT_DEALT)
        panels = self.services.panels
        await panels.show(self.reply, table, self.caller.id, draft, notice, moved_by_tap)

    async def show_table(self, table: Table) -> None:
        """Answers with the table: in place if it was tapped, else afresh, else privately."""
        if await self.services.table_messages.answer(table, self.reply):
            return
        if by_post.needs_a_thread(table):
            await self.reply.private(gathering.thread_coming(self.words))
        elif table.dealt and table.person(self.caller.id):
            await self.show_panel(table)
        else:
            await self.reply.show(pages.glance(self.words, table_view(table)))


def caller_of(
    user: discord.User | discord.Member, moderator: bool = False, locale: str = ""
) -> Caller:
    return Caller(user.id, clean_name(user.display_name), moderator, clean_name(user.name), locale)
