"""The `/fish-admin` commands. Their names and options are public interface."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.commands.admin import orders
from bot.commands.admin.check import check as run_check
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.display.table.suggestions import MOST
from bot.language.words import phrase
from bot.storage.errors import StorageError
from bot.storage.queries.admin import people_like

Typed = Range[str, 1, 200]


def admin_commands(dispatcher: Dispatcher) -> app_commands.Group:
    group = app_commands.Group(
        name="fish-admin",
        description=phrase("Look after Backstab Fish on this server"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    serve, who = dispatcher.serve, phrase("A suggestion, an @mention or a user id")

    @group.command(description=phrase("Take someone off the boards and out of new games"))
    @app_commands.describe(player=who)
    async def ban(interaction: Interaction, player: Typed) -> None:
        await serve(interaction, orders.offer_ban, player)

    @group.command(description=phrase("Undo a ban"))
    @app_commands.describe(player=who)
    async def unban(interaction: Interaction, player: Typed) -> None:
        await serve(interaction, orders.offer_unban, player)

    @group.command(description=phrase("Archive the ratings and start afresh"))
    async def season(interaction: Interaction) -> None:
        await serve(interaction, orders.offer_season)

    @group.command(description=phrase("Try all that the bot needs in this channel"))
    async def check(interaction: Interaction) -> None:
        await serve(interaction, run_check)

    @ban.autocomplete("player")
    async def players(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await _suggest(dispatcher, interaction, typed, banned=False)

    @unban.autocomplete("player")
    async def banned(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await _suggest(dispatcher, interaction, typed, banned=True)

    return group


async def _suggest(
    dispatcher: Dispatcher, interaction: Interaction, typed: str, *, banned: bool
) -> list[Choice[str]]:
    """From the boards, because someone who has left the server cannot be mentioned."""
    rights, guild_id = interaction.permissions, interaction.guild_id
    allowed = rights.manage_guild or rights.administrator
    if not guild_id or not allowed or not dispatcher.suggesting.allows(interaction.user.id):
        return []
    typed = typed.strip().removeprefix("@")[: dispatcher.services.limits.option_length]
    try:
        found = await people_like(
            dispatcher.services.database, guild_id, typed, MOST, banned=banned
        )
    except StorageError:
        return []
    return [
        Choice(name=f"{name} ({user_id})" if name else str(user_id), value=str(user_id))
        for user_id, name in found.items()
    ]
