"""People at a table, who play over the wire and check what they are told against the database."""

import asyncio
import re
from random import Random

from sqlalchemy import select

from bot.config.tuning import Timings
from bot.display.narration import move_lines
from bot.storage import schema
from bot.storage.documents import read_document
from bot.storage.engines import make_engine
from bot.tables.views import table_view
from game.computer.memory import normal_ask
from game.record import replay
from game.words import cards
from tests.support.tables import ENGLISH, as_table
from tests.wire.process import until

_A_MOVE = re.compile("[🐟🎣🗡🔪⭐]\ufe0f? \\*\\*(?!Biggest)")


def command_data(name, **options):
    values = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
    top, _, sub = name.partition(" ")
    values = [{"name": sub, "type": 1, "options": values}] if sub else values
    return {"id": "5", "name": top, "type": 1, "options": values}


def game_menu(buttons):
    """The id of a lobby's menu of full and quick games, given its buttons."""
    return buttons["Join"].replace("join", "house_rule") + "game"


def typed(table, ask):
    return f"@{table_view(table).labels[ask.target]} {cards(ask.count, ask.rank)}"


class Stored:
    """Reads the bot's database from outside."""

    def __init__(self, url):
        self._engine = make_engine(url, writes=False)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self._engine.dispose()

    async def rows(self, query):
        async with self._engine.connect() as connection:
            return (await connection.execute(query)).all()

    async def open_table(self, table_id):
        rows = await self.rows(select(schema.tables).where(schema.tables.c.id == table_id))
        return read_document(rows[0].document, Timings()) if rows else None

    async def table(self, table_id):
        return (stored := await self.open_table(table_id)) and stored.table

    async def record(self, table_id):
        rows = await self.rows(select(schema.games).where(schema.games.c.id == table_id))
        return replay(rows[0].record) if rows else None


class Crowd:
    def __init__(self, discord, stored, channel, people=4, guild=None):
        self.discord, self.stored, self.channel = discord, stored, channel
        self.guild = guild or discord.guilds[0]
        self.people = [channel * 100 + number for number in range(people)]
        self.rng, self.asks_sent, self.id = Random(channel), [], None

    @property
    def heard(self):
        return self.discord.channels[self.channel]

    async def type(self, user, name, **options):
        data = command_data(name, **options)
        return await self.discord.interact(self.guild, self.channel, user, 2, data)

    async def tap(self, user, custom_id, private=False, choice=None):
        return await self.discord.tap(self.guild, self.channel, user, custom_id, private, choice)

    async def deal(self, quick=False):
        host, *guests = self.people
        opening = await self.type(host, "fish start")
        self.id = int(opening.payload["id"])
        lobby = (await opening.answer()).buttons
        if quick:
            await (await self.tap(host, game_menu(lobby), choice="quick")).answer()
        for guest in guests:
            await (await self.type(guest, "fish join")).answer()
        await (await self.type(host, "fish deal")).answer()
        return self

    async def table(self):
        return await self.stored.table(self.id)

    async def settled(self):
        """The table once it has told all and waits for a person, or None once it is over."""

        async def look():
            if not (stored := await self.stored.open_table(self.id)):
                return [None]
            return stored.table.person_to_move and not stored.has_news and [stored.table]

        return (await until(look))[0]

    def next_move(self, table):
        """Who should type what."""
        view = table.view_for(table.person_to_move.id)
        if not view.may_ask:
            return table.person_to_move.id, "lay", {}
        ask = normal_ask(view, self.rng)
        self.asks_sent.append((view.seat, ask.target, ask.count, ask.rank))
        return table.person_to_move.id, "ask", {"request": typed(table, ask)}

    async def move(self):
        """Sends one move, without waiting for it to be made."""
        if table := await self.settled():
            user, name, options = self.next_move(table)
            return await self.type(user, name, **options)
        return None

    async def play(self, moves=10_000):
        for _ in range(moves):
            if not (exchange := await self.move()):
                return
            await exchange.answer()
            await asyncio.sleep(0)

    async def check(self, all_told=True):
        """What was heard is what is stored, in order. Only a restart may go back over any of it."""
        heard = [(sent.epoch, line) for sent in self.heard for line in sent.content.splitlines()]
        table, record = await self.table(), await self.stored.record(self.id)
        assert not table or bool(table.state.finish) == bool(record), (
            "the result commits with the last move"
        )
        view = table_view(table or as_table(record))
        public = view.game
        truth = (line for move in public.played() for line in move_lines(ENGLISH, view, move))
        truth = [line for line in truth if line and _A_MOVE.match(line)]

        places, last_epoch = {0}, None
        for epoch, line in heard:
            if _A_MOVE.match(line):
                places = places if epoch == last_epoch else set(range(max(places) + 1))
                places = {at + 1 for at in places if truth[at : at + 1] == [line]}
                last_epoch = epoch
                assert places, f"told but not stored, or out of order: {line}"
        if all_told:
            assert len(truth) in places, "stored but never told"
            assert (
                not table or self.heard[-1].pings == [table.person_to_move.id] or public.has_asked
            )

        sent = iter(self.asks_sent)
        made = [
            (a.seat, a.target, a.count, a.rank) for a in public.asks if a.seat < len(self.people)
        ]
        assert all(ask in sent for ask in made), "a move was made that was not sent, or made twice"
        return public
