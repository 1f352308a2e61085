"""Builds the whole bot, and connects its parts to each other."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from gettext import NullTranslations
from random import Random, SystemRandom
from typing import Any

import aiohttp

from bot.client import FishBot
from bot.commands.context import Services
from bot.commands.dispatch.dispatcher import Dispatcher
from bot.commands.dispatch.registering import register_commands
from bot.commands.dispatch.slash import command_tree
from bot.commands.throttle import Repeats, Throttle
from bot.config.limits import Limits
from bot.config.timings import Timings
from bot.delivery.announcer import Announcer
from bot.delivery.direct_messages import DirectMessages
from bot.delivery.gateway_watch import GatewayWatch
from bot.delivery.nights import NightMessages
from bot.delivery.panels import Panels
from bot.delivery.panels.screens import Screens
from bot.delivery.pings.allowances import Allowances
from bot.delivery.pings.gate import Gate
from bot.delivery.pings.members import Members
from bot.delivery.sweep import Sweep
from bot.delivery.synced import SyncedMessages
from bot.delivery.tables import TableMessages
from bot.delivery.transport.channels import Channels
from bot.delivery.transport.emojis import Emojis
from bot.delivery.transport.pacer import Pacer
from bot.delivery.transport.rate_limiter import RateLimiter
from bot.delivery.transport.sender import Sender
from bot.delivery.transport.undocumented import limit_exchanges
from bot.language.languages import Languages, shipped
from bot.running.background import Locks
from bot.running.eraser import Eraser
from bot.running.night_keeper import NightKeeper
from bot.running.open_nights import OpenNights
from bot.running.open_tables import OpenTables
from bot.running.reconciler import Chore
from bot.running.reviewer import Reviewer
from bot.running.runtime import Clock, Runtime
from bot.running.thinker import Thinker
from bot.running.timekeeper import Timekeeper
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.queries.saves import Saves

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
    painting: Callable[[], Executor] = _one_thread
    connection: Mapping[str, Any] = field(default_factory=dict)
    """Further arguments for discord.py's client, such as a proxy."""
    catalogues: Mapping[str, NullTranslations] = field(default_factory=shipped)


def build(database: Database, options: Options) -> FishBot:
    """The database must be open, and stay so until the bot has closed."""
    shards, clock = database.shards, options.clock
    timings, limits = options.timings, options.limits
    runtime, languages = Runtime(clock, timings.running), Languages(options.catalogues)

    # The client, and what makes the requests.
    connection = {"http_trace": aiohttp.TraceConfig(), **options.connection}
    a_second = limits.sends_a_second * len(shards.ids) / shards.count
    limiter, pacer = RateLimiter(a_second, clock), Pacer(a_second, runtime)
    connection["http_trace"].on_request_end.append(limiter.note_response)
    limit_exchanges(connection["http_trace"], timings.delivery.request_timeout)
    bot, painting = FishBot(shards, **connection), options.painting()
    emojis = Emojis(bot, limiter, painting, uploads=0 in shards.ids)
    sender = Sender(emojis, painting)
    channels = Channels(bot, limiter, sender)
    gateway = GatewayWatch(bot, shards, runtime, timings.delivery.between_heartbeats)

    # The games, and what moves them on.
    table_saves = Saves(database, timings.saves, schema.tables)
    tables = OpenTables(database, table_saves, runtime, timings.tables, limits)
    nights = OpenNights(database, runtime, timings.nights)
    thinking = options.thinking()
    thinker = Thinker(thinking, options.chance)
    timekeeper = Timekeeper(tables, thinker, gateway.until_heard, runtime, limits)
    night_keeper = NightKeeper(
        nights, tables, database, options.shuffler, gateway.until_heard, runtime
    )

    # What shows them.
    members = Members(bot, channels, clock, timings.delivery)
    allowances = Allowances(database, Saves(database, timings.saves, schema.allowances), clock)
    gate = Gate(members, allowances, database, languages, timings.delivery)
    receipt_saves = Saves(database, timings.saves, schema.receipts)
    messages = SyncedMessages(
        channels, pacer, gate, database, receipt_saves, runtime, timings.delivery
    )
    panels = Panels(tables, messages, Screens(database, languages), runtime)
    table_messages = TableMessages(
        tables,
        messages,
        panels,
        allowances,
        channels,
        database,
        languages,
        runtime,
        timings.delivery,
    )
    direct_messages = DirectMessages(tables, messages, channels, gate, database, languages, runtime)
    night_messages = NightMessages(nights, messages, channels, languages, runtime)
    announcer = Announcer(bot, messages, database, languages)

    # Who hears of what.
    tables.on_change(
        timekeeper.table_changed,
        panels.table_changed,
        table_messages.table_changed,
        direct_messages.table_changed,
        night_keeper.table_changed,
    )
    nights.on_change(night_keeper.night_changed, night_messages.night_changed)
    panels.on_attention(table_messages.table_changed)
    emojis.on_change(tables.redraw)
    runtime.background.on_freeze(tables.leave_out, nights.leave_out)

    # What answers commands and taps.
    services = Services(
        runtime=runtime,
        timings=timings.commands,
        limits=limits,
        database=database,
        tables=tables,
        nights=nights,
        messages=messages,
        table_messages=table_messages,
        gate=gate,
        announcer=announcer,
        panels=panels,
        pacer=pacer,
        channels=channels,
        sender=sender,
        thinker=thinker,
        reviewer=Reviewer(thinking),
        eraser=Eraser(tables, gate.forget, database, runtime),
        name_checks=Throttle(1, clock.steady, timings.commands.name_check),
        shares=Repeats(),
        dealing=Locks(),
        languages=languages,
        shuffler=options.shuffler,
        invite_link=lambda: bot.invite_link,
    )
    dispatcher = Dispatcher(services, options.stopwatch)
    tree = command_tree(bot, dispatcher)

    # What is done at the start, and at intervals.
    hourly = timings.delivery.sweep
    sweep = Sweep(bot, gateway.connected, announcer, allowances, database, runtime, hourly)
    chores = [
        Chore("getting the card emojis", emojis.fetch, runtime, hourly),
        Chore("watching the gateway", gateway.note_heartbeats, runtime, timings.running.pulse),
    ]
    if 0 in shards.ids:
        register = partial(register_commands, tree, languages, limiter, bot.registered)
        chores.append(Chore("registering the commands", register, runtime))

    bot.attach(dispatcher, tree, gateway, sweep, chores)
    return bot
