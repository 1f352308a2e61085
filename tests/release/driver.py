"""All that the pinned tests know of today's bot, and the only file here that may be edited.

Change how a thing is found, never what it means: every answer must come from the running bot or
from its database.
"""

import json
import re
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from dataclasses import asdict
from pathlib import Path

from sqlalchemy import make_url, select

from bot.cli import main
from bot.config.tuning import Timings
from bot.display.taps import Draft, Tap
from bot.storage import schema
from bot.storage.documents import read_document
from bot.storage.documents.mapping import read_setup
from bot.tables.players import Computer
from bot.tables.table import Stage
from game.phrases import PartialAsk
from game.words import RANK_NAMES, cards
from tests.wire.crowd import Stored, command_data
from tests.wire.loopback import Loopback
from tests.wire.process import Bot, until

_HERE = Path(__file__).parent
_PATIENCE = 20
_MANAGE_SERVER = 32
_STATS = {
    "games": r"Games:\W+(\d+)",
    "rated": r"(\d+) rated",
    "wins": r"Wins:\W+(\d+)",
    "best_streak": r"streak:\W+(\d+)",
    "sets": r"Sets:\W+(\d+)",
    "hit_percent": r"(\d+)% of",
    "asks": r"% of (\d+)",
    "stolen": r"(\d+) stolen",
    "lost": r"(\d+) lost",
    "victim": r"victim:\W+(\w+) \(",
    "nemesis": r"Nemesis:\W+(\w+) \(",
}


def command_line(*arguments):
    """Runs `backstab-fish` in this process, and returns its exit status."""
    try:
        return main([str(each) for each in arguments])
    except SystemExit as stop:
        return stop.code


def shows_hand(text, ranks):
    """Whether the text lists the cards of a hand, given as in "777KKKK"."""
    return all(cards(count, rank) in text for rank, count in Counter(ranks).items())


def names_rank(text, rank):
    return RANK_NAMES[rank] in text.lower()


@asynccontextmanager
async def upgraded(folder):
    file = folder / "backstab-fish.db"
    with closing(sqlite3.connect(file)) as database:
        database.executescript((_HERE / "database.sql").read_text("utf-8"))
    lines = (_HERE / "channels.jsonl").read_text("utf-8").splitlines()
    channels = {each["name"]: each for each in map(json.loads, lines)}
    async with (
        Loopback(tuple({each["guild"] for each in channels.values()})) as discord,
        Bot(discord, folder) as bot,
        Stored(make_url(f"sqlite+aiosqlite:///{file}")) as stored,
    ):
        yield Server(discord, stored, channels)
    assert "Traceback" not in bot.log, bot.log


class Server:
    def __init__(self, discord, stored, channels):
        self._discord, self._stored, self._channels = discord, stored, channels

    async def commands(self):
        """The command tree, as it was sent to Discord."""
        return await until(lambda: self._discord.commands, _PATIENCE)

    def channel(self, name):
        return Channel(self._discord, self._stored, self._channels[name])


class Channel:
    """One of the channels in `channels.jsonl`. Its people go by their names."""

    def __init__(self, discord, stored, data):
        self._discord, self._stored = discord, stored
        self._guild, self._id = data["guild"], data["id"]
        self._people, self._messages = data["people"], data["messages"]

    async def tap(self, who, custom_id, value=None, *, manager=False):
        """Taps a button, or picks from a menu, on the message in which release 1 sent it."""
        message = next(
            message
            for message in self._messages
            for part in _parts(message)
            if part.get("custom_id") == custom_id and not part.get("disabled")
        )
        data = {"custom_id": custom_id, "component_type": 3 if value else 2}
        data |= {"values": [value]} if value else {}
        return await self._interact(who, 3, data, manager, message=message)

    async def type(self, who, command, **options):
        return await self._interact(who, 2, command_data(command, **options), manager=False)

    async def told(self):
        """All that the bot has said here in public, once it has nothing left to tell."""
        await self._settle()
        told = [sent.content for sent in self._discord.channels[self._id]]
        if table := await self._table():  # The live table shows only the end of the story.
            history = f"fish:history:{table.id}:0:first"
            for page in range(3 * bool(table.dealt)):
                turn = history.replace(":0:", f":{page}:")
                told.append(
                    (
                        await (await self._discord.tap(self._guild, self._id, 1, turn)).answer()
                    ).content
                )
        return "\n".join(told)

    async def called(self):
        """Who has been pinged here, once the bot has nothing left to tell."""
        await self._settle()
        pinged = {user for sent in self._discord.channels[self._id] for user in sent.pings}
        return {name for name, user in self._people.items() if user in pinged}

    async def table(self):
        """The lobby or game that is open here, or None. A hand is its ranks in ASCII order."""
        table = await self._table()
        if not table or table.stage is Stage.CLOSED:
            return None
        facts = _setup(table.setup) | {
            "stage": str(table.stage),
            "host": table.person(table.host).name,
            "players": [player.name for player in table.players],
            "people": [person.name for person in table.people],
            "computers": [each.level for each in table.players if isinstance(each, Computer)],
        }
        if not (state := table.dealt):
            return facts
        return facts | {
            "turn": table.players[state.turn].name,
            "moves": list(state.moves),
            "hands": ["".join(sorted(card[0] for card in hand)) for hand in state.hands],
            "scores": table.public.scores,
            "pile": len(state.pile),
        }

    async def record(self, who):
        """The file that `/fish record` gives."""
        return json.loads((await self.type(who, "fish record")).upload)

    async def stats(self, who):
        """The figures that `/fish stats` shows, or None if it knows of no game."""
        text = await (await self.type(who, "fish stats")).text()
        found = {key: match[1] for key, way in _STATS.items() if (match := re.search(way, text))}
        return {key: int(each) if each.isdigit() else each for key, each in found.items()} or None

    async def skill(self, who):
        """The stored mu and sigma."""
        row = await self._row(schema.players, guild_id=self._guild, user_id=self._people[who])
        return row.mu, row.sigma

    async def month(self, who, month):
        """The stored games, wins and sets of a month's rated games."""
        keys = {"guild_id": self._guild, "user_id": self._people[who], "period": month}
        row = await self._row(schema.tallies, rated=True, **keys)
        return row.games, row.wins, row.sets

    async def preferences(self, who):
        """What the person has chosen, or None if nothing is stored."""
        row = await self._row(schema.preferences, user_id=self._people[who])
        return row and {"sets": row.sets, "dm": bool(row.dm_channel_id)}

    async def defaults(self):
        """What this channel's server has chosen for new lobbies."""
        return _setup(read_setup((await self._row(schema.servers, guild_id=self._guild)).setup))

    async def _interact(self, who, kind, data, manager, **more):
        user = self._people[who]
        member = {"roles": [], "flags": 0, "permissions": str(_MANAGE_SERVER * manager)}
        member["user"] = {"id": str(user), "username": who, "discriminator": "0", "avatar": None}
        exchange = await self._discord.interact(
            self._guild, self._id, user, kind, data, member=member, **more
        )
        answer = Answer(exchange)
        await answer.text()
        await self._settle()
        return answer

    async def _settle(self):
        async def is_told():
            stored = await self._open_table()
            owed = stored and (
                stored.has_news or (stored.table.ping_pending and stored.owes_a_call)
            )
            return not owed

        await until(is_told, _PATIENCE)

    async def _table(self):
        return (stored := await self._open_table()) and stored.table

    async def _open_table(self):
        column = schema.tables.c.document
        rows = await self._stored.rows(select(column).where(column.contains(str(self._id))))
        tables = [read_document(row.document, Timings()) for row in rows]
        return next((each for each in tables if each.table.channel_id == self._id), None)

    async def _row(self, table, **keys):
        return next(iter(await self._stored.rows(select(table).filter_by(**keys))), None)


class Answer:
    """What a tap or a command brought. Asking for text waits until there is some."""

    def __init__(self, exchange):
        self._exchange, self._sent = exchange, []

    @property
    def _answers(self):
        while not self._exchange.answers.empty():
            self._sent.append(self._exchange.answers.get_nowait())
        return self._sent

    @property
    def bodies(self):
        return [sent.body for sent in self._answers]

    @property
    def upload(self):
        return self._answers[0].upload

    @property
    def refused(self):
        return "⚠️" in _text(self.bodies)

    async def text(self):
        """Whether private or public."""
        return await until(lambda: _text(self.bodies), _PATIENCE)

    async def private(self):
        return await until(lambda: _text(m.body for m in self._answers if m.private), _PATIENCE)

    async def period(self):
        """Which leaderboard this is: "all", "month" or "week"."""
        return re.search(r"🏆 (?:This )?(\w+)", await self.text())[1].lower()

    async def chosen(self):
        """The parts of an ask that the panel takes as settled: "seat", "count" and "rank"."""
        await self.private()
        taps = [(part, Tap.read(part.get("custom_id", ""))) for part in _parts(self.bodies)]
        drafts = [(part, tap, Draft.read(tap.detail).ask) for part, tap in taps if tap]
        onward = [ask for _, tap, ask in drafts if tap.detail.endswith(("more", "pick-count"))]
        ask = onward[0] if onward else PartialAsk()
        parts = {"seat": ask.target, "count": ask.count, "rank": ask.rank}
        return {key: str(value) for key, value in parts.items() if value is not None}


def _setup(setup):
    return asdict(setup.rules) | {"clock": setup.turn_seconds, "level": setup.level}


def _parts(value):
    """Every object in some JSON, however deep."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _parts(each)


def _text(bodies):
    return "\n".join(part["content"] for part in _parts(list(bodies)) if part.get("content"))
