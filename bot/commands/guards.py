"""Checks that several commands make before they act."""

from collections.abc import Iterable

import discord

from bot.commands.context import Context
from bot.delivery.transport.channels import permission_to_send
from bot.display.refusals import PERMISSIONS
from bot.running.errors import Undelivered
from bot.storage.queries.bans import is_banned
from bot.tables.refusals import Refusal, Refused

# Discord asks for the history before it hangs a thread on a message.
FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "read_message_history")
_NO_ACCESS = 50001


async def check_not_banned(ctx: Context) -> None:
    """Nobody is banned in a DM."""
    guild_id = ctx.joined_guild_id
    if guild_id and await is_banned(ctx.database, guild_id, ctx.caller.id):
        raise Refused(Refusal.BANNED)


def check_manager(ctx: Context) -> int:
    """Returns the id of the server that the caller manages."""
    guild_id = ctx.guild_id
    if not ctx.is_manager:
        raise Refused(Refusal.NOT_MANAGER)
    return guild_id


def check_invited(ctx: Context) -> None:
    if not ctx.joined_guild_id:
        raise ctx.no_server


def check_permissions(ctx: Context, needed: Iterable[str]) -> None:
    """These are the bot's own, in the caller's channel."""
    missing = (name for name in needed if not getattr(ctx.interaction.app_permissions, name))
    if names := [f"**{ctx.words.say(PERMISSIONS[name])}**" for name in missing]:
        raise Refused(Refusal.MISSING_PERMISSIONS, needed=ctx.words.listed(names))


def check_caller_can_post(ctx: Context) -> None:
    """Nobody can type a command where they cannot post, and a button is no way round that."""
    if not getattr(ctx.interaction.permissions, permission_to_send(ctx.interaction.channel)):
        raise Refused(Refusal.READ_ONLY)


async def check_can_post(ctx: Context) -> None:
    channel = ctx.interaction.channel
    check_permissions(ctx, ("view_channel", permission_to_send(channel)))
    # The permissions look right in a private thread that the bot is not in. Only a request tells.
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await ctx.services.channels.own_messages(channel.id, ctx.now)
        except Undelivered as error:
            if error.code == _NO_ACCESS and (bot := ctx.interaction.client.user):
                raise Refused(Refusal.PRIVATE_THREAD, bot=bot.mention) from None
