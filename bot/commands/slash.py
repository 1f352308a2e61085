"""The slash commands. Their names and options are public interface."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.commands import playing, settings, standings, tables
from bot.commands.desk import Desk
from bot.commands.visit import Visit
from bot.display import pages, refusals, suggestions
from bot.display.message import Message
from bot.display.standings import PERIOD_NAMES
from bot.display.suggestions import Suggestions
from bot.tables.limits import OPTION_LENGTH
from bot.tables.refusals import Refused
from bot.tables.table import Table

log = logging.getLogger(__name__)

Typed = Range[str, 1, OPTION_LENGTH]
Handler = Callable[[Visit], Awaitable[None]]

_WITHOUT_OPTIONS: dict[str, tuple[str, Handler]] = {
    "hand": ("See your cards, privately", playing.hand),
    "keep": ("End your turn and keep your complete sets", playing.keep),
    "fish start": ("Open a game in this channel", tables.start),
    "fish join": ("Take a seat, or take over a computer's", tables.join),
    "fish leave": ("Leave the table; a computer plays your cards", tables.leave),
    "fish deal": ("Deal the cards; computers fill up to four seats", tables.deal),
    "fish table": ("Show the table again", tables.show),
    "fish stop": ("End the game with no result", tables.offer_stop),
    "fish pause": ("Pause the game (host or moderator)", tables.pause),
    "fish resume": ("Resume a paused game", tables.resume),
    "fish skip": ("With the clock off, have an idle turn played", playing.skip),
    "fish record": ("Download this channel's last finished game", standings.record),
    "fish rules": ("How to play", lambda visit: visit.reply.private(pages.RULES)),
    "fish settings": ("Choose what happens to your sets, and hands by DM", settings.show),
    "fish setup": (
        "Set this server's default rules and clock (Manage Server)",
        settings.show_server,
    ),
    "fish forget": ("Erase your data on every server", settings.offer_forget),
}


def command_tree(client: discord.Client, desk: Desk) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(
        client,
        # In DMs too, so that settings and forget work there and the rest can say where to go.
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    fish = app_commands.Group(name="fish", description="Backstab Fish, a sharper Go Fish")
    tree.add_command(fish)

    def add(path: str, description: str, handler: Handler) -> None:
        async def callback(interaction: Interaction) -> None:
            await desk.serve(interaction, handler)

        group, _, name = path.rpartition(" ")
        (fish if group else tree).command(name=name, description=description)(callback)

    for path, (description, handler) in _WITHOUT_OPTIONS.items():
        add(path, description, handler)

    @tree.command(description="Ask a player for cards, as in: @Ben 3 aces")
    @app_commands.describe(request="Who, how many and which rank: @Ben 3 aces")
    async def ask(interaction: Interaction, request: Typed) -> None:
        await desk.serve(interaction, playing.ask, request)

    @tree.command(description="Lay down complete sets")
    @app_commands.describe(rank="The one set to lay; leave it out to lay them all")
    async def lay(interaction: Interaction, rank: Typed | None = None) -> None:
        await desk.serve(interaction, playing.lay, rank)

    @fish.command(description="Remove a player (host or moderator)")
    @app_commands.describe(player="Who to remove")
    async def kick(interaction: Interaction, player: Typed) -> None:
        await desk.serve(interaction, tables.kick, player)

    @fish.command(description="This server's standings")
    @app_commands.describe(period="All time, unless you choose another")
    @app_commands.choices(
        period=[Choice(name=name, value=str(key)) for key, name in PERIOD_NAMES.items()]
    )
    async def leaderboard(interaction: Interaction, period: str = "all") -> None:
        await desk.serve(interaction, standings.leaderboard, period)

    @fish.command(description="A player's figures on this server")
    @app_commands.describe(player="Yourself, unless you choose another")
    async def stats(
        interaction: Interaction, player: discord.User | discord.Member | None = None
    ) -> None:
        await desk.serve(interaction, standings.stats, player or interaction.user)

    def offer(
        interaction: Interaction, suggest: Callable[[Table], Suggestions]
    ) -> list[Choice[str]]:
        table = desk.room.at(interaction.channel_id or 0)
        try:
            found = suggest(table) if table else {}
        except Refused:
            found = {}
        return [Choice(name=label, value=value) for label, value in found.items()]

    @ask.autocomplete("request")
    async def suggest_asks(interaction: Interaction, typed: str) -> list[Choice[str]]:
        user_id, typed = interaction.user.id, typed[:OPTION_LENGTH]
        return offer(
            interaction, lambda table: suggestions.asks(table, table.view_for(user_id), typed)
        )

    @lay.autocomplete("rank")
    async def suggest_sets(interaction: Interaction, _: str) -> list[Choice[str]]:
        return offer(
            interaction, lambda table: suggestions.sets(table.view_for(interaction.user.id))
        )

    @kick.autocomplete("player")
    async def suggest_players(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return offer(interaction, lambda table: suggestions.players(table, typed[:OPTION_LENGTH]))

    @tree.error
    async def on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        log.warning("channel %s: a command could not be run: %s", interaction.channel_id, error)
        if interaction.type is discord.InteractionType.application_command:
            message = Message(refusals.UNKNOWN_COMMAND)
            await desk.serve(interaction, lambda visit: visit.reply.private(message))

    return tree
