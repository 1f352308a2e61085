"""Points discord.py at the loopback, then runs the real entry point: launch.py PORT run|floor

OVERRIDES holds constants to change first, as JSON, so that tests need not wait in real time.
"""

import json
import os
import sys
from importlib import import_module

import discord
import yarl


def floor():
    """The least that a discord.py bot can do, as the benchmark's yardstick."""
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def nothing(interaction: discord.Interaction):
        await interaction.response.send_message("ok")

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    port, command = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    for name, value in json.loads(os.environ.get("OVERRIDES", "{}")).items():
        module, _, constant = name.rpartition(".")
        assert hasattr(import_module(module), constant), name
        setattr(import_module(module), constant, value)
    sys.exit(floor() if command == "floor" else import_module("bot.cli").main([command]))
