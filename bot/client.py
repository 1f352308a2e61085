"""The connection to Discord: its events, and the chores that need it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.dispatch.slash import command_tree, offer_to_accounts
from bot.commands.dispatch.translator import Translator
from bot.config.settings import Shards
from bot.config.tuning import MINUTE, ROUNDING
from bot.delivery.greeting import greet
from bot.delivery.transport.gateway import GatewayClient
from bot.nights.night import Night
from bot.running.errors import Undelivered
from bot.running.reconciler import Chore
from bot.storage.errors import StorageError
from bot.storage.queries import erasure
from bot.storage.queries.loading import load_public_tables
from bot.storage.queries.nights import load_open_nights
from bot.storage.queries.uptime import note_running
from bot.tables.table import Table

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)
_HAS_AN_ACTIVITY = 50240
_CLOCK_DRIFT = 5 * MINUTE


class FishBot(GatewayClient):
    def __init__(self, shards: Shards, **connection: Any) -> None:
        super().__init__(
            # Messages arrive without their text. They show when a table is buried or deleted.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.CustomActivity("🐟 /help"),
            max_messages=None,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            **connection,
        )
        self._shards = shards
        self.connected: set[int] = set()
        """The shards that have a session. An open socket may still be waiting to resume one."""
        self.registered = asyncio.Event()
        """This is set once Discord has the commands."""

    def attach(self, dispatcher: Dispatcher, shut_down: Callable[[], Awaitable[None]]) -> None:
        """What serves the events is built on the client, so it cannot come with it."""
        self._dispatcher, self._shut_down = dispatcher, shut_down
        self.services = dispatcher.services
        self.tree = command_tree(self, dispatcher)
        runtime = self.services.runtime
        self._sweeping = Chore("the hourly sweep", self._sweep, runtime, runtime.all.delivery.sweep)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        services, runtime = self.services, self.services.runtime
        services.channels.door.limit_exchanges()
        self._clock_offset = runtime.clock.unix() - runtime.clock.steady()
        # A machine that has just started often has the wrong time, for a few minutes.
        self._clock_trusted_at = runtime.clock.steady() + runtime.all.delivery.sweep / 6
        await services.messages.load()
        services.tables.take_in(await load_public_tables(services.database, runtime.all.tables))
        services.nights.take_in(await load_open_nights(services.database, runtime.all.nights))
        log.info("%d open tables loaded", len(services.tables))
        services.eraser.start()
        # Games go on meanwhile, however long Discord takes over these.
        if 0 in self._shards.ids:
            await self.tree.set_translator(Translator(services.languages))
            Chore("registering the commands", self._register_commands, runtime).start()
        emojis = services.sender.emojis
        Chore("getting the card emojis", emojis.fetch, runtime, runtime.all.delivery.sweep).start()

    async def close(self) -> None:
        """Finishes the moves in flight, while Discord can still be told of them."""
        if not self.services.runtime.background.stopping:
            await self._shut_down()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self._dispatcher.serve_tap(interaction)

    async def on_message(self, message: discord.Message) -> None:
        # A ping is soon deleted, and the bot's other posts are few.
        if message.author != self.user:
            self.services.messages.chatted(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.services.messages.deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.services.messages.deleted(event.channel_id, event.message_ids)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.connected.add(shard_id)
        self.services.tables.come_online(self._on_shard(shard_id))
        self.services.nights.come_online(self._on_shard(shard_id))

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.connected.discard(shard_id)
        self.services.tables.go_offline(self._on_shard(shard_id))
        self.services.nights.go_offline(self._on_shard(shard_id))

    async def on_ready(self) -> None:
        self._sweeping.start()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        services = self.services
        now = services.runtime.clock.unix()
        with suppress(StorageError):
            await greet(guild, services.messages, services.database, services.languages, now)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(lambda each: each.channel_id == channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(lambda each: each.channel_id == event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._lose(lambda each: each.guild_id == guild.id)
        self._sweeping.start()

    async def _lose(self, which: Callable[[Table | Night], bool]) -> None:
        await self.services.nights.abandon(which)
        # If this is not saved, each table finds out at its next post.
        with suppress(StorageError):
            await self.services.tables.discard(self.services.tables.where(which))

    def _on_shard(self, shard_id: int) -> Callable[[Table | Night], bool]:
        return lambda each: self._shards.of(each.guild_id) == shard_id

    async def _register_commands(self) -> None:
        try:
            await self._sync()
            self.registered.set()
        except Undelivered as error:
            if error.code != _HAS_AN_ACTIVITY:
                raise
            log.error(
                "Discord refused the commands (%s), because this application has an Activity. "
                "Switch Activities off in the Developer Portal, then restart the bot",
                error,
            )

    async def _sync(self) -> None:
        request = self.services.channels.door.request
        offer_to_accounts(self.tree, True)
        try:
            await request(self.tree.sync)
        except Undelivered as error:
            if error.status != 400 or error.code == _HAS_AN_ACTIVITY:
                raise
            # An application without User Install is refused the whole list.
            offer_to_accounts(self.tree, False)
            await request(self.tree.sync)
            log.info("the commands cannot be installed to accounts; `doctor` says how to allow it")

    async def _sweep(self) -> None:
        """What this does cannot be undone, so two readings of the clock, well apart, must agree."""
        services, clock = self.services, self.services.runtime.clock
        before, self._clock_offset = self._clock_offset, clock.unix() - clock.steady()
        database, now = services.database, clock.unix()
        if abs(jump := self._clock_offset - before) > _CLOCK_DRIFT:
            log.warning("the clock has jumped by %d s, so the sweep is put off", jump)
            self._clock_trusted_at = clock.steady() + services.runtime.all.delivery.sweep
        else:
            await note_running(database, sorted(self.connected), now)
        if (wait := self._clock_trusted_at - clock.steady()) > ROUNDING:
            self._sweeping.start(after=wait)
            return
        await services.announcer.announce(now)
        await erasure.sweep_servers(database, {guild.id for guild in self.guilds}, now)
