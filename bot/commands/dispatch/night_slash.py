"""`/fish night` and `/fish nights`. Their names and options are public interface."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.commands import nights as handlers
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.language.words import phrase


def add_night_commands(fish: app_commands.Group, dispatcher: Dispatcher) -> None:
    @fish.command(description=phrase("Run a game night for 4 to 100 (moderator or Manage Events)"))
    @app_commands.describe(
        rounds=phrase("Rounds before the final; 2 unless you choose"),
        minutes=phrase("The length of the whole night; 15 for each round and the final"),
        starts_in=phrase("Minutes until it starts by itself; otherwise tap Start"),
    )
    async def night(
        interaction: Interaction,
        rounds: Range[int, 1, 6] = 2,
        minutes: Range[int, 10, 240] | None = None,
        starts_in: Range[int, 1, 10080] | None = None,
    ) -> None:
        await dispatcher.serve(interaction, handlers.open_night, rounds, minutes, starts_in)

    @fish.command(description=phrase("This server's past game nights"))
    async def nights(interaction: Interaction) -> None:
        await dispatcher.serve(interaction, handlers.list_past, None)
