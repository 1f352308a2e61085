"""The greeting, with what the simulator lacks: a reconnect, and two taps at once."""

import asyncio

from discord import Permissions
from discord.utils import utcnow

from bot.app import Options, build
from bot.config.settings import Shards
from bot.storage.database import Database
from tests.support.server import HURRIED
from tests.wire import payloads
from tests.wire.clients import connected
from tests.wire.process import until

GUILD, CHANNEL = 9 << 22, 1
MAY_POST = Permissions(view_channel=True, send_messages=True).value


def new_server():
    me = payloads.member(1) | {"joined_at": utcnow().isoformat()}
    return {
        "id": str(GUILD),
        "name": "g",
        "system_channel_id": str(CHANNEL),
        "channels": [{"id": str(CHANNEL), "type": 0, "name": "general", "position": 0}],
        "roles": [{"id": str(GUILD), "name": "@everyone", "permissions": str(MAY_POST)}],
        "members": [me],
    }


async def test_it_is_posted_once_and_two_who_start_at_once_share_a_table(discord, url):
    discord.emojis.refused = True
    options = Options(**HURRIED, connection={"guild_ready_timeout": 0.1})
    async with (
        Database(url, Shards()) as database,
        connected(discord, build(database, options)) as bot,
    ):
        await bot.wait_until_ready()
        await discord._dispatch(discord.sessions[0], "GUILD_CREATE", new_server())
        (card,) = await until(lambda: discord.showing(CHANNEL))
        await discord.flap()
        await until(lambda: discord.resumes)
        back_from_an_outage = new_server() | {"unavailable": False}
        await discord._dispatch(discord.sessions[0], "GUILD_CREATE", back_from_an_outage)

        start = {"custom_id": card.buttons["Start a table"], "component_type": 2}
        taps = [
            await discord.interact(GUILD, CHANNEL, user, 3, start, MAY_POST, message=card.payload)
            for user in (7, 8)
        ]
        await asyncio.gather(*(each.answer() for each in taps))

        assert {each.id for each in bot.services.tables.at(CHANNEL).people} == {7, 8}
        await until(lambda: [each.kind for each in discord.showing(CHANNEL)] == [None, "lobby"])
    assert [each for each in discord.channels[CHANNEL] if "Learn" in each.buttons] == [card]
