"""Whether memory grows: people tap through one quick game against computers after another.

Alone among the parts, this takes away the bot's pauses and its pacing, to get through the games.
"""

import asyncio
import gc
from collections import defaultdict
from random import Random

from bot.display.taps import Action
from tests.support import screens
from tests.tools.benchmark.bench import check, command
from tests.tools.benchmark.players import GUILDS
from tests.wire.process import HURRIED

_PEOPLE = range(1, 11)


async def measure(bench, games=1800):
    bot, _ = await bench.prepared(tuning=HURRIED)
    inboxes, finished = defaultdict(asyncio.Queue), 0
    bot.discord.on_message = lambda sent: inboxes[sent.channel].put_nowait(sent)

    async def play(user):
        nonlocal finished
        while finished < games:
            await _Person(bot.discord, user, inboxes[user]).play_a_game()
            finished += 1
            if finished % max(1, games // 6) == 0:
                print(f"Memory after {finished} games: {bot.mebibytes:.0f} MiB", flush=True)

    gc.enable()
    async with bot:
        await asyncio.gather(*map(play, _PEOPLE))
        await check(bot, [])
    gc.disable()


class _Person:
    def __init__(self, discord, user, inbox):
        self.discord, self.user, self.inbox = discord, user, inbox
        self.rng, self.step = Random(), -1

    async def play_a_game(self):
        lobby = (await command(self.discord, "fish start", self.user)).first
        await self._tap(screens.menu_with(lobby.body, "quick"), lobby, "quick")
        await self._tap(lobby.buttons["Deal"], lobby)
        while (sent := await asyncio.wait_for(self.inbox.get(), 60)).kind != "result":
            if sent.private:
                await self._answer(sent)

    async def _answer(self, panel):
        taps = screens.taps(panel.body, Action.LAY)[:1] or [
            tap for tap in screens.taps(panel.body, Action.CHOOSE) if tap.detail.endswith("rank")
        ]
        if not taps or taps[0].move_number <= self.step:
            return
        self.step = taps[0].move_number
        panel = await self._tap(self.rng.choice(taps), panel)
        if taps[0].action is Action.CHOOSE:
            await self._tap(self.rng.choice(screens.taps(panel.body, Action.ASK)), panel)

    async def _tap(self, tap, on, choice=None):
        exchange = await self.discord.tap(GUILDS[0], self.user, self.user, str(tap), on, choice)
        return await exchange.answer()
