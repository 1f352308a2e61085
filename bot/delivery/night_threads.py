"""Gives each of a night's tables a thread, and pings its players into it.

Making a thread takes no nonce. So it is hung on a post, which does: a message has only one thread.
"""

import logging
from collections import Counter
from dataclasses import replace
from functools import partial

import discord

from bot.delivery.night_posts import NightPosts
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.errors import (
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    describe,
    is_about_the_content,
)
from bot.display.nights import threads as display
from bot.language.languages import Languages
from bot.nights import rounds
from bot.nights.night import Match, MatchStage, Night, Phase
from bot.running.background import Background
from bot.running.open_nights import OpenNights

log = logging.getLogger(__name__)


class NightThreads(NightPosts):
    def __init__(
        self, nights: OpenNights, channels: Channels, background: Background, languages: Languages
    ) -> None:
        super().__init__("a thread", nights, channels, background, languages)
        self._failures: dict[int, Counter[int]] = {}
        """By night and table, so that one which keeps failing goes to the back of the queue."""

    def poke(self, night_id: int) -> None:
        if not (night := self._nights.get(night_id)) or night.phase is not Phase.ROUND:
            self._failures.pop(night_id, None)
        super().poke(night_id)

    def _wait(self, night: Night) -> float | None:
        return 0 if _waiting(night) else None

    async def _step(self, night: Night) -> None:
        await self._channels.pacer.urgently()
        night = self._nights.get(night.id) or night
        if not (waiting := _waiting(night)):
            return
        failures = self._failures.setdefault(night.id, Counter())
        match = min(waiting, key=lambda each: failures[each.number])
        try:
            step, thread_id = await self._advance(night, match)
        except Exception as error:
            failures[match.number] += 1
            untried = any(not failures[each.number] for each in waiting)
            if not await self._recover(night, match, error) and not untried:
                raise
            log.warning("night %d: table %d must wait: %s", night.id, match.number, describe(error))
            return
        await self._nights.change(
            night,
            lambda now: replace(now, hindered=False).with_match(
                match, step=step, thread_id=thread_id
            ),
        )

    async def _recover(self, night: Night, match: Match, error: Exception) -> bool:
        """Returns whether the same table is worth another try at once."""
        if isinstance(error, discord.Forbidden):
            await self._nights.change(night, lambda now: replace(now, hindered=True))
        if not isinstance(error, discord.NotFound):
            return False
        if error.code == UNKNOWN_CHANNEL and match.step is not MatchStage.THREADED:
            await self._nights.abandon(lambda each: each.id == night.id)
            return False
        await self._nights.change(night, partial(rounds.begin_again, match=match))
        return not match.attempt

    async def _advance(self, night: Night, match: Match) -> tuple[MatchStage, int]:
        words, channels = self._languages[night.language], self._channels
        nonce = night.nonce(match.round, match.number, match.attempt, match.step.value)
        if match.step is MatchStage.SEATED:
            try:
                message = display.announcement(words, night, match, named=True)
                return MatchStage.ANNOUNCED, await channels.post(night.channel_id, message, nonce)
            except discord.HTTPException as error:
                if not is_about_the_content(error):
                    raise
            # AutoMod, most likely, and over someone's name.
            await channels.pacer.urgently()
            message = display.announcement(words, night, match, named=False)
            return MatchStage.ANNOUNCED, await channels.post(night.channel_id, message, nonce)
        if match.step is MatchStage.ANNOUNCED:
            name = display.table_name(words, night, match)
            await channels.open_thread(night.channel_id, match.thread_id, name)
            return MatchStage.THREADED, match.thread_id
        people = [who.user_id for who in night.people_at(match).values()]
        try:
            await channels.summon(match.thread_id, display.summons(words, people), nonce, people)
        except discord.HTTPException as error:
            # Each is still called when their turn comes.
            if error.code != UNKNOWN_MESSAGE and not is_about_the_content(error):
                raise
        return MatchStage.CALLED, match.thread_id


def _waiting(night: Night) -> list[Match]:
    return [each for each in night.unsettled if each.is_being_set_up and night.phase is Phase.ROUND]
