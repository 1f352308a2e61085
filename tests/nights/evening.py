"""A community on SimCord, holding a `/fish night`."""

from bot.display.taps import Action
from bot.nights import games, sign_up
from bot.nights.night import Identity, Phase
from tests.support.screens import text
from tests.support.server import said
from tests.support.tables import take_turn


def opening(table):
    for _ in range(8):
        table = take_turn(table)
    return table


def short_game(table):
    return games.call_time(opening(table))


class Evening:
    def __init__(self, server, people):
        self.server, self.channel = server, server.channel
        extra = [server.member(f"Guest {n}") for n in range(len(server.people), people + 1)]
        *self.people, self.latecomer = [*server.people, *extra][: people + 1]
        self.organiser = server.member("Mo", manage_events=True)

    @property
    def night(self):
        return self.server.env.bot.services.nights.at(self.channel.id)

    @property
    def board(self):
        (board,) = [each for each in self.server.public if each.flags.components_v2]
        return board

    @property
    def news(self):
        return text(self.board)

    @property
    def tables(self):
        found = (self.server.tables.at(match.thread_id) for match in self.night.unsettled)
        return list(filter(None, found))

    def thread(self, table):
        return next(each for each in self.channel.threads if each.id == table.channel_id)

    def person(self, user_id):
        return next(each for each in (*self.people, self.latecomer) if each.id == user_id)

    async def tap(self, person, label):
        return said(await person.click(self.board, label=label))

    async def open(self, **options):
        await self.server.type(self.organiser, "fish night", **options)
        await self.server.as_the_bot(self.sign_up())
        return self

    async def sign_up(self):
        """Everyone joins in one change, which is quicker than a tap each."""

        def joined(night):
            for person in self.people:
                night = sign_up.join(night, Identity(person.id, self.name(person)), 100)
            return night

        await self.server.env.bot.services.nights.change(self.night, joined)

    def name(self, person):
        return self.server.env.backend.users[person.id].global_name

    async def start(self, **options):
        await self.open(**options)
        await self.tap(self.organiser, "Start")
        return self

    async def finish(self, tables=None, how=short_game):
        """Each game is made as one change, since other tests cover the turns."""

        async def work():
            for table in self.tables if tables is None else tables:
                await self.server.tables.change(table, how)

        await self.server.as_the_bot(work())

    async def next_round(self):
        assert self.night.phase is Phase.BREAK
        await self.server.wait(self.night.timings.night_break + 0.1)

    async def end(self):
        page = (await self.server.type(self.organiser, "fish night")).response
        await self.server.tap(self.organiser, page, Action.OFFER_END_NIGHT, Action.END_NIGHT)
