"""What the jobs that post for a night have in common."""

import logging

import discord

from bot.delivery.transport.channels import Channels
from bot.delivery.transport.errors import UNDELIVERED, describe
from bot.language.languages import Languages
from bot.nights.night import Night
from bot.running.background import Background
from bot.running.night_job import NightJob
from bot.running.open_nights import OpenNights

log = logging.getLogger(__name__)


class NightPosts(NightJob):
    def __init__(
        self,
        name: str,
        nights: OpenNights,
        channels: Channels,
        background: Background,
        languages: Languages,
    ) -> None:
        super().__init__(name, nights, background)
        self._channels, self._languages = channels, languages

    def _retry_after(self, night: Night, error: Exception, failures: int) -> float:
        if not isinstance(error, UNDELIVERED):
            return super()._retry_after(night, error, failures)
        timings = night.timings
        wait = (timings.retry_refusal if is_refusal(error) else timings.retry_outage).after(
            failures
        )
        log.warning(
            "night %d: %s failed (%s); next try in %d s",
            night.id,
            self._name,
            describe(error),
            wait,
        )
        return wait


def is_refusal(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 429
