"""People who tap through a whole game from its lobby. They know only what their panels show."""

import asyncio
from random import Random

from bot.display.taps import Action
from tests.support import screens
from tests.tools.benchmark.players import GUILDS, ranks
from tests.wire.crowd import command_data


class Party:
    def __init__(self, discord, channel, inbox, people):
        """`inbox` is given every message that is sent or edited in the channel."""
        self.discord, self.channel, self.inbox = discord, channel, inbox
        self.people = [channel * 100 + number for number in range(people)]
        self.rng, self.move_number = Random(), -1

    async def deal(self, quick=False):
        host, *guests = self.people
        data = command_data("fish start")
        lobby = await (await self.discord.interact(GUILDS[0], self.channel, host, 2, data)).answer()
        if quick:
            (tap,) = (t for t in screens.taps(lobby.body, Action.HOUSE_RULE) if "quick" in t.detail)
            await self._tap(host, tap, lobby)
        for guest in guests:
            await self._tap(guest, screens.taps(lobby.body, Action.JOIN)[0], lobby)
        await self._tap(host, screens.taps(lobby.body, Action.DEAL)[0], lobby)

    async def take_a_turn(self):
        """Asks for a rank at random, and lays any sets. Returns False if the game is over."""
        if not (panel := await self._next_panel()):
            return False
        user = panel.reader
        while taps := _moves(panel):
            tap = self.rng.choice(taps)
            self.move_number = tap.move_number
            panel = await self._tap(user, tap, panel)
        return True

    async def _next_panel(self):
        while (sent := await asyncio.wait_for(self.inbox.get(), 60)).kind != "result":
            taps = sent.private and _moves(sent)
            if taps and taps[0].move_number > self.move_number:
                return sent
        return None

    async def _tap(self, user, tap, on):
        exchange = await self.discord.tap(GUILDS[0], self.channel, user, str(tap), on)
        return await exchange.answer()


def _moves(panel):
    """The taps that take a turn onwards."""
    laying = screens.taps(panel.body, Action.LAY)[:1]
    return laying or screens.taps(panel.body, Action.ASK) or ranks(panel)
