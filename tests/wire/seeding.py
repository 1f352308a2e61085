"""Databases filled without Discord: many tables in play, or a long history."""

from dataclasses import asdict, replace
from random import Random

from bot.config import Shards
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.preferences import Preferences, Setup
from bot.storage.results import PERIODS, period_key
from bot.storage.saves import Saves
from bot.tables import clock, turns
from bot.tables.news import Told
from bot.tables.players import Person
from bot.tables.room import save_of
from bot.tables.table import Stage, Table
from game.computer.memory import normal_ask
from game.record import Record
from game.rules import shuffle_and_deal
from game.simulation import play_game


def whole_game(seed, guild=1 << 22):
    """A four-person game as (table, the ask made from it) for each turn. Sets are laid at once."""
    rng, setup = Random(seed), Setup(clock=3600)
    people = tuple(Person(seat + 1, f"P{seat}", Preferences("lay")) for seat in range(4))
    state = shuffle_and_deal(setup.rules, 4, rng)
    table = Table(0, guild, 0, 1, setup, people, stage=Stage.PLAYING, dealt=state, salt="0" * 32)
    game = []
    while table.awaiting:
        ask = normal_ask(table.view_for(table.awaiting.id), rng)
        game.append((table, ask))
        table = turns.ask(table, table.awaiting.id, table.step, ask)
        table = clock.after_telling(table, Told(table.told.news + len(table.news), table.calls))
    return game


def moved_to(table, channel, guild=None):
    """A copy of a table in another channel, with the people that a `Crowd` there has."""
    people = tuple(replace(each, id=channel * 100 + seat) for seat, each in enumerate(table.people))
    place = {"id": channel, "channel_id": channel, "guild_id": guild or table.guild_id}
    return replace(table, players=people, host=people[0].id, **place)


async def store_tables(url, tables):
    async with Database(url, Shards()) as database:
        saves = Saves(database)
        outcomes = [saves.submit(save_of(table)) for table in tables]
        await saves.flush()
        assert not any(outcome.result() for outcome in outcomes)


async def store_history(url, guild, games, now):
    """Finished games in one server, with a regular player for every ten of them."""
    rng, users = Random(0), range(1, games // 10 + 1)
    record = Record(("A", "B", "C", "D"), play_game(Setup().rules, ["normal"] * 4, rng)).to_json()
    game = {"guild_id": guild, "channel_id": 1, "setup": asdict(Setup()), "record": record}
    player = dict.fromkeys(("asks", "hits", "stolen", "lost", "streak", "best_streak"), 9)
    player |= {"guild_id": guild, "mu": 25, "sigma": 2}
    tally = {"guild_id": guild, "rated": True, "games": 40, "wins": 10, "sets": 260}
    rows = {
        schema.games: [game | {"id": -n, "finished_at": now - n} for n in range(1, games + 1)],
        schema.seats: [
            {"game_id": -n, "user_id": user, "seat": seat}
            for n in range(1, games + 1)
            for seat, user in enumerate(rng.sample(users, 4))
        ],
        schema.players: [player | {"user_id": user, "name": f"P{user}"} for user in users],
        schema.tallies: [
            # Player 1 is in the middle of the board.
            tally | {"user_id": user, "period": period_key(period, now), "merit": merit}
            for user in users
            for merit in [1500 if user == 1 else rng.randrange(1000, 2000)]
            for period in PERIODS
        ],
    }
    async with Database(url, Shards()) as database, database.writing() as connection:
        for table, values in rows.items():
            await connection.execute(table.insert(), values)
