"""Looking members up holds up no table."""

import asyncio

import pytest

from bot.display.taps import Action, Tap
from tests.wire.clients import serving
from tests.wire.crowd import Crowd
from tests.wire.loopback import Loopback
from tests.wire.payloads import Sent
from tests.wire.process import until

SLOW, OTHER = 3 << 22, 2 << 22


class Sluggish(Loopback):
    """It answers no look-up on one server until it is told to."""

    waiting = 0

    async def _member(self, request):
        if int(request.match_info["guild"]) == SLOW:
            self.waiting += 1
            await self.go_on.wait()
        return await super()._member(request)


@pytest.fixture
async def discord():
    async with Sluggish(guilds=(OTHER, SLOW)) as discord:
        discord.go_on = asyncio.Event()
        discord.emojis.upload_the_cards()
        yield discord


async def test_a_flood_of_invitations_waits_in_its_own_servers_lane(discord, url, stored):
    async with serving(discord, url, sends_a_second=40):
        lobby = Crowd(discord, stored, 2, people=1, guild=SLOW)
        await lobby.open()
        menu = {
            "custom_id": str(Tap(Action.INVITE, lobby.id, detail="picked")),
            "component_type": 5,
        }
        for pick in range(20):
            guests = [str(9000 + 9 * pick + n) for n in range(9)]
            page = Sent(next(discord._ids), lobby.channel, lobby.people[0], {}).payload
            data = menu | {"values": guests}
            await discord.interact(SLOW, lobby.channel, lobby.people[0], 3, data, message=page)
        await until(lambda: discord.waiting)

        game = await Crowd(discord, stored, 1).deal()

        assert (await until(lambda: game.showing("call")))[0].pings
        assert discord.waiting <= 3
        discord.go_on.set()
