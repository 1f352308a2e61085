"""Keeps those who are banned out of a server's new games."""

from bot.commands.context import Context
from bot.storage.queries.bans import is_banned
from bot.tables.refusals import Refusal, Refused


async def refuse_if_banned(ctx: Context) -> None:
    """Nobody is banned in a DM."""
    guild_id = ctx.interaction.guild_id
    if guild_id and await is_banned(ctx.database, guild_id, ctx.caller.id):
        raise Refused(Refusal.BANNED)
