"""The slash commands. Their names and options are public interface."""

import logging
from typing import get_args

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.commands import nights, server_setup, settings, standings
from bot.commands.buttons import Handler
from bot.commands.context import Context
from bot.commands.dispatch.admin_slash import admin_commands
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.dispatch.late_suggestions import log_late_suggestions_briefly
from bot.commands.dispatch.suggesting import Suggesting
from bot.commands.guards import check_invited
from bot.commands.help import show_help
from bot.commands.solo import daily, games, review
from bot.commands.table import lobby, managing, turns, watching
from bot.commands.table.gathering import Mentions
from bot.display import refusals
from bot.display.layout import Private
from bot.display.names import LEVEL_NAMES
from bot.display.standings.boards import PERIOD_NAMES
from bot.language.words import phrase
from bot.nights.rounds import Plan
from game.house import TurnOrder

log = logging.getLogger(__name__)

Typed = Range[str, 1, 200]

_WITHOUT_OPTIONS: dict[str, tuple[str, Handler]] = {
    "help": (phrase("Play, learn or look around: all of Backstab Fish on one card"), show_help),
    "hand": (phrase("See your cards, privately"), turns.hand),
    "keep": (phrase("End your turn and keep your complete sets"), turns.keep),
    "fish learn": (phrase("Learn to play in two minutes, privately"), games.learn),
    "fish daily": (
        phrase("Play today's deal: the same cards for the whole server"),
        daily.daily,
    ),
    "fish review": (phrase("Review one of your recent games"), review.page),
    "fish games": (phrase("List your open games"), games.games),
    "fish nights": (phrase("This server's past game nights"), nights.list_past),
    "fish join": (phrase("Take a seat, or take over a computer's"), lobby.join),
    "fish leave": (
        phrase("Leave the table. If you still hold cards, a computer plays them and you come last"),
        managing.leave,
    ),
    "fish deal": (phrase("Deal the cards; computers fill up to four seats"), lobby.deal),
    "fish table": (phrase("Show the table again"), managing.show),
    "fish stop": (phrase("End the game with no result"), managing.offer_stop),
    "fish pause": (phrase("Pause the game (host or moderator)"), managing.pause),
    "fish resume": (phrase("Resume a paused game"), managing.resume),
    "fish skip": (phrase("With the clock off, have an idle turn played"), turns.skip),
    "fish record": (
        phrase("Download this channel's last finished game"),
        standings.record,
    ),
    "fish rules": (phrase("How to play"), watching.rules),
    "fish settings": (
        phrase("Choose your pings, what happens to your sets, and hands by DM"),
        settings.show,
    ),
    "fish forget": (phrase("Erase your data on every server"), settings.offer_forget),
}


def command_tree(client: discord.Client, dispatcher: Dispatcher) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(client)
    offer_to_accounts(tree, True)
    fish = app_commands.Group(name="fish", description=phrase("Backstab Fish, a sharper Go Fish"))
    tree.add_command(fish)
    tree.add_command(admin_commands(dispatcher))
    log_late_suggestions_briefly()
    serve = dispatcher.serve

    def add(path: str, description: str, handler: Handler) -> None:
        async def callback(interaction: Interaction) -> None:
            await serve(interaction, handler)

        group, _, name = path.rpartition(" ")
        (fish if group else tree).command(name=name, description=description)(callback)

    for path, (description, handler) in _WITHOUT_OPTIONS.items():
        add(path, description, handler)

    @tree.command(description=phrase("Ask a player for cards, as in: @Ben 3 aces"))
    @app_commands.describe(request=phrase("Who, how many and which rank: @Ben 3 aces"))
    async def ask(interaction: Interaction, request: Typed) -> None:
        await serve(interaction, turns.ask, request)

    @tree.command(description=phrase("Lay down complete sets"))
    @app_commands.describe(rank=phrase("The one set to lay; leave it out to lay them all"))
    async def lay(interaction: Interaction, rank: Typed | None = None) -> None:
        await serve(interaction, turns.lay, rank)

    @fish.command(description=phrase("Open a game in this channel"))
    @app_commands.rename(guests="with")
    @app_commands.describe(guests=phrase("People to invite, as in: @Ben @Cy"))
    async def start(interaction: Interaction, guests: Range[str, 1, 400] | None = None) -> None:
        await serve(interaction, lobby.start, Mentions.read(guests))

    @fish.command(description=phrase("Play against computers, privately and with no clock"))
    @app_commands.describe(
        level=phrase("The next one that you have yet to beat, unless you choose")
    )
    @app_commands.choices(
        level=[Choice(name=name, value=str(key)) for key, name in LEVEL_NAMES.items()]
    )
    async def solo(interaction: Interaction, level: str | None = None) -> None:
        await serve(interaction, games.solo, level)

    @fish.command(description=phrase("Remove a player (host or moderator)"))
    @app_commands.describe(player=phrase("Who to remove"))
    async def kick(interaction: Interaction, player: Typed) -> None:
        await serve(interaction, managing.kick, player)

    @fish.command(description=phrase("This server's standings"))
    @app_commands.describe(period=phrase("All time, unless you choose another"))
    @app_commands.choices(
        period=[Choice(name=name, value=str(key)) for key, name in PERIOD_NAMES.items()]
    )
    async def leaderboard(interaction: Interaction, period: str = "all") -> None:
        await serve(interaction, standings.leaderboard, period)

    @fish.command(description=phrase("A player's figures on this server"))
    @app_commands.describe(player=phrase("Yourself, unless you choose another"))
    async def stats(
        interaction: Interaction, player: discord.User | discord.Member | None = None
    ) -> None:
        await serve(interaction, standings.stats, player or interaction.user)

    @fish.command(
        description=phrase("Set this server's time zone, posts and rules (Manage Server)")
    )
    @app_commands.describe(
        time_zone=phrase("Where days, weeks and months turn, as in Europe/Paris"),
        champions=phrase("Where each month's champion is announced"),
        daily=phrase("Where the daily deal's podium is posted each day"),
    )
    async def setup(
        interaction: Interaction,
        time_zone: Typed | None = None,
        champions: discord.TextChannel | None = None,
        daily: discord.TextChannel | None = None,
    ) -> None:
        await serve(interaction, server_setup.set_up, time_zone, champions, daily)

    @fish.command(description=phrase("Run a game night for 4 to 100 (moderator or Manage Events)"))
    @app_commands.describe(
        rounds=phrase("Rounds before the final; 2 unless you choose"),
        minutes=phrase("The length of the whole night; 15 for each round and the final"),
        starts_in=phrase("Minutes until it starts by itself; otherwise tap Start"),
        turn_order=phrase("Clockwise, unless you choose the published rule"),
    )
    @app_commands.choices(
        turn_order=[
            Choice(name=phrase("Turns go clockwise"), value="clockwise"),
            Choice(name=phrase("Whoever is asked goes next"), value="asked"),
        ]
    )
    async def night(
        interaction: Interaction,
        rounds: Range[int, 1, 6] | None = None,
        minutes: Range[int, 10, 240] | None = None,
        starts_in: Range[int, 1, 10080] | None = None,
        turn_order: str | None = None,
    ) -> None:
        order = next((each for each in get_args(TurnOrder) if each == turn_order), None)
        await serve(interaction, nights.open_night, Plan(rounds, minutes, starts_in, order))

    suggesting = Suggesting(dispatcher)
    ask.autocomplete("request")(suggesting.asks)
    lay.autocomplete("rank")(suggesting.sets)
    setup.autocomplete("time_zone")(suggesting.zones)
    kick.autocomplete("player")(suggesting.players)

    @tree.error
    async def on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        log.warning("channel %s: a command could not be run: %s", interaction.channel_id, error)
        if interaction.type is discord.InteractionType.application_command:
            await serve(interaction, _out_of_date)

    return tree


def offer_to_accounts(tree: app_commands.CommandTree, offered: bool) -> None:
    """Commands that are installed to an account work in any server, DM or group DM."""
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=offered)
    tree.allowed_contexts = app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=offered
    )


async def _out_of_date(ctx: Context) -> None:
    # A channel cannot be read as an option in a server that the bot is not in.
    if ctx.interaction.guild_id:
        check_invited(ctx)
    await ctx.reply.private(Private([ctx.words.say(refusals.UNKNOWN_COMMAND)]))
