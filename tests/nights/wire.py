"""A night over the wire: people who sign up, and play in its threads."""

import asyncio
from collections import Counter

from sqlalchemy import select

from bot.config.timings import NightTimings
from bot.nights.night import MatchStage, Phase
from bot.storage import schema
from bot.storage.documents.nights import read_night
from tests.wire.crowd import Crowd
from tests.wire.process import until

CHANNEL, ORGANISER = 1, 999
_MANAGE_EVENTS = 1 << 33


class WireNight:
    """`play` takes up from whatever is stored, so it can be cancelled and called again."""

    def __init__(self, discord, stored, people, rounds, thinking=0):
        """`thinking` is the seconds that a move takes."""
        self.thinking = thinking
        self.discord, self.stored, self.rounds = discord, stored, rounds
        self.people, self.guild = range(1001, 1001 + people), discord.guilds[0]
        self.crowds, self.started = {}, False

    async def night(self):
        rows = await self.stored.rows(select(*schema.nights.c["id", "guild_id", "document"]))
        return read_night(*rows[0], NightTimings()) if rows else None

    async def is_past(self):
        return await self.stored.rows(select(schema.nights.c.state)) == [("past",)]

    async def play(self):
        if not self.started:
            await self._start()
        begun = set()
        async with asyncio.TaskGroup() as tables:
            while not await self.is_past():
                for match in (await self.night()).matches:
                    if match.stage is MatchStage.DEALT and match.thread_id not in begun:
                        begun.add(match.thread_id)
                        tables.create_task(self._play_at(self._crowd(match)))
                await asyncio.sleep(0.1 + self.thinking / 10)

    async def _play_at(self, crowd):
        while await crowd.table():
            await asyncio.sleep(self.thinking)
            await crowd.play(1)

    async def check(self):
        """One thread, ping, game and score for each seat, and one message for the night."""
        night, showing = await self.night(), self.discord.showing
        assert {match.stage for match in night.matches} == {MatchStage.PLAYED}
        assert sorted(self.discord.threads) == sorted(m.thread_id for m in night.matches)
        assert len(night.matches) == self.rounds * (len(self.people) // 4) + (len(self.people) > 7)
        *announcements, podium = showing(CHANNEL)
        assert [sent.id for sent in announcements] == sorted(self.discord.threads)
        assert "the night!" in podium.content
        for match in night.matches:
            assert sum(score.points for _, score in match.scores) == 40 * len(match.entrants)
            pings = [
                s.pings for s in self.discord.channels[match.thread_id] if "is ready" in s.content
            ]
            assert pings == [[self.people[number - 1] for number in match.entrants]]
            game = (await self.stored.record(match.thread_id)).state
            assert game.finish
            assert len(game.moves) >= self._crowd(match).step_answered, "a move was lost"
        tallies = schema.tallies.c
        rated = select(tallies.user_id, tallies.games).where(tallies.period == "all", tallies.rated)
        seated = Counter(self.people[n - 1] for match in night.matches for n in match.entrants)
        assert dict(await self.stored.rows(rated)) == seated

    def _crowd(self, match):
        crowd = Crowd(self.discord, self.stored, match.thread_id, len(match.entrants))
        crowd.id = match.thread_id
        return self.crowds.setdefault(crowd.id, crowd)

    async def _start(self):
        if not await self.night():
            rounds = {"name": "rounds", "type": 4, "value": self.rounds}
            night = {"name": "night", "type": 1, "options": [rounds]}
            await self._organise(2, {"id": "5", "name": "fish", "type": 1, "options": [night]})
        (board,) = await until(lambda: self.discord.showing(CHANNEL))
        for user in self.people:
            joining = self.discord.tap(self.guild, CHANNEL, user, board.buttons["Join"], board)
            await (await joining).answer()
        assert (await self.night()).phase is Phase.SIGN_UP
        self.started = True
        showing = self.discord.showing
        (board,) = await until(lambda: [e for e in showing(CHANNEL) if "Start" in e.buttons])
        start = {"custom_id": board.buttons["Start"], "component_type": 2}
        await self._organise(3, start, message=board.payload)

    async def _organise(self, kind, data, **more):
        sending = self.discord.interact(
            self.guild, CHANNEL, ORGANISER, kind, data, permissions=_MANAGE_EVENTS, **more
        )
        await (await sending).answer()
