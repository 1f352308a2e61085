"""The bot: wiring to Discord's events, starting and stopping."""

import logging
from collections.abc import Callable

import discord

from bot.commands import taps
from bot.commands.desk import Desk
from bot.commands.sending import UNDELIVERED, describe
from bot.commands.slash import command_tree
from bot.storage import erasure
from bot.storage.database import Database
from bot.storage.errors import StorageError
from bot.tables.table import Table

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_TIME_TO_FINISH = 10
_SWEEP_EVERY = 3600


class FishBot(discord.AutoShardedClient):
    def __init__(self, database: Database) -> None:
        """The database must be open, and stay so until the bot has closed."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=database.shards.count,
            shard_ids=list(database.shards.ids),
        )
        self.database = database
        self.desk = Desk(self, database)
        self.room = self.desk.room
        self.tree = command_tree(self, self.desk)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.room.load()
        if 0 in self.database.shards.ids:
            try:
                await self.tree.sync()
            except UNDELIVERED as error:
                log.warning("the commands were not registered again: %s", describe(error))

    async def close(self) -> None:
        """Finishes the moves in flight, while Discord can still be told of them."""
        if not self.desk.background.stopping:
            await self.desk.background.finish(_TIME_TO_FINISH)
            await self.room.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            handler, tap = taps.route(str(interaction.data.get("custom_id")))
            await self.desk.serve(interaction, handler, tap)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.room.come_online(self._on_shard(shard_id))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.room.come_online(self._on_shard(shard_id))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.room.go_offline(self._on_shard(shard_id))

    async def on_ready(self) -> None:
        await self._sweep()

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.room.discard(lambda table: table.channel_id == channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.room.discard(lambda table: table.channel_id == event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.room.discard(lambda table: table.guild_id == guild.id)
        await self._sweep()

    def _on_shard(self, shard_id: int) -> Callable[[Table], bool]:
        return lambda table: self.database.shards.of(table.guild_id) == shard_id

    async def _sweep(self) -> None:
        self.desk.background.later("sweeping servers", _SWEEP_EVERY, self._sweep)
        try:
            present = {guild.id for guild in self.guilds}
            await erasure.sweep_servers(self.database, present, self.room.now())
        except StorageError as error:
            log.warning("servers were not swept: %s", error)
