"""A server whose people do things at random. It notes what they did, for `rules.py` to check."""

from collections import Counter, defaultdict
from functools import partial
from random import Random

import discord

from bot.config.timings import DAY, HOUR, MINUTE
from bot.display.taps import Action
from bot.nights.night import Phase
from bot.tables import turns
from bot.tables.events import TableEventKind
from bot.tables.table import Stage
from game.computer.memory import normal_ask
from game.moves import Ask
from tests.commands.solo.dailies import skip
from tests.commands.table.test_gathering import ask_for_alerts
from tests.running.test_reconnects import reconnect
from tests.support.screens import buttons, controls, kind, taps, text
from tests.support.tables import ask_and_lay, computers_play

ZONES = ("UTC", "Tokyo", "Honolulu", "Auckland", "Los Angeles")
STYLES = ("plays",) * 5 + ("never turns up", "dozes", "asks a friend", "asks a friend")
WEIGHTS = {
    "deal": 6,
    "rematch": 2,
    "gather": 4,
    "pause": 3,
    "play_a_little": 7,
    "play_out": 8,
    "leave": 3,
    "kick": 4,
    "take_a_seat": 1,
    "look": 2,
    "ask_for_the_next_game": 1,
    "stop": 2,
    "solo": 2,
    "daily": 4,
    "night": 4,
    "late_night": 1,
    "ban": 2,
    "unban": 2,
    "forget": 3,
    "season": 1,
    "zone": 1,
    "restart": 1,
    "reconnect": 3,
    "days_pass": 2,
    "wait": 1,
}


class Community:
    def __init__(self, server, seed):
        self.server, self.rng = server, Random(seed)
        self.people = [server.member(f"Person{letter}") for letter in "ABCDEFGHIJ"]
        self.boss = server.member("Boss", manage_guild=True, manage_messages=True)
        self.rooms = [server.guild.create_text_channel(name) for name in ("one", "two")]
        self.shut_out, self.muted, self.gone = map(server.member, ("Out", "Muted", "Gone"))
        rights = {
            self.shut_out: discord.PermissionOverwrite(view_channel=False),
            self.muted: discord.PermissionOverwrite(send_messages=False),
        }
        self.lounge = server.guild.create_text_channel("lounge", overwrites=rights)
        self.german = server.member("Greta")
        self.hall = server.guild.create_text_channel("nights")
        self.banned, self.erased = set(), set()
        self.ended = {}
        """Each table that has closed, as it was then."""
        self.nights = {}
        self.attempts = defaultdict(set)
        """The ids of the daily deals dealt, by date and person."""
        self.erasures = Counter()
        self.kicks = []
        """Each try in a dealt game: the table before, who tried, on whom, and the table after."""
        self.saw_hand = set()
        """The ids of a table and a person, for each hand that has been on someone's screen."""
        self.done = []
        self._styles = defaultdict(lambda: self.rng.choice(STYLES))
        server.stack(seed=seed)
        server.options.shuffler.seed(seed)  # Daily deals and nights' seats come from this.

    async def begin(self):
        self._watch()
        channel = self.server.channel
        await self.server.type(self.boss, "fish setup", champions=channel, daily=channel)
        page = (await self.server.type(self.boss, "fish setup")).response
        rules = await self.server.tap(self.boss, page, Action.SERVER_RULES)
        await self.server.choose(self.boss, rules, "quick")
        await ask_for_alerts(self.server, self.shut_out, self.gone, self.german, self.people[0])
        self.server.guild.remove_member(self.gone)
        await self.server.set_to(self.german, "de")

    async def step(self):
        (name,) = self.rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        self.done.append(name)
        await getattr(self, name)()
        self._note_hands_on_screen()

    @property
    def services(self):
        return self.server.env.bot.services

    def user(self, user_id):
        return self.server.env.backend.users[user_id]

    async def deal(self):
        room = self.rng.choice(self.rooms)
        if self.services.tables.at(room.id):
            return await self.play_out()
        host, *guests = self._some(self.rng.choice((1, 2, 2, 3, 4, 4, 5)))
        lobby = (await host.slash(room, "fish start")).response
        if host.id not in self.banned:
            for person in guests:
                await self.server.tap(person, lobby, Action.JOIN)
            if self.rng.random() < 0.3:
                await self.restart()  # Then the guests get no panel with the deal.
            await self.server.tap(host, lobby, Action.DEAL)
            seated = {each.id for each in self.services.tables.at(room.id).people}
            assert seated <= {each.id for each in (host, *guests)}
        return None

    async def rematch(self):
        room = self.rng.choice(self.rooms)
        results = [each for each in room.history(viewer=self.boss) if kind(each) == "result"]
        if not results or self.services.tables.at(room.id):
            return
        before = self.ended[taps(results[-1], Action.REMATCH)[0].table_id]
        gone = self.banned | self.erasures.keys()
        finishers = [each.id for each in before.people if each.id not in gone]
        self.rng.shuffle(finishers)
        for user_id in finishers:
            if not (table := self.services.tables.at(room.id)) or not table.dealt:
                await self.server.tap(self._person(user_id), results[-1], Action.REMATCH)
        if (table := self.services.tables.at(room.id)) and not table.dealt:
            await self._stop(table)
        if table and not before.involved & gone:
            assert {each.id for each in table.people} == set(finishers)
            assert len(table.players) <= len(before.players)
            assert table.host == before.host or before.host not in finishers

    async def gather(self):
        """A lobby invites people, fills slowly, and is given up."""
        host, *guests = self._some(4)
        if host.id in self.banned:
            return
        named = " ".join(
            each.mention for each in (guests[0], self.german, self.shut_out, self.gone)
        )
        lobby = (await host.slash(self.lounge, "fish start", **{"with": named})).response
        await self.server.tap(self.muted, lobby, Action.JOIN)
        before = self.server.pings()
        page = await self.server.tap(self.muted, lobby, Action.INVITE)
        assert "can't post" in text(page) and self.server.pings() == before
        await self.muted.slash(self.lounge, "fish leave")
        for person in guests:
            await person.slash(self.lounge, "fish join")
            await self.server.wait(self.rng.choice((0, 3 * MINUTE)))
        for command in ("fish leave", "fish join"):
            await guests[-1].slash(self.lounge, command)
        await self._stop(self.services.tables.at(self.lounge.id))

    async def pause(self):
        if table := self._table():
            await self._type(self.boss, table, "fish pause")
            if self.rng.random() < 0.3:
                await self.restart()
            await self._type(self.boss, table, "fish resume")

    async def play_a_little(self):
        if table := self._table(private=True):
            await self._play(table, self.rng.choice((1, 4, 12, 30)))

    async def play_out(self):
        if table := self._table(private=True):
            night = self.services.tables.where(lambda each: each.night_id == table.night_id)
            for each in night if table.night_id else [table]:
                await self._play(each, 1000)

    async def leave(self):
        if (table := self._table()) and table.people:
            await self._type(self._person(self.rng.choice(table.people).id), table, "fish leave")

    async def kick(self):
        table = self._table()
        late = table.person_to_move if table else None
        late = late if late and late.id != table.host and self.rng.random() < 0.7 else None
        if late:
            miss = partial(turns.time_out, late=late, how=TableEventKind.TIMED_OUT)
            await self.server.as_the_bot(self.services.tables.change(table, miss))
            table = self.services.tables.at(table.channel_id)
        if not table or not table.people:
            return
        by_the_host = table.person(table.host) and self.rng.random() < 0.7
        kicker = self._person(table.host) if by_the_host else self.boss
        target = late or self.rng.choice(table.people)
        await self._type(kicker, table, "fish kick", player=target.name)
        if table.dealt:
            after = self.ended.get(table.id) or self.services.tables.get(table.id)
            self.kicks.append((table, kicker.id, target.id, after))

    async def look(self):
        if (table := self._table()) and table.people:
            await self._type(self._person(self.rng.choice(table.people).id), table, "hand")

    async def ask_for_the_next_game(self):
        if table := self._table():
            (person,) = self._some(1)
            page = await self._type(person, table, "hand")
            if taps(page, Action.NEXT_GAME):
                await self.server.tap(person, page, Action.NEXT_GAME)

    async def take_a_seat(self):
        if table := self._table():
            await self._type(*self._some(1), table, "fish join")

    async def stop(self):
        if table := self._table():
            await self._stop(table)

    async def solo(self):
        await self._alone("fish solo")

    async def daily(self):
        await self._alone("fish daily")

    async def night(self):
        night = self.services.nights.at(self.hall.id)
        if night and night.phase is Phase.BREAK:
            await self.server.wait(MINUTE + 1)
        elif night and night.phase is Phase.ROUND:
            for table in self.services.tables.where(lambda each: each.night_id == night.id):
                await self._play(table, 1000)
        else:
            if not night:
                await self.boss.slash(self.hall, "fish night", rounds=self.rng.choice((1, 2)))
            for person in self._some(self.rng.choice((5, 6, 9))):
                await self.server.tap(person, self._sign_up(), Action.JOIN_NIGHT)
            if taps(board := self._sign_up(), Action.START_NIGHT):
                await self.server.tap(self.boss, board, Action.START_NIGHT)

    async def late_night(self):
        """Three sign up and go to bed. The fourth comes hours late, and that must deal nothing."""
        if self.services.nights.at(self.hall.id):
            return
        await self.boss.slash(self.hall, "fish night", rounds=1, starts_in=30)
        *early, late = self._some(4)
        for person in early:
            await self.server.tap(person, self._sign_up(), Action.JOIN_NIGHT)
        await skip(self.server, 7 * HOUR)
        self._watch()
        await self.server.tap(late, self._sign_up(), Action.JOIN_NIGHT)
        assert self.services.nights.at(self.hall.id).phase is Phase.SIGN_UP

    async def ban(self):
        await self._order("ban", self.rng.choice(self.people).id, self.banned.add)

    async def unban(self):
        if self.banned:
            await self._order("unban", self.rng.choice(sorted(self.banned)), self.banned.remove)

    async def forget(self):
        tables = self.services.tables.where(lambda each: each.stage is not Stage.CLOSED)
        left = [gone.person.id for each in tables for gone in each.departed if gone.person.id > 0]
        person = self._person(self.rng.choice([*left * 5, *(each.id for each in self.people)]))
        question = (await self.server.type(person, "fish forget")).response
        if taps(question, Action.FORGET):
            assert "Done" in text(await self.server.tap(person, question, Action.FORGET))
            self.erased.add(person.id)
            self.erasures[person.id] += 1
        else:
            assert any(each.person(person.id) for each in tables if not each.mode.private)

    async def season(self):
        question = await self.server.type(self.boss, "fish-admin season")
        await self.server.tap(self.boss, question.response, Action.ADMIN)

    async def zone(self):
        await self.server.type(self.boss, "fish setup", time_zone=self.rng.choice(ZONES))

    async def restart(self):
        await self.server.restart(self.rng.choice((0, HOUR, DAY)))
        self._watch()

    async def reconnect(self):
        def games():
            return {each.id: (each.moves, each.players) for each in self._open_tables()}

        def posts():
            reader = self.server.bystander
            return [each.id for room in self.channels for each in room.history(viewer=reader)]

        before = games(), posts()
        gap, how = self.rng.choice((1, 5 * MINUTE)), self.rng.choice(("resumed", "connect"))
        await reconnect(self.server, gap, how)
        assert (games(), posts()) == before

    async def days_pass(self):
        await skip(self.server, self.rng.choice((HOUR, DAY, DAY, 20 * DAY)))
        self._watch()

    async def wait(self):
        await self.server.wait(31)

    @property
    def channels(self):
        return (*self.rooms, self.lounge, self.hall, *self.hall.threads)

    def _channel_of(self, table):
        return next(each for each in self.channels if each.id == table.channel_id)

    def _open_tables(self):
        return self.services.tables.where(
            lambda each: each.stage is not Stage.CLOSED and not each.mode.private
        )

    def _sign_up(self):
        posts = self.hall.history(viewer=self.server.bystander)
        return [each for each in posts if taps(each, Action.JOIN_NIGHT)][-1]

    def _note_hands_on_screen(self):
        for table in self._open_tables():
            for person in table.people:
                for message in self._channel_of(table).history(viewer=self._person(person.id)):
                    ids = " ".join(each["custom_id"] for each in controls(message))
                    if "Your hand" in text(message) and str(table.id) in ids:
                        self.saw_hand.add((table.id, person.id))

    def _watch(self):
        tables, nights = self.services.tables, self.services.nights

        def table_changed(table_id):
            if (table := tables.peek(table_id)) and table.stage is Stage.CLOSED:
                self.ended.setdefault(table_id, table)
            elif table and table.day:
                self.attempts[table.day, table.host].add(table_id)

        def night_changed(night_id):
            self.nights[night_id] = nights.peek(night_id) or self.nights[night_id]

        tables.on_change(table_changed)
        nights.on_change(night_changed)

    def _some(self, count):
        """Someone who was erased seldom comes back, and is then stored afresh."""
        rng = self.rng
        people = sorted(self.people, key=lambda each: rng.random() + 0.6 * (each.id in self.erased))
        self.erased -= {each.id for each in people[:count]}
        return people[:count]

    def _person(self, user_id):
        return next(each for each in self.people if each.id == user_id)

    def _table(self, *, private=False):
        playing = self.services.tables.where(
            lambda each: each.stage is not Stage.CLOSED and (private or not each.mode.private)
        )
        return self.rng.choice(playing) if playing else None

    async def _type(self, person, table, command, **options):
        return (await person.slash(self._channel_of(table), command, **options)).response

    async def _stop(self, table):
        await self.server.tap(
            self.boss, await self._type(self.boss, table, "fish stop"), Action.STOP
        )

    async def _order(self, command, user_id, note):
        question = await self.server.type(self.boss, f"fish-admin {command}", player=str(user_id))
        if taps(question.response, Action.ADMIN):
            await self.server.tap(self.boss, question.response, Action.ADMIN)
            note(user_id)
            self.erased.discard(user_id)  # The order is stored with their id.

    async def _alone(self, command):
        (person,) = self._some(1)
        page = (await self.server.type(person, command)).response
        if page and "Start my attempt" in buttons(page):
            await self.server.tap(person, page, "Start my attempt")
        for table in self.server.private_games(person)[:1]:
            await self._play(table, self.rng.choice((3, 1000, 1000)))

    async def _play(self, table, most_turns):
        """The turns are made as one change, which is quicker than a command each."""

        def played(table):
            for _ in range(most_turns):
                if (table := computers_play(table)).person_to_move:
                    table = self._turn(table, table.person_to_move)
            return table

        if (table := self.services.tables.get(table.id)) and table.stage is Stage.PLAYING:
            await self.server.as_the_bot(self.services.tables.change(table, played))

    def _turn(self, table, mover):
        style = "plays" if table.mode.private else self._styles[table.id, mover.id]
        if style == "never turns up" or (style == "dozes" and self.rng.random() < 0.25):
            return turns.time_out(table, mover, TableEventKind.TIMED_OUT)
        view = table.view_for(mover.id)
        ask = normal_ask(view, self.rng)
        for friend in table.people if style == "asks a friend" else ():
            seat = table.seat_of(friend.id)
            if friend is not mover and view.public.hand_sizes[seat]:
                self._styles[table.id, friend.id] = style
                ask = Ask(seat, 1, self.rng.choice(view.hand)[0])
                break
        return ask_and_lay(table, mover.id, ask)
