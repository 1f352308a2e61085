"""The people who make the load. They do as little as they can, since they share the bot's cores.

Each game starts at some point of a four-seat, two-deck game, with its live table posted. Sets are
laid at once, so a move is one ask. The turn clock is an hour, so nobody times out.
"""

import asyncio
import time
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from random import Random

from bot.display.taps import Action, Draft
from bot.storage.documents.receipts import Receipt
from bot.tables.players import new_computer
from tests.support import screens
from tests.wire.crowd import command_data, typed
from tests.wire.payloads import CARD, Exchange, Sent
from tests.wire.seeding import moved_to, whole_game

GUILDS = tuple(number << 22 for number in range(1, 21))
_ELSEWHERE = 1 << 20
"""The live table has its channel's id, and this keeps the other messages' ids clear of those."""


@dataclass
class Move:
    """Its times are those at which a request left the bot, before any delay on the network."""

    exchange: Exchange
    mover: str
    ends_their_game: bool = False
    told: float = inf
    shown: float = inf

    @property
    def began(self):
        return self.exchange.began

    @property
    def took(self):
        return self.exchange.took

    @property
    def answered(self):
        return self.exchange.acknowledged and not self.exchange.awaits_an_edit


class Game:
    def __init__(self, discord, channel, turns_left):
        self.discord, self.id, self.rng = discord, channel, Random(channel)
        game = _game(channel % 40)
        self.rest = game[self.rng.randrange(len(game) - turns_left) :]
        self.guild = GUILDS[channel % len(GUILDS)]
        self.table = table = self.seated(moved_to(self.rest[0][0], channel, self.guild))
        self.receipts = {
            "lobby": Receipt(channel, channel + _ELSEWHERE, 0, stays=True),
            "table": Receipt(channel, channel, table.version, time.time()),
            f"ping {table.ping_number}": Receipt(channel, channel + 2 * _ELSEWHERE, 0),
        }
        for each in self.receipts.values():
            discord.messages[each.message_id] = Sent(
                each.message_id, channel, None, {"flags": CARD}
            )
        self.names = {person.id: person.name for person in table.people}
        self.mover, self.over = table.person_to_move.id, False
        self.stuck = False
        """An answer or a ping never came, so its people gave up."""
        self.moves, self.exchanges = [], []
        self.called = asyncio.Event()
        self.called.set()

    def seated(self, table):
        """As if they had joined through the loopback, so that no first move saves a name."""
        for person in table.people:
            name = f"P{person.id}"
            table = table.updating(person, name=name, also=(name,), locale="en-US")
        return table

    def see(self, sent):
        if sent.id == self.id:
            self._note_the_table(sent)
        elif not sent.private and not sent.pings and sent.kind == "result":
            self._end(sent)
        elif self.moves and not self.called.is_set() and (user := self.calls_on(sent)):
            self.mover, self.moves[-1].told = user, sent.at
            self.called.set()

    async def warm_up(self):
        """Everyone has a live panel, as they do after their first turn."""
        for user in self.names:
            data = command_data("hand")
            await (await self.discord.interact(self.guild, self.id, user, 2, data)).answer()

    async def wait_to_be_called(self):
        """Returns whether there is a move to make."""
        async with asyncio.timeout(30):
            await self.called.wait()
        return not self.over

    async def send(self, interaction):
        self.called.clear()
        move = Move(await interaction, self.names[self.mover])
        self.moves.append(move)
        return move

    async def answer_to(self, exchange):
        self.exchanges.append(exchange)
        answer = await exchange.answer()
        # The table's edit may have overtaken the answer on the network.
        if table := self.discord.messages.get(self.id):
            self._note_the_table(table)
        return answer

    def _note_the_table(self, sent):
        """A table that was laid out just before a move still says that it is the mover's turn."""
        for move in reversed(self.moves):
            if move.shown < inf:
                break
            answered = move.took is not None and sent.at > move.began + move.took
            theirs = f"{move.mover}'s turn"
            if answered or (sent.at > move.began and theirs not in screens.raw_text(sent.body)):
                move.shown = sent.at

    def _end(self, sent):
        for move in self.moves:
            move.shown = min(move.shown, sent.at)
        self.moves[-1].ends_their_game = self.over = True
        self.called.set()


class Typed(Game):
    """Four people who type asks that are known beforehand, and wait for their ping."""

    def __init__(self, discord, channel, turns_left=16):
        super().__init__(discord, channel, turns_left)
        self._asks = iter([typed(self.table, ask) for _, ask in self.rest[:turns_left]])

    def calls_on(self, sent):
        return next((user for user in sent.pings if user != self.mover), None)

    async def prepare(self):
        pass

    async def move(self):
        data, user = command_data("ask", request=next(self._asks)), self.mover
        move = await self.send(self.discord.interact(self.guild, self.id, user, 2, data))
        await self.answer_to(move.exchange)
        return move

    async def turn(self):
        """Without waiting for the ping."""
        seat = self.rest[len(self.moves)][0].state.turn
        self.mover = self.table.players[seat].id
        return await self.move()


class Tapped(Game):
    """Four people who watch their panels, and ask for one card: a rank, and then a player."""

    def __init__(self, discord, channel, turns_left=20):
        super().__init__(discord, channel, turns_left)
        self._panels, self._move_number, self._have_moved = {}, -1, set()

    def see(self, sent):
        # Of two edits that cross, the older may land last. The bot then makes a third.
        if sent.private and not (sent.reader == self.mover and self.moves and self.called.is_set()):
            self._panels[sent.reader] = sent
        super().see(sent)

    def calls_on(self, sent):
        choosing = sent.private and screens.taps(sent.body, Action.CHOOSE)
        return sent.reader if choosing and choosing[0].move_number > self._move_number else None

    async def warm_up(self):
        """Everyone makes a move from their panel, and so counts as watching."""
        await super().warm_up()
        for _ in self.names:
            await self.turn()

    async def prepare(self):
        """Returns None if there is no rank to choose, because they hold only one."""
        self._counting = self._panels[self.mover]
        if not (taps := ranks(self._counting)):
            return None
        exchange = await self._tap(self.rng.choice(taps))
        self._counting = await self.answer_to(exchange)
        return exchange

    async def move(self):
        self._have_moved.add(self.table.seat_of(self.mover))
        asks = screens.taps(self._counting.body, Action.ASK)
        # The turn goes to whoever is asked, so this takes it round the table at first.
        fresh = [tap for tap in asks if Draft.read(tap.detail).ask.target not in self._have_moved]
        self._move_number = asks[0].move_number
        move = await self.send(self._tap(self.rng.choice(fresh or asks)))
        await self.answer_to(move.exchange)
        return move

    async def turn(self):
        if await self.wait_to_be_called():
            await self.prepare()
            await self.move()

    def _tap(self, tap):
        return self.discord.tap(self.guild, self.id, self.mover, str(tap), self._panels[self.mover])


class Alone(Tapped):
    """One person who taps, against three `hard` computers."""

    def __init__(self, discord, channel, turns_left=50):
        super().__init__(discord, channel, turns_left)

    def seated(self, table):
        table = super().seated(table)
        person = table.person_to_move
        for seat in set(range(4)) - {table.state.turn}:
            table = table.seating(seat, new_computer("hard", table.players))
        tenures = tuple(replace(table.tenure_for(seat), first_move=1) for seat in range(4))
        return table._replace(host=person.id, tenures=tenures)


def ranks(panel):
    return [tap for tap in screens.taps(panel.body, Action.CHOOSE) if tap.detail.endswith("rank")]


@cache
def _game(seed):
    return whole_game(seed)
