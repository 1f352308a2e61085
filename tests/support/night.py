"""A game night: the real bot and a real database file, on SimCord's simulated Discord."""

import json
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

import discord
import simcord
from sqlalchemy import URL

from bot.app import Options, build
from bot.config.settings import Shards
from bot.config.tuning import DAY, Limits, Timings
from bot.running.clock import Clock
from bot.storage.database import Database
from game.cards import complete_sets
from game.computer.memory import normal_ask
from game.record import replay
from game.view import public_view
from game.words import cards, plural
from tests.support.positions import Stacked
from tests.support.tables import HANDS, NAMES, PILE

# Tests play far faster than people do.
HURRIED = {
    "timings": Timings(computers_pause=0, group_commit=0),
    "limits": Limits(commands_a_second=10_000, suggestions_a_second=10_000, sends_a_second=10_000),
}


def sqlite_url(file):
    return URL.create("sqlite+aiosqlite", database=str(file))


@asynccontextmanager
async def game_night(url):
    # SimCord waits 50 ms for quiet after each action, which would make a game take a minute.
    # Much under 2 ms, its polling keeps the picture thread from the GIL, and actions time out.
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002
    options = Options(
        **HURRIED, clock=Clock(_virtual_time, _virtual_time), shuffler=Shuffler(), chance=Random(0)
    )
    async with Database(url, Shards()) as database, simcord.run(build(database, options)) as env:
        yield Night(env, database, options)


def _virtual_time():
    """SimCord's loop time is virtual only inside the bot, and tests close the bot from outside."""
    return discord.utils.utcnow().timestamp()


class Shuffler(Random):
    """Deals from whichever source a test has last given it."""

    source = Random(0)

    def shuffle(self, deck):
        self.source.shuffle(deck)

    def randrange(self, seats):
        return self.source.randrange(seats)


def controls(message):
    """Every button and menu of a message, as Discord was sent them."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def buttons(message):
    return [control["label"] for control in controls(message) if "label" in control]


def said(result):
    """The text of everything that an interaction was answered with."""
    return "\n".join(each.content for each in (result.response, *result.followups) if each)


class Night:
    def __init__(self, env, database, options):
        self.env, self.database, self.options = env, database, options
        self.guild = env.create_guild("Game night")
        self.channel = self.guild.create_text_channel("fish")
        self.people = [self.member(name) for name in NAMES]
        self.ann, self.ben, self.cy, self.di, self.eve = self.people[:5]
        self.bystander = self.member("Zed")
        self.rng = Random(1)

    def member(self, name, **rights):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**rights))]
            if rights
            else []
        )
        user = self.env.create_user(f"user{len(self.guild.member_ids())}", global_name=name)
        return self.guild.add_member(user, roles=roles)

    @property
    def tables(self):
        return self.env.bot.services.tables

    @property
    def table(self):
        return self.tables.at(self.channel.id)

    @property
    def mover(self):
        return next(person for person in self.people if person.id == self.table.person_to_move.id)

    @property
    def public(self):
        """What someone who never plays can see."""
        return self.channel.history(viewer=self.bystander)

    @property
    def last(self):
        return self.public[-1]

    def latest(self, person):
        """The newest message that only this person can see."""
        return [each for each in self.channel.history(viewer=person) if each.flags.ephemeral][-1]

    def pings(self):
        """Who was allowed to be pinged by each message that pinged anyone."""
        bodies = [request.json or {} for request in self.env.http_requests]
        allowed = [
            (body.get("data") or body).get("allowed_mentions")
            for body in bodies
            if isinstance(body, dict)
        ]
        return [list(map(int, each["users"])) for each in allowed if each and each.get("users")]

    async def type(self, person, command, **options):
        return await person.slash(self.channel, command, **options)

    async def ask(self, person, request):
        return await self.type(person, "ask", request=request)

    async def refusal(self, person, command, **options):
        """The answer to a command, having checked that it is private and changed nothing."""
        before, told = self.table, len(self.public)
        result = await self.type(person, command, **options)
        assert result.response.ephemeral
        assert (self.table, len(self.public)) == (before, told)
        return result.response.content

    async def choose(self, person, message, value):
        menu = next(
            control
            for control in controls(message)
            if any(option["value"] == value for option in control.get("options", ()))
        )
        return await person.select(message, [value], custom_id=menu["custom_id"])

    async def tap_through(self, person, *labels, message=None):
        """Taps Play, then each label on the panel, and returns the panel."""
        panel = message or (await person.click(self.last, label="Play")).response
        for label in labels:
            panel = (await person.click(panel, label=label)).response
        return panel

    async def open(self, people=4, choices=()):
        host, *guests = self.people[:people] if isinstance(people, int) else people
        message = (await self.type(host, "fish start")).response
        for guest in guests:
            await guest.click(message, label="Join")
        for value in choices:
            await self.choose(host, message, value)
        return message

    def stack(self, hands=HANDS, pile=PILE, seed=None):
        self.options.shuffler.source = Stacked(hands, pile) if seed is None else Random(seed)

    async def deal(self, people=4, choices=(), hands=HANDS, pile=PILE, seed=None):
        self.stack(hands, pile, seed)
        message = await self.open(people, choices)
        host = self.people[0] if isinstance(people, int) else people[0]
        await host.click(message, label="Deal")

    async def type_turn(self):
        person, table = self.mover, self.table
        view = table.view_for(person.id)
        if not view.may_ask:
            return await self.type(person, "lay")
        ask = normal_ask(view, self.rng)
        return await self.ask(
            person, f"@{table.players[ask.target].name} {cards(ask.count, ask.rank)}"
        )

    async def tap_turn(self):
        person, table = self.mover, self.table
        view = table.view_for(person.id)
        panel = await self.tap_through(person)
        if complete_sets(view.hand):
            return await person.click(panel, label=buttons(panel)[-2 if not view.may_ask else -1])
        ask = normal_ask(view, self.rng)
        panel = await self.tap_through(person, plural(ask.rank).title(), message=panel)
        who = next(
            label for label in buttons(panel) if re.match(table.players[ask.target].name, label)
        )
        panel = await self.tap_through(person, who, str(ask.count), message=panel)
        return await person.click(panel, label=self.rng.choice(buttons(panel)[:-1]))

    async def play_out(self, turn=None):
        turn = turn or self.type_turn
        while table := self.table:
            await turn()
            assert not self.table or self.table.step > table.step

    async def miss_turn(self):
        await self.wait(self.table.setup.turn_seconds + 0.01)

    async def wait(self, seconds):
        # SimCord allows each advance five real seconds, which a busy machine could overrun.
        for _ in range(int(seconds // DAY)):
            await self.env.advance_time(DAY)
        await self.env.advance_time(seconds % DAY)

    async def as_the_bot(self, work):
        """Runs a coroutine as one of the bot's own events."""
        with self.env._bot_scope():
            self.env.bot.services.background.start("a test's own work", work)
        await self.env.settle()

    async def restart(self, downtime=0, **options):
        self.options = replace(self.options, **options)
        await self.env.bot.close()
        await self.wait(downtime)
        await self.env.restart_bot(build(self.database, self.options))

    async def record(self):
        """The last finished game, as downloaded."""
        (file,) = (await self.type(self.ann, "fish record")).response.attachments
        return json.loads(self.env.backend.cdn.get(file.url))

    async def finished(self):
        return public_view(replay(await self.record()).state)
