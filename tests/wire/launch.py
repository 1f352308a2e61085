"""Points discord.py at the loopback, then runs the real entry point: launch.py PORT COMMAND

COMMAND is run, doctor or floor. SCHEME=https reaches the loopback's API through TLS.
TUNING holds timings and limits as JSON, so that tests need not wait in real time.
"""

import json
import os
import sys
from dataclasses import is_dataclass, replace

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


def doctor():
    from bot.cli import main

    return main(["doctor"])


def tuned(timings, **changes):
    """Changes timings by name, whichever layer each belongs to.

    It is here because the benchmark runs this file alone, on other releases too.
    """

    def like(old, new):
        return type(old)(*new) if isinstance(new, list) else new

    def changed(part):
        inner = {name: changed(each) for name, each in vars(part).items() if is_dataclass(each)}
        own = {
            name: like(old, changes.pop(name))
            for name, old in vars(part).items()
            if name in changes
        }
        return replace(part, **inner, **own)

    timings = changed(timings)
    assert not changes, f"no such timings: {changes}"
    return timings


def run():
    from bot.app import Options
    from bot.cli import execute, hosting
    from bot.config.upkeep import Timeouts

    values, usual = json.loads(os.environ.get("TUNING", "{}")), Options()
    limits, timeouts = (
        replace(each, **{name: values.pop(name) for name in [*values] if hasattr(each, name)})
        for each in (usual.limits, Timeouts())
    )
    flags = {"on_fatal": values.pop("on_fatal")} if "on_fatal" in values else {}
    return execute(
        lambda: hosting.run(Options(tuned(usual.timings, **values), limits), timeouts, **flags)
    )


def main(port, command):
    discord.http.Route.BASE = f"{os.environ.get('SCHEME', 'http')}://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.exit({"floor": floor, "doctor": doctor, "run": run}[command]())


if __name__ == "__main__":
    main(*sys.argv[1:])
