"""Fills one server's database with a history, without playing it.

There is a player for every ten games. Five regulars each sit in one game in twenty. The games are
spread evenly over a year for each 100,000. Each day has a deal, which the same 500 people finish,
and each week has a game night and a restart.
"""

from dataclasses import replace
from datetime import UTC
from functools import cache
from itertools import islice
from random import Random

from bot.config.settings import Shards
from bot.config.timings import DAY, HOUR
from bot.nights.night import Entrant, MatchStage, Night, NightMatch, NightScore, Phase
from bot.standings.daily import day_at
from bot.standings.periods import current_boards
from bot.standings.results import result_of
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.documents.nights import write_night
from bot.storage.documents.setups import write_setup
from bot.tables import turns
from tests.wire.seeding import whole_game

REGULARS = (1, 2, 3, 4, 5)
_DAILY_PLAYERS = 500
_RECORDS = 20
_DISCORD_EPOCH = 1_420_070_400


async def store_past(url, guild, games, now):
    past = _Past(guild, games, now)
    async with Database(url, Shards()) as database, database.writing() as connection:
        for table, rows in past.tables().items():
            while some := list(islice(rows, 5000)):
                ours = {"guild_id": guild} if "guild_id" in table.c else {}
                await connection.execute(table.insert().values(ours), some)


class _Past:
    def __init__(self, guild, games, now):
        self.guild, self.now, self.rng = guild, now, Random(0)
        self.users = range(1, max(10, games // 10) + 1)
        days = max(1, round(365 * games / 100_000))
        self.days = [day_at(now - n * DAY, UTC, None) for n in range(days, 0, -1)]
        self.times = [now - days * DAY * n / games for n in range(games, 0, -1)]
        self.weeks = [day.begins_at for day in self.days[::7]]
        self.boards = {b for day in (*self.weeks, now) for b in current_boards(day, UTC, 1)}

    def tables(self):
        months = {board.key for board in self.boards if board.period == "month"}
        runs = zip(self.weeks, [*self.weeks[1:], self.now + 2 * HOUR], strict=True)
        return {
            schema.servers: iter([{"removed_at": None}]),
            schema.games: self._games(),
            schema.seats: self._seats(),
            schema.game_events: (
                {"game_id": _id(when), "number": 0, "after": 0, "what": "dealt", "who": "P1"}
                | {"computer": "", "user_id": self.rng.choice(self.users)}
                for when in self.times
            ),
            schema.players: self._players(),
            schema.tallies: self._tallies(),
            schema.months: ({"month": month} for month in months),
            schema.steals: (
                {"thief_id": thief, "victim_id": victim, "cards": self.rng.randrange(99)}
                for thief in self.users
                for victim in (self.users if thief in REGULARS else REGULARS)
                if victim != thief
            ),
            schema.daily_deals: (
                {"day": day.date, "begins_at": day.begins_at, "ends_at": day.ends_at}
                | {"seed": day.date, "par": 4, "revealed_at": day.ends_at}
                for day in self.days
            ),
            schema.daily_attempts: (
                {"day": day.date, "user_id": user, "name": f"P{user}", "game_id": 0}
                | {"sets": self.rng.randrange(9), "finished_at": day.begins_at, "streak": streak}
                for streak, day in enumerate(self.days, start=1)
                for user in range(1, _DAILY_PLAYERS + 1)
            ),
            schema.uptime: ({"shard": 0, "began_at": a, "seen_at": b - 2 * HOUR} for a, b in runs),
            schema.nights: map(self._night, self.weeks),
            schema.night_entrants: (
                {"night_id": _id(when), "number": n, "user_id": n, "name": f"P{n}", "medal": n}
                for when in self.weeks
                for n in REGULARS[:4]
            ),
        }

    def _games(self):
        for number, when in enumerate(self.times):
            result = _result(number % _RECORDS)
            game = {"id": _id(when), "channel_id": 1, "finished_at": when}
            yield game | {"setup": write_setup(result.setup), "record": result.record}

    def _seats(self):
        for number, when in enumerate(self.times):
            sitters = _result(number % _RECORDS).sitters.values()
            users = self.rng.sample(self.users[len(REGULARS) :], 4)
            if number % 8 == 0:
                users[:2] = self.rng.sample(REGULARS, 2)
            for place, (user, sitter) in enumerate(zip(users, sitters, strict=True), start=1):
                yield (
                    {"game_id": _id(when), "user_id": user, "finished_at": when}
                    | {"seat": sitter.seat, "movers": list(sitter.movers), "place": place}
                    | {"rating_before": 1000, "rating_after": self.rng.randrange(1000, 2000)}
                )

    def _players(self):
        counts = dict.fromkeys(("asks", "hits", "stolen", "lost", "streak", "best_streak"), 9)
        for user in self.users:
            yield counts | {"user_id": user, "name": f"P{user}", "mu": 25, "sigma": 2}

    def _tallies(self):
        """The regulars are in the middle of each board. A quarter of the others play in a week."""
        totals = {"rated": True, "games": 40, "wins": 10, "sets": 260, "best": [9] * 10}
        for board in sorted(self.boards):
            for user in self.users[: len(self.users) // (4 if board.period == "week" else 1)]:
                merit = 1500 if user in REGULARS else self.rng.randrange(1000, 2000)
                yield totals | {"user_id": user, "period": board.key, "merit": merit}

    def _night(self, when):
        numbers = REGULARS[:4]
        scores = tuple((n, NightScore(100 - 20 * n, 5 - n, 1)) for n in numbers)
        night = replace(
            Night(_id(when), self.guild, 1, rounds=1, seconds=900),
            phase=Phase.OVER,
            round=1,
            entrants=tuple(map(Entrant, numbers)),
            matches=(NightMatch(1, 1, numbers, MatchStage.PLAYED, scores=scores),),
            ended_at=when,
        )
        return {"id": night.id, "state": "past", "document": write_night(night)}


@cache
def _result(seed):
    table, ask = whole_game(seed)[-1]
    return result_of(turns.ask(table, table.person_to_move.id, table.moves, ask))


def _id(when):
    return int((when - _DISCORD_EPOCH) * 1000) << 22
