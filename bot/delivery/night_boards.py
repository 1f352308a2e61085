"""Keeps each night's one live message up to date, and below the threads of its latest round."""

from dataclasses import replace
from math import inf

import discord

from bot.delivery.night_posts import NightPosts, is_refusal
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.errors import (
    NOT_OUR_MESSAGE,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    is_about_the_content,
)
from bot.display.nights.board import live_night
from bot.language.languages import Languages
from bot.nights.night import Night, Phase
from bot.running.background import Background
from bot.running.open_nights import OpenNights


class NightBoards(NightPosts):
    def __init__(
        self, nights: OpenNights, channels: Channels, background: Background, languages: Languages
    ) -> None:
        super().__init__("its message", nights, channels, background, languages)
        self._sent_at: dict[int, float] = {}

    def _wait(self, night: Night) -> float | None:
        if night.phase is Phase.OVER and not night.is_decided:
            return None
        if night.board.litter or night.is_decided:
            return 0
        rested = self._sent_at.get(night.id, -inf) + night.timings.between_edits
        return max(0, rested - night.now) if _is_behind(night) else None

    async def _step(self, night: Night) -> None:
        if night.board.litter or _is_behind(night):
            await self._channels.pacer.urgently()
            night = self._nights.get(night.id) or night
        try:
            if night.board.litter:
                await self._channels.delete(night.channel_id, night.board.litter[0])
                await self._nights.change(night, lambda n: n.with_board(litter=n.board.litter[1:]))
            elif _is_behind(night):
                self._sent_at[night.id] = night.now
                await (self._post if _needs_a_post(night) else self._edit)(night)
            elif night.is_decided:
                await self._release(night)
        except discord.HTTPException as error:
            if not self._is_hopeless(night, error):
                raise
            if night.is_decided:
                await self._release(night)
            else:
                await self._nights.abandon(lambda each: each.id == night.id)
                raise

    def _is_hopeless(self, night: Night, error: discord.HTTPException) -> bool:
        trouble = self._troubles.get(night.id)
        long = trouble is not None and night.now - trouble.began > night.timings.unreachable
        return error.code == UNKNOWN_CHANNEL or (long and is_refusal(error))

    async def _release(self, night: Night) -> None:
        await self._nights.release(night)
        self._sent_at.pop(night.id, None)

    async def _edit(self, night: Night) -> None:
        board, message = night.board, live_night(self._languages[night.language], night)
        try:
            await self._channels.edit(
                night.channel_id, board.message_id, message, pictures=night.pictures
            )
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, NOT_OUR_MESSAGE):
                await self._nights.change(night, lambda now: now.with_board(message_id=0))
                return
            if not is_about_the_content(error):
                raise
        await self._nights.change(night, lambda now: now.with_board(shown=board.changes))

    async def _post(self, night: Night) -> None:
        board, message = night.board, live_night(self._languages[night.language], night)
        if not board.posting:
            await self._nights.change(night, lambda now: now.with_board(posting=True))
        after = replace(board, posting=False, posts=board.posts + 1)
        try:
            posted = await self._channels.post(
                night.channel_id, message, night.nonce(board.posts), pictures=night.pictures
            )
        except discord.HTTPException as error:
            if is_about_the_content(error):  # The next change is tried in its turn.
                after = replace(after, shown=board.changes)
            elif error.code != UNKNOWN_MESSAGE:  # It was posted, and has been deleted since.
                raise
        else:
            after = replace(
                after,
                # Discord may hand back what was posted before. With nothing shown, it is edited.
                shown=0 if board.posting else board.changes,
                message_id=posted,
                posted_at=night.unix_time,
                below=_landmark(night),
                litter=(board.message_id,) if board.message_id else (),
            )
        await self._nights.change(
            night, lambda now: replace(now, board=replace(after, changes=now.board.changes))
        )


def _is_behind(night: Night) -> bool:
    return night.board.shown != night.board.changes or night.board.posting


def _landmark(night: Night) -> int:
    """It goes up once a round's tables are all announced, and once more at the end."""
    if night.phase is Phase.OVER:
        return night.round + 1
    return night.round - any(match.is_being_set_up for match in night.matches)


def _needs_a_post(night: Night) -> bool:
    board = night.board
    old = night.unix_time - board.posted_at > night.timings.table_life
    return board.posting or not board.message_id or old or _landmark(night) > board.below
