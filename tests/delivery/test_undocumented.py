"""The bot keeps to its libraries' public interfaces, but for what these tests watch."""

import ast
import asyncio

import aiohttp
import discord

from bot.delivery.transport.undocumented import limit_exchanges
from tests.test_layers import MODULES, imports
from tests.wire.clients import connected
from tests.wire.loopback import Loopback

# These belong to `NamedTuple` and `os`, and are documented despite their names.
DOCUMENTED = {"_replace", "_asdict", "_make", "_fields", "_field_defaults", "_exit"}
INNER_MODULES = ("discord.http", "discord.gateway", "discord.state", "discord.webhook.async_")


async def test_an_exchange_that_hangs_is_given_up():
    trace = aiohttp.TraceConfig()
    limit_exchanges(trace, 0.5)
    client = discord.Client(intents=discord.Intents.none(), http_trace=trace)
    async with Loopback() as loopback, connected(loopback, client):
        loopback.faults.add("POST", "/channels/1/", "silence")
        posting = asyncio.create_task(client.get_partial_messageable(1).send("Hi"))

        await asyncio.wait([posting], timeout=20)

        assert isinstance(posting.exception(), TimeoutError)


def reaches_inside(module):
    private = (
        node
        for node in ast.walk(MODULES[module])
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.endswith("__")
        and node.attr not in DOCUMENTED
        and ast.unparse(node.value) not in ("self", "cls", "super()")
    )
    inner = (name for name in imports(module) if name.startswith(INNER_MODULES) or "._" in name)
    return [*map(ast.unparse, private), *inner]


def test_nothing_else_reaches_into_a_library():
    found = {
        module: uses
        for module in MODULES
        if not module.startswith("bot.cli.demo") and (uses := reaches_inside(module))
    }

    assert found == {"bot.delivery.transport.undocumented": ["session._timeout"]}
