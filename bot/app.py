"""Builds the whole bot, and closes it."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from gettext import NullTranslations
from random import Random, SystemRandom
from typing import Any

from bot.client import FishBot
from bot.commands.context import Services
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.throttle import Repeats, Throttle
from bot.config.tuning import Limits, Timings
from bot.delivery.announcer import Announcer
from bot.delivery.direct_messages import DirectMessages
from bot.delivery.nights import NightMessages
from bot.delivery.panels import Panels
from bot.delivery.synced import SyncedMessages
from bot.delivery.tables import TableMessages
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.door import Door
from bot.delivery.transport.emojis import Emojis
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.sender import Sender
from bot.language.languages import Languages, shipped
from bot.running.background import Locks
from bot.running.eraser import Eraser
from bot.running.night_keeper import NightKeeper
from bot.running.open_nights import OpenNights
from bot.running.open_tables import OpenTables
from bot.running.reviewer import Reviewer
from bot.running.runtime import Clock, Runtime
from bot.running.thinker import Thinker
from bot.running.timekeeper import Timekeeper
from bot.storage.database import Database

# These are looked up each time, since the demo replaces them.
_REAL_TIME = Clock(steady=lambda: time.monotonic(), unix=lambda: time.time())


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
    """This paces people. It is not the loop's clock, which a simulator can stop."""
    thinking: Callable[[], Executor] = _one_thread
    reviewing: Callable[[], Executor] = _one_thread
    painting: Callable[[], Executor] = _one_thread
    connection: Mapping[str, Any] = field(default_factory=dict)
    """Further arguments for discord.py's client, such as a proxy."""
    catalogues: Mapping[str, NullTranslations] = field(default_factory=shipped)


def build(database: Database, options: Options) -> FishBot:
    """The database must be open, and stay so until the bot has closed."""
    shards, clock, limits = database.shards, options.clock, options.limits
    runtime, languages = Runtime(clock, options.timings, limits), Languages(options.catalogues)
    bot = FishBot(shards, **options.connection)
    thinking, painting = options.thinking(), options.painting()

    a_second = limits.sends_a_second * len(shards.ids) / shards.count
    door, pacer = Door(bot, a_second, runtime), Pacer(a_second, runtime)
    sender = Sender(door, Emojis(door, painting, uploads=0 in shards.ids), painting)
    channels = Channels(sender)
    messages = SyncedMessages(channels, pacer, database, runtime)

    # Each of these watches the tables or the nights, and is kept alive by them.
    tables, nights = OpenTables(database, runtime), OpenNights(database, runtime)
    thinker = Thinker(thinking, options.chance)
    Timekeeper(tables, thinker, runtime)
    panels = Panels(tables, database, languages, runtime)
    table_messages = TableMessages(tables, messages, panels, channels, database, languages, runtime)
    DirectMessages(tables, table_messages, channels, database, languages, runtime)
    NightKeeper(nights, tables, database, options.shuffler, runtime)
    NightMessages(nights, messages, channels, languages, runtime)

    services = Services(
        runtime=runtime,
        database=database,
        tables=tables,
        nights=nights,
        messages=messages,
        table_messages=table_messages,
        announcer=Announcer(bot, messages, database, languages),
        panels=panels,
        pacer=pacer,
        channels=channels,
        sender=sender,
        thinker=thinker,
        reviewer=Reviewer(options.reviewing()),
        eraser=Eraser(tables, database, runtime),
        name_checks=Throttle(1, clock.steady, options.timings.commands.name_check),
        shares=Repeats(),
        dealing=Locks(),
        languages=languages,
        shuffler=options.shuffler,
        invite_link=lambda: bot.invite_link,
    )

    async def shut_down() -> None:
        await runtime.background.finish(options.timings.running.shutdown)
        await tables.close()
        await nights.close()
        await messages.close()
        thinking.shutdown(wait=False, cancel_futures=True)

    bot.attach(Dispatcher(services, options.stopwatch), shut_down)
    return bot
