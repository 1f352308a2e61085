"""Tells Discord which commands there are."""

import asyncio
import logging

from discord import app_commands

from bot.commands.dispatch.slash import offer_to_accounts
from bot.commands.dispatch.translator import Translator
from bot.delivery.transport.rate_limiter import RateLimiter
from bot.language.languages import Languages
from bot.running.errors import Undelivered

log = logging.getLogger(__name__)

_HAS_AN_ACTIVITY = 50240


async def register_commands(
    tree: app_commands.CommandTree, languages: Languages, limiter: RateLimiter, done: asyncio.Event
) -> None:
    """Sets `done` once Discord has them. Raises `Undelivered` if it is worth trying again."""
    await tree.set_translator(Translator(languages))
    try:
        await _sync(tree, limiter)
        done.set()
    except Undelivered as error:
        if error.code != _HAS_AN_ACTIVITY:
            raise
        log.error(
            "Discord refused the commands (%s), because this application has an Activity. "
            "Switch Activities off in the Developer Portal, then restart the bot",
            error,
        )


async def _sync(tree: app_commands.CommandTree, limiter: RateLimiter) -> None:
    offer_to_accounts(tree, True)
    try:
        await limiter.request(tree.sync)
    except Undelivered as error:
        if error.status != 400 or error.code == _HAS_AN_ACTIVITY:
            raise
        # An application without User Install is refused the whole list.
        offer_to_accounts(tree, False)
        await limiter.request(tree.sync)
        log.info("the commands cannot be installed to accounts; `doctor` says how to allow it")
