"""The Discord client: it passes each of the gateway's events to whatever deals with it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.commands.dispatch.dispatcher import Dispatcher
from bot.config.settings import Shards
from bot.delivery.gateway_watch import GatewayWatch
from bot.delivery.greeting import greet
from bot.delivery.sweep import Sweep
from bot.delivery.transport.gateway import GatewayClient
from bot.nights.night import Night
from bot.running.reconciler import Chore
from bot.storage.errors import StorageError
from bot.tables.table import Table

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
        self.registered = asyncio.Event()
        """This is set once Discord has the commands."""

    def attach(
        self,
        dispatcher: Dispatcher,
        tree: app_commands.CommandTree,
        gateway: GatewayWatch,
        sweep: Sweep,
        chores: Sequence[Chore],
    ) -> None:
        """These need the client, so they are attached after construction."""
        self.services, self.tree, self.gateway = dispatcher.services, tree, gateway
        self._dispatcher, self._sweep, self._chores = dispatcher, sweep, chores

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        services = self.services
        self._sweep.read_the_clock()
        await services.gate.allowances.load()
        await services.messages.load()
        await services.tables.load()
        await services.nights.load()
        services.eraser.start()
        # Games go on meanwhile, however long Discord takes over these.
        for chore in self._chores:
            chore.start()

    async def before_close(self) -> None:
        """Finishes the moves in flight, while Discord can still be told of them."""
        services = self.services
        if services.runtime.background.stopping:
            return
        await services.runtime.background.finish(services.runtime.timings.shutdown)
        await services.tables.close()
        await services.nights.close()
        await services.messages.close()
        await services.gate.allowances.close()
        services.thinker.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id:
            self.gateway.heard(self._shards.of(interaction.guild_id))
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
        self._come_online(shard_id, missed_events=True)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._come_online(shard_id, missed_events=False)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        silent_for = self.gateway.note_disconnect(shard_id)
        for items in (self.services.tables, self.services.nights):
            items.go_offline(self._on_shard(shard_id), silent_for)

    async def on_ready(self) -> None:
        self._sweep.start()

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
        self._sweep.start()

    async def _lose(self, which: Callable[[Table | Night], bool]) -> None:
        await self.services.nights.abandon(which)
        # If this is not saved, each table finds out at its next post.
        with suppress(StorageError):
            found = self.services.tables.where(which)
            # A solo game or a lesson can go on anywhere, but a daily deal is its server's.
            tied = (each for each in found if not each.mode.private or each.mode.shared_deal)
            await self.services.tables.discard(tied)

    def _come_online(self, shard_id: int, *, missed_events: bool) -> None:
        self.gateway.note_connect(shard_id)
        for items in (self.services.tables, self.services.nights):
            items.come_online(self._on_shard(shard_id), missed_events=missed_events)

    def _on_shard(self, shard_id: int) -> Callable[[Table | Night], bool]:
        return lambda each: self._shards.of(each.guild_id) == shard_id
