"""The connection to Discord: its events, and registering the commands."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.dispatch.routes import route
from bot.commands.dispatch.slash import command_tree
from bot.commands.dispatch.translator import Translator
from bot.config.settings import Shards
from bot.delivery.transport.errors import UNDELIVERED, describe
from bot.delivery.transport.gateway import GatewayClient
from bot.nights.night import Night
from bot.storage.errors import StorageError
from bot.storage.queries import erasure
from bot.storage.queries.loading import load_tables
from bot.storage.queries.nights import load_open_nights
from bot.tables.events import TableEventKind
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


class FishBot(GatewayClient):
    def __init__(self, shards: Shards, **connection: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            **connection,
        )
        self._shards = shards
        self._registering: asyncio.Task[None] | None = None

    def attach(self, dispatcher: Dispatcher, shut_down: Callable[[], Awaitable[None]]) -> None:
        """What serves the events is built on the client, so it cannot come with it."""
        self._dispatcher, self._shut_down = dispatcher, shut_down
        self.services = dispatcher.services
        self.tree = command_tree(self, dispatcher)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        services = self.services
        services.tables.take_in(await load_tables(services.database, services.timings))
        services.nights.take_in(await load_open_nights(services.database, services.timings))
        if 0 in self._shards.ids:
            await self.tree.set_translator(Translator(services.languages))
            # Games go on meanwhile, however long Discord takes over it.
            self._registering = asyncio.create_task(self._register_commands())
            await asyncio.wait([self._registering], timeout=services.timings.wait_for_commands)

    async def close(self) -> None:
        """Finishes the moves in flight, while Discord can still be told of them."""
        if self._registering:
            self._registering.cancel()
        if not self.services.background.stopping:
            await self._shut_down()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            await route(self._dispatcher, interaction, str(interaction.data.get("custom_id")))

    async def on_shard_connect(self, shard_id: int) -> None:
        self.services.tables.come_online(self._on_shard(shard_id))
        self.services.nights.come_online(self._on_shard(shard_id))

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.services.tables.go_offline(self._on_shard(shard_id))
        self.services.nights.go_offline(self._on_shard(shard_id))

    async def on_ready(self) -> None:
        await self._sweep()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose_channel(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.nights.abandon(lambda night: night.guild_id == guild.id)
        tables = self.services.tables
        there = tables.where(lambda table: table.guild_id == guild.id)
        await tables.discard(there, TableEventKind.UNREACHABLE)
        await self._sweep()

    async def _lose_channel(self, channel_id: int) -> None:
        await self.services.nights.abandon(lambda night: night.channel_id == channel_id)
        if table := self.services.tables.at(channel_id):
            await self.services.tables.discard([table], TableEventKind.UNREACHABLE)

    def _on_shard(self, shard_id: int) -> Callable[[Table | Night], bool]:
        return lambda each: self._shards.of(each.guild_id) == shard_id

    async def _register_commands(self) -> None:
        timings, failures = self.services.timings, 0
        while True:
            try:
                await self.tree.sync()
                return
            except (*UNDELIVERED, discord.app_commands.CommandSyncFailure) as error:
                failures += 1
                refused = isinstance(error, discord.HTTPException) and error.status < 500
                delay = (timings.retry_refusal if refused else timings.retry_outage).after(failures)
                log.warning(
                    "the commands were not registered (%s); next try in %d s",
                    describe(error),
                    delay,
                )
            await asyncio.sleep(delay)

    async def _sweep(self) -> None:
        services = self.services
        services.background.later("sweeping servers", services.timings.sweep, self._sweep)
        services.background.start("announcing champions", services.champions.announce())
        try:
            present = {guild.id for guild in self.guilds}
            await erasure.sweep_servers(services.database, present, services.clock.unix())
        except StorageError as error:
            log.warning("servers were not swept: %s", error)
