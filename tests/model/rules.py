"""What must hold after anything that a `Community` does.

What happened in a game is read from its moves, and what it earned is read from the database.
"""

import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from statistics import fmean

from sqlalchemy import select

from bot.nights.points import podium
from bot.standings.verdicts import judge
from bot.storage import schema
from bot.storage.queries import daily, standings
from bot.storage.queries.nights import past_nights
from bot.storage.queries.stats import load_stats
from game.events import Asked, Laid
from game.tenures import mover
from tests.model.pings import Pings
from tests.support.screens import alt_texts, text

NIGHT_POINTS = {
    1: [40],
    2: [70, 10],
    3: [70, 40, 10],
    4: [70, 50, 30, 10],
    5: [70, 55, 40, 25, 10],
    6: [70, 58, 46, 34, 22, 10],
    7: [70, 60, 50, 40, 30, 20, 10],
}


class Rules:
    def __init__(self, community, file):
        self._file = file
        self.community, self.server = community, community.server
        self.database, self.guild_id = self.server.database, self.server.guild.id
        self.met = Counter()
        """How often each case came up, so that a run can show that it tested something."""
        self._judged, self._posts, self._erasures = set(), set(), Counter()
        self._totals = defaultdict(Counter)
        self._day = None
        self._pings = Pings(community, self.met)

    async def check(self):
        while self.community.kicks:
            self._a_player_kicks_only_the_missing(*self.community.kicks.pop())
        for table in list(self.community.ended.values()):
            if table.id not in self._judged:
                self._judged.add(table.id)
                await self._a_result_goes_to_whoever_earned_it(table)
        for user_id in self.community.erasures - self._erasures:
            self._totals.pop(user_id, None)
        self._erasures = self.community.erasures.copy()
        await self._every_game_counts_once()
        await self._an_erased_person_is_nowhere()
        await self._a_ban_reaches_every_board_and_title()
        await self._everyone_gets_one_whole_daily_deal()
        self._no_new_post_names_the_banned_or_erased()
        self._pings.check()

    async def _rows(self, query):
        async with self.database.reading() as connection:
            return (await connection.execute(query)).all()

    def _a_player_kicks_only_the_missing(self, before, kicker, target, after):
        seat = before.seat_of(target)
        asks = (m for m in before.public.backwards() if isinstance(m.events[0], Asked))
        last = next((move for move in asks if move.seat == seat), None)
        timed_out = last and not mover(before.tenures, seat, last.number)
        if not before.person(kicker):
            self.met["kick by a moderator"] += 1
            assert not after.person(target)
        elif not timed_out:
            self.met["kick refused"] += 1
            assert after.person(target)
        else:
            self.met["kick of someone missing"] += not after.person(target)

    async def _a_result_goes_to_whoever_earned_it(self, table):
        if table.mode.private or not table.dealt:
            return
        verdicts = {each.user_id: each for each in judge(table) if each.part.counts}
        rows = await self._rows(select(schema.seats).filter_by(game_id=table.id))
        gains = {r.user_id: r.rating_after - r.rating_before for r in rows if r.rating_after}
        asks, sets = _made_by_each(table)
        assert gains.keys() == {key for key, each in verdicts.items() if each.rated}
        if not any(asks[each] for each in asks if each):
            self.met["unplayed"] += 1
            assert not verdicts
        stayed = [p.id for p in table.people if not p.stood_in and p.left_at is None]
        stayed = [verdicts[each] for each in stayed if each in verdicts]
        if not table.state.finish:
            self.met["cut short"] += 1
            assert not verdicts
        kicked = {gone.person.id for gone in table.departed if gone.kicked_by}
        unearning = set()
        for person in (*table.people, *(gone.person for gone in table.departed)):
            own, gain = verdicts.get(person.id), gains.get(person.id, 0)
            came = asks[person.id] or (table.id, person.id) in self.community.saw_hand
            if person.id in kicked or not came:
                self.met["kicked" if person.id in kicked else "never came"] += 1
                unearning.add(person.id)
                assert not own
            elif verdicts and not person.latecomer and person.id > 0:
                assert own, "a look at the hand is enough to make the game count"
            if own and (person.left_at is not None or (person.turns and not asks[person.id])):
                self.met["forfeit"] += 1
                assert gain <= 0 and not own.won and own.sets <= sets[person.id]
                assert all(each.place < own.place and each.rated for each in stayed)
        quarter = asks.total() / len(table.players) / 4
        shut_out = {own.user_id for own in stayed if asks[own.user_id] < quarter}
        self.met["shut out"] += len(shut_out)
        for user_id, gain in gains.items():
            rivals = verdicts.keys() - shut_out - {user_id}
            assert gain >= 0 or user_id not in shut_out
            assert gain <= 0 or any(
                verdicts[each].place >= verdicts[user_id].place for each in rivals
            )
        for user_id, own in verdicts.items():
            self._totals[user_id] += Counter(games=1, wins=own.won, sets=own.sets)
        if table.night_id:
            self._night_points_follow_the_manual(table, verdicts, unearning)

    def _night_points_follow_the_manual(self, table, verdicts, unearning):
        night = self.community.nights[table.night_id]
        (match,) = (each for each in night.matches if each.thread_id == table.id)
        people = night.people_at(match, banned_too=True)
        earning = {people[n].user_id for n, score in match.scores if score.points and n in people}
        assert not earning & unearning
        if not verdicts:
            return
        by_place = NIGHT_POINTS[len(table.people) + len(table.departed)]
        sets = sorted((v.sets for v in verdicts.values() if not v.part.comes_last), reverse=True)
        due = [fmean(by_place[sets.index(own) :][: sets.count(own)]) for own in sets]
        self.met["night table"] += 1
        assert sorted((s.points for _, s in match.scores if s.points), reverse=True) == due

    async def _every_game_counts_once(self):
        stored = defaultdict(Counter)
        for row in await self._rows(select(schema.tallies)):
            if not row.period[0].isdigit():  # A season, and not a month or a week.
                stored[row.user_id] += Counter(games=row.games, wins=row.wins, sets=row.sets)
        assert stored == self._totals

    async def _an_erased_person_is_nowhere(self):
        """It searches whatever tables the database has. Only a ban may outlive its person."""
        with closing(sqlite3.connect(self._file)) as database:
            stored = "\n".join(row for row in database.iterdump() if 'INTO "bans"' not in row)
        for user in map(self.community.user, self.community.erased):
            self.met["search for the erased"] += 1
            for trace in (user.id, user.name, user.global_name):
                assert not re.search(rf"{trace}\b", stored), trace

    async def _a_ban_reaches_every_board_and_title(self):
        database, guild_id, banned = self.database, self.guild_id, self.community.banned
        if self.community.done[-1] not in ("ban", "unban", "days_pass"):
            return
        now, shown = self.server.options.clock.unix(), set()
        earlier = (await standings.leaderboard(database, guild_id, None, "all", 0, now)).past
        for name in ("all", "month", "week", *(each.name for each in earlier)):
            rows = (await standings.leaderboard(database, guild_id, None, name, 0, now)).rows
            shown |= {row.user_id for row in rows}
            assert not rows or not rows[0].rated or rows[0].place == 1
        for (day,) in await self._rows(select(schema.daily_deals.c.day)):
            ranking = (await daily.daily_board(database, guild_id, day)).ranking
            shown |= {attempt.user_id for _, attempt in ranking}
        timings = self.server.options.timings.nights
        nights = await past_nights(database, guild_id, timings, up_to=None, count=100)
        steps = [(row.place, row.entrant.who) for each in nights for row in podium(each)]
        assert not banned & (shown | {who.user_id for _, who in steps if who})
        self.met["ban"] += bool(banned & self._totals.keys())
        won = Counter(who.user_id for place, who in steps if who and place == 1)
        for person in self.community.people:
            if stats := await load_stats(database, guild_id, person.id, now):
                assert person.id not in banned
                assert sum(each.kind == "night" for each in stats.titles) == won[person.id]

    async def _everyone_gets_one_whole_daily_deal(self):
        assert all(len(games) == 1 for games in self.community.attempts.values())
        before, now = self._day, self.server.options.clock.unix()
        today = await daily.today(self.database, self.guild_id, now)
        if before and now < before.ends_at:
            assert today.date == before.date and today.ends_at >= before.ends_at
        self._day = (
            today if await daily.daily_deal(self.database, self.guild_id, today.date) else None
        )

    def _no_new_post_names_the_banned_or_erased(self):
        """These are the announcements and the nights' boards."""
        community, reader = self.community, self.server.bystander
        posts = {
            (each.id, "\n".join([text(each), *alt_texts(each)]))
            for channel in (self.server.channel, community.hall)
            for each in channel.history(viewer=reader)
        }
        hidden = [community.user(each).global_name for each in community.banned | community.erased]
        for _, post in posts - self._posts:
            self.met["post"] += 1
            assert not any(name in post for name in hidden), post
        self._posts = posts


def _made_by_each(table):
    """The asks made and the sets laid, by user id. Computers and stand-ins go under None."""
    asks, sets = Counter(), Counter()
    for move in table.public.played():
        maker = mover(table.tenures, move.seat, move.number)
        asks[maker and maker.user_id] += isinstance(move.events[0], Asked)
        sets[maker and maker.user_id] += sum(isinstance(each, Laid) for each in move.events)
    return asks, sets
