"""Asks the person at the terminal for the token, so that they need edit no file."""

import asyncio
import os
from dataclasses import replace
from getpass import getpass

import discord

from bot.cli.connection import connection_of
from bot.cli.startup_errors import PORTAL, discord_errors
from bot.config.errors import BadSettings
from bot.config.settings import Settings, save_token, token_is_misplaced

_WHERE = f"""\
The bot needs a token from Discord.
1. Open {PORTAL} and choose New Application.
2. Choose Bot, then Reset Token, then Copy.
3. Paste it here (on Windows, with a right click) and press Enter. It will not be shown."""


def should_ask(settings: Settings) -> bool:
    # Windows takes an input of NUL for a terminal, so the output is checked too.
    at_a_terminal = os.isatty(0) and os.isatty(1)
    return at_a_terminal and not settings.discord_token and not token_is_misplaced()


def ask_for_the_token(settings: Settings) -> Settings:
    """Asks until Discord accepts one, and saves it. If input ends, the settings stay the same."""
    print(_WHERE)
    while True:
        try:
            tried = replace(settings, discord_token=getpass("Token: ").strip())
        except EOFError:
            return settings
        with discord_errors():
            accepted = asyncio.run(_is_accepted(tried))
        if accepted:
            print(f"Discord accepted it, and it is saved in {save_token(tried.token)}")
            return tried
        print("That is not a bot's token. Copy it again from the Bot page, or stop with Ctrl+C.")


async def _is_accepted(settings: Settings) -> bool:
    async with discord.Client(intents=discord.Intents.none(), **connection_of(settings)) as client:
        try:
            await client.login(settings.token)
        except (BadSettings, discord.LoginFailure):
            return False
    return True
