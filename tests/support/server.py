"""A simulated server: the real bot and a real database file, on SimCord's simulated Discord."""

import json
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager
from dataclasses import replace
from math import inf
from random import Random

import discord
import simcord
from sqlalchemy import URL

from bot.app import Options, build
from bot.config.limits import Limits
from bot.config.settings import Shards
from bot.config.timings import DAY, Timings
from bot.display.cards import FACES
from bot.display.taps import Action
from bot.running.runtime import Clock
from bot.storage.database import Database
from bot.tables.table import Stage
from game.computer.memory import normal_ask
from game.record import replay
from game.view import public_view
from game.words import cards
from tests.support.positions import Stacked
from tests.support.screens import buttons, kind, menu_with, taps, text, towards
from tests.support.tables import HANDS, NAMES, PILE
from tests.wire.launch import tuned


class Inline(Executor):
    """SimCord polls so hard that it keeps other threads from the GIL."""

    def submit(self, work, /, *arguments):
        done = Future()
        try:
            done.set_result(work(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


# Tests play far faster than people do. SimCord would wait in real time for each pulse.
HURRIED = {
    "timings": tuned(
        Timings(), computers_pause=0, group_commit=0, save_delivery=0, between_edits=0, pulse=inf
    ),
    "thinking": Inline,
    "painting": Inline,
    "limits": Limits(commands_a_second=inf, suggestions_a_second=inf, sends_a_second=inf),
}


def sqlite_url(file):
    return URL.create("sqlite+aiosqlite", database=str(file))


@asynccontextmanager
async def simulated_server(url):
    # SimCord waits 50 ms for quiet after each action, which would make a game take a minute.
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.002
    options = Options(
        **HURRIED, clock=Clock(_virtual_time, _virtual_time), shuffler=Shuffler(), chance=Random(0)
    )
    async with Database(url, Shards()) as database:
        run = simcord.run(build(database, options))
        # The bot has run before, so it need not upload its cards in every test.
        for face in FACES.values():
            run._env.backend.create_application_emoji(face.name)
        async with run as env:
            _stop_spinning(env)
            yield Server(env, database, options)


def _stop_spinning(env):
    """While SimCord waits for the database, it looks at each due timer every microsecond."""
    call_at = env._runtime.call_at

    def less_often(when, callback, *arguments, context=None):
        rest = 0.002 if env._advancing and getattr(callback, "__name__", "") == "run_real" else 0
        return call_at(when + rest, callback, *arguments, context=context)

    env._runtime.call_at = less_often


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


def said(result):
    """The text of everything that an interaction was answered with."""
    return "\n".join(text(each) for each in (result.response, *result.followups) if each)


class Server:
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

    def private_games(self, person):
        """Those in memory, the one that they looked at last first."""
        own = (each for each in self.tables.involving(person.id) if each.mode.private)
        return sorted(
            (each for each in own if each.stage is not Stage.CLOSED),
            key=lambda each: -each.looked_at,
        )

    @property
    def mover(self):
        return next(person for person in self.people if person.id == self.table.person_to_move.id)

    @property
    def public(self):
        """What someone who never plays can see."""
        return self.channel.history(viewer=self.bystander)

    def showing(self, *kinds):
        return [message for message in self.public if kind(message) in kinds]

    @property
    def board(self):
        """The channel's one lobby or live table, or else its last public message."""
        (board,) = self.showing("lobby", "table") or self.public[-1:]
        return board

    @property
    def news(self):
        return text(self.board)

    @property
    def ping(self):
        """The message that tells someone that it is their turn."""
        pings = self.showing("call")
        assert len(pings) <= 1
        return pings[0] if pings else None

    def private(self, person):
        return [each for each in self.channel.history(viewer=person) if each.flags.ephemeral]

    def latest(self, person):
        return self.private(person)[-1]

    def panels(self, person):
        return [each for each in self.private(person) if "Your hand" in text(each)]

    def panel(self, person):
        (panel,) = self.panels(person)
        return panel

    async def history(self, person=None):
        """Every line of the story, from the deal, as History pages through it."""
        person = person or self.eve
        page, lines = (await person.click(self.board, label="History")).response, []
        while True:
            lines[:0] = text(page).splitlines()[1:]
            if "Earlier" not in buttons(page):
                return lines
            page = (await person.click(page, label="Earlier")).response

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
        before, public = self.table, [(each.id, text(each)) for each in self.public]
        result = await self.type(person, command, **options)
        assert result.response.ephemeral
        assert [(each.id, text(each)) for each in self.public] == public
        assert not before or (self.table.moves, self.table.players) == (
            before.moves,
            before.players,
        )
        return text(result.response)

    async def choose(self, person, message, value):
        return await person.select(message, [value], custom_id=menu_with(message, value))

    async def tap(self, person, message, *path):
        """Taps each label, or the first button of each action, and returns the last answer."""
        for each in path:
            which = {"custom_id": str(taps(message, each)[0])} if isinstance(each, Action) else {}
            message = (await person.click(message, **which or {"label": each})).response
        return message

    async def play(self, person):
        """Taps Play, and returns the answer."""
        return await self.tap(person, self.board, Action.PLAY)

    async def fresh_panel(self, person):
        """The panel that shows this person's turn, by way of Play if they have none."""
        for panel in self.panels(person):
            if any(
                tap.move_number == self.table.moves
                for a in (Action.CHOOSE, Action.KEEP)
                for tap in taps(panel, a)
            ):
                return panel
        return await self.play(person)

    async def tap_ask(self, person, ask):
        """Makes an ask in the person's panel, and returns how many taps that took."""
        panel = await self.fresh_panel(person)
        for count in range(1, 6):
            custom_id, value, sends = towards(panel, ask)
            if value:
                panel = (await person.select(panel, [value], custom_id=custom_id)).response
            else:
                panel = (await person.click(panel, custom_id=custom_id)).response
            if sends:
                return count
        raise AssertionError("the panel leads nowhere")

    async def set_to(self, person, value):
        return await self.choose(person, (await self.type(person, "fish settings")).response, value)

    async def open(self, people=4, choices=()):
        host, *guests = self.people[:people] if isinstance(people, int) else people
        message = (await self.type(host, "fish start")).response
        for guest in guests:
            await self.tap(guest, message, Action.JOIN)
        for value in choices:
            if value == "quick":
                await self.tap(host, message, Action.HOUSE_RULE)
            else:
                await self.choose(host, await self.tap(host, message, Action.OPTIONS), value)
        return message

    def stack(self, hands=HANDS, pile=PILE, seed=None):
        self.options.shuffler.source = Stacked(hands, pile) if seed is None else Random(seed)

    async def deal(self, people=4, choices=(), hands=HANDS, pile=PILE, seed=None):
        self.stack(hands, pile, seed)
        message = await self.open(people, choices)
        host = self.people[0] if isinstance(people, int) else people[0]
        await self.tap(host, message, Action.DEAL)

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
        person = self.mover
        view = self.table.view_for(person.id)
        if view.may_ask:
            return await self.tap_ask(person, normal_ask(view, self.rng))
        panel = await self.fresh_panel(person)
        return await self.tap(person, panel, self.rng.choice([Action.LAY] * 3 + [Action.KEEP]))

    async def play_out(self, turn=None):
        turn = turn or self.type_turn
        while table := self.table:
            await turn()
            assert not self.table or self.table.moves > table.moves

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
            self.env.bot.services.runtime.background.start("a test's own work", work)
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
