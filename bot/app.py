"""Builds the whole bot, and closes it."""

import asyncio
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from gettext import NullTranslations
from random import Random, SystemRandom
from typing import Any

import discord

from bot.client import FishBot
from bot.commands.context import Services
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.throttle import Throttle
from bot.config.tuning import Limits, Timings
from bot.delivery.calls import Calls
from bot.delivery.champions import Champions
from bot.delivery.live_tables import LiveTables
from bot.delivery.night_boards import NightBoards
from bot.delivery.night_threads import NightThreads
from bot.delivery.panels import Panels
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.sender import Sender
from bot.language.languages import Languages, shipped
from bot.running.background import Background
from bot.running.clock import Clock
from bot.running.eraser import Eraser
from bot.running.night_keeper import NightKeeper
from bot.running.open_nights import OpenNights
from bot.running.open_tables import OpenTables
from bot.running.reviewer import Reviewer
from bot.running.thinker import Thinker
from bot.running.timekeeper import Timekeeper
from bot.storage.database import Database
from bot.storage.queries.saves import Saves

_REAL_TIME = Clock(
    steady=lambda: asyncio.get_running_loop().time(),
    unix=lambda: discord.utils.utcnow().timestamp(),
)


def _one_thread() -> Executor:
    return ThreadPoolExecutor(1)


@dataclass(frozen=True, slots=True)
class Options:
    """All that varies between a real run, the demo and a test."""

    timings: Timings = field(default_factory=Timings)
    limits: Limits = field(default_factory=Limits)
    clock: Clock = _REAL_TIME
    shuffler: Random = field(default_factory=SystemRandom)
    chance: Random = field(default_factory=Random)
    """What the computers break ties with."""
    stopwatch: Callable[[], float] = time.perf_counter
    """For pacing people. Not the loop's clock, which a simulator can stop."""
    thinking: Callable[[], Executor] = _one_thread
    reviewing: Callable[[], Executor] = _one_thread
    painting: Callable[[], Executor] = _one_thread
    connection: Mapping[str, Any] = field(default_factory=dict)
    """Further arguments for discord.py's client, such as a proxy."""
    catalogues: Mapping[str, NullTranslations] = field(default_factory=shipped)


def build(database: Database, options: Options) -> FishBot:
    """The database must be open, and stay so until the bot has closed."""
    timings, limits, shards = options.timings, options.limits, database.shards
    clock = options.clock
    bot, background, languages = (
        FishBot(shards, **options.connection),
        Background(),
        Languages(options.catalogues),
    )
    thinking, painting = options.thinking(), options.painting()
    sender, thinker = Sender(painting), Thinker(thinking, options.chance)

    tables = OpenTables(Saves(database, timings), clock, limits)
    pacer = Pacer(limits.sends_a_second * len(shards.ids) / shards.count, clock.steady)
    channels = Channels(bot, sender, pacer, timings.send_patience)
    live_tables = LiveTables(channels, tables, database, background, clock, languages)
    panels = Panels(
        tables,
        database,
        Pacer(limits.onlookers_a_second, clock.steady),
        background,
        clock,
        languages,
    )
    calls = Calls(channels, tables, panels, database, background, clock, languages)
    panels.on_lost = calls.poke
    timekeeper = Timekeeper(tables, thinker, background, clock, limits)
    tables.watchers += [timekeeper, panels, calls, live_tables]

    nights = OpenNights(database, clock)
    night_keeper = NightKeeper(nights, tables, database, background, options.shuffler)
    tables.watchers.append(night_keeper)
    nights.watchers += [
        night_keeper,
        NightThreads(nights, channels, background, languages),
        NightBoards(nights, channels, background, languages),
    ]

    services = Services(
        database=database,
        tables=tables,
        nights=nights,
        live_tables=live_tables,
        panels=panels,
        calls=calls,
        champions=Champions(bot, channels, database, clock, languages),
        pacer=pacer,
        channels=channels,
        thinker=thinker,
        reviewer=Reviewer(options.reviewing()),
        name_checks=Throttle(1, clock.steady, timings.name_check),
        eraser=Eraser(tables, database, background, timings),
        sender=sender,
        background=background,
        languages=languages,
        clock=clock,
        timings=timings,
        limits=limits,
        shuffler=options.shuffler,
        invite_link=lambda: bot.invite_link,
    )

    async def shut_down() -> None:
        await background.finish(timings.shutdown)
        await tables.close()
        await nights.close()
        thinking.shutdown(wait=False, cancel_futures=True)

    bot.attach(Dispatcher(services, options.stopwatch), shut_down)
    return bot
