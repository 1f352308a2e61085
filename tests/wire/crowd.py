"""People at a table, who play over the wire and check what they are told against the database."""

import re
from functools import lru_cache
from random import Random

from sqlalchemy import select

from bot.config.timings import TableTimings
from bot.display.table.story import story_lines
from bot.display.taps import Action
from bot.storage import schema
from bot.storage.documents.tables import read_table
from bot.storage.engine.engines import make_engine
from bot.tables import seating
from bot.tables.players import Caller
from bot.tables.views import story_of, table_view
from game.computer.memory import normal_ask
from game.record import replay
from game.words import cards
from tests.support import screens
from tests.support.tables import ENGLISH
from tests.wire.process import until
from tests.wire.seeding import moved_to, store_tables, whole_game

_A_MOVE = re.compile(" (took|asked|laid) ")


def command_data(name, **options):
    values = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
    top, _, sub = name.partition(" ")
    values = [{"name": sub, "type": 1, "options": values}] if sub else values
    return {"id": "5", "name": top, "type": 1, "options": values}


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

    async def table(self, table_id):
        rows = await self.rows(select(schema.tables).where(schema.tables.c.id == table_id))
        return _read(rows[0].document) if rows else None

    async def record(self, table_id):
        rows = await self.rows(select(schema.games).where(schema.games.c.id == table_id))
        return replay(rows[0].record) if rows else None


@lru_cache(maxsize=64)
def _read(document):
    """Reading one replays its game, and a waiting test looks at the same one many times."""
    return read_table(document, TableTimings())


class Crowd:
    def __init__(self, discord, stored, channel, people=4, guild=None, taps=0):
        """`taps` is the share of the turns that are tapped."""
        self.discord, self.stored, self.channel, self.taps = discord, stored, channel, taps
        self.guild = guild or discord.guilds[0]
        self.people = [channel * 100 + number for number in range(people)]
        self.rng, self.id = Random(channel), None
        self.asks_sent, self.step_answered, self._last_ping = [], 0, 0

    @property
    def heard(self):
        return self.discord.channels[self.channel]

    def showing(self, *kinds):
        return [sent for sent in self.discord.showing(self.channel) if sent.kind in kinds]

    async def type(self, user, name, **options):
        data = command_data(name, **options)
        return await self.discord.interact(self.guild, self.channel, user, 2, data)

    async def tap(self, user, custom_id, on=None, choice=None):
        return await self.discord.tap(self.guild, self.channel, user, custom_id, on, choice)

    async def open(self):
        opening = await self.type(self.people[0], "fish start")
        self.id = int(opening.payload["id"])
        return await opening.answer()

    async def deal(self, quick=False):
        (host, *guests), lobby = self.people, await self.open()
        if quick:
            (quick_game, *_) = screens.taps(lobby.body, Action.HOUSE_RULE)
            await (await self.tap(host, str(quick_game), lobby)).answer()
        for guest in guests:
            await (await self.tap(guest, lobby.buttons["Join"], lobby)).answer()
        await (await self.tap(host, lobby.buttons["Deal"], lobby)).answer()
        return self

    async def sit_at(self, url, turn=0, change=lambda table: table):
        """Stores a four-person game at that turn, for the bot to find when it starts."""
        table, _ = whole_game(0)[turn]
        table = moved_to(table, self.channel, self.guild)
        for person in table.people:
            table = seating.rename(table, Caller(person.id, f"P{person.id}"))
        table = change(table)._replace(ping_pending=True)
        await store_tables(url, [table])
        self.id = table.id
        self.asks_sent = [(a.seat, a.target, a.count, a.rank) for a in table.public.asks]
        return self

    async def table(self):
        return await self.stored.table(self.id)

    async def settled(self):
        """The table once it has shown all and waits for a person, or None once it is over."""

        async def look():
            if not (table := await self.table()):
                return [None]
            return table.person_to_move and not self.has_news(table) and [table]

        return (await until(look))[0]

    async def pinged(self, after):
        """The table, if a later turn than that one has had a ping that is new to this crowd."""
        table = await self.table()
        calls = [sent for sent in self.showing("call") if sent.id > self._last_ping]
        if table.ping_number > after and calls and calls[-1].pings == [table.person_to_move.id]:
            self._last_ping = calls[-1].id
            return table
        return None

    async def has_moved_on(self, before):
        return not (table := await self.table()) or table.moves > before.moves

    def has_news(self, table):
        """Whether the channel has yet to show something that is stored."""
        if not (mover := table.person_to_move) or table.ping_pending:
            return True
        newest = _all_moves(table_view(table).story)
        shown = all(newest.endswith(_moves_in(sent)) for sent in self.showing("table"))
        return not shown or any(sent.pings not in ([], [mover.id]) for sent in self.showing("call"))

    async def move(self):
        """Sends one move, without waiting for it to be made."""
        return await self.send(table) if (table := await self.settled()) else None

    async def send(self, table):
        user, view = table.person_to_move.id, table.view_for(table.person_to_move.id)
        ask = normal_ask(view, self.rng) if view.may_ask else None
        if ask:
            self.asks_sent.append((view.seat, ask.target, ask.count, ask.rank))
        self.step_sent = table.moves
        if self.rng.random() < self.taps:
            return await self._tap_out(user, ask)
        if ask:
            return await self.type(user, "ask", request=typed(table, ask))
        return await self.type(user, "lay")

    async def _tap_out(self, user, ask):
        panel = await (await self.type(user, "hand")).answer()
        if not ask:
            return await self.tap(user, str(screens.taps(panel.body, Action.LAY)[0]), panel)
        while True:
            custom_id, choice, sends = screens.towards(panel.body, ask)
            exchange = await self.tap(user, custom_id, panel, choice)
            if sends:
                return exchange
            panel = await exchange.answer()

    async def play(self, moves=10_000):
        for _ in range(moves):
            if not (exchange := await self.move()):
                return
            if "⚠️" not in (await exchange.answer()).content:
                self.step_answered = self.step_sent + 1

    async def check(self, all_told=True):
        """What was shown or answered is stored, once. With `all_told`, nothing is left over."""
        table, record = await self.table(), await self.stored.record(self.id)
        assert not table or bool(table.state.finish) == bool(record), "a result is its last move's"
        story = table_view(table).story if table else story_of(record)
        stored = table.moves if table else len(record.state.moves)
        assert stored >= self.step_answered, "a move was answered, and then lost"

        truth = _all_moves(story)
        for sent in (each for each in self.heard if each.kind == "table"):
            assert _moves_in(sent) in truth, "shown but not stored, or out of order"
        sent = iter(self.asks_sent)
        people = len(self.people)
        made = [(a.seat, a.target, a.count, a.rank) for a in story.game.asks if a.seat < people]
        assert all(ask in sent for ask in made), "a move was made that was not sent, or made twice"

        if all_told:
            await until(lambda: self._is_tidy(table), 20)
            assert not table or truth.endswith(_moves_in(self.showing("table")[0]))
        return story.game

    def _is_tidy(self, table):
        """The deal and the result; or the deal, one table, and no call but to the mover."""
        kinds = [sent.kind for sent in self.discord.showing(self.channel)]
        if not table:
            return kinds == [None, "result"]
        called = [sent.pings for sent in self.showing("call")]
        rest = [kind for kind in kinds if kind != "call"]
        return rest == [None, "table"] and called in ([], [[table.person_to_move.id]])


def _all_moves(story):
    return _moves(line.text for line in story_lines(ENGLISH, story))


def _moves_in(sent):
    """Above its last three lines, a table may pick out earlier drama and skip the rest."""
    return _moves(line.removeprefix("-# ") for line in sent.content.splitlines()[-3:])


def _moves(lines):
    return "\n".join(line for line in lines if _A_MOVE.search(line))
