"""Databases filled without Discord: many tables in play, or a long history."""

import asyncio
from dataclasses import replace
from datetime import UTC
from functools import cache
from random import Random

from bot.config.settings import Shards
from bot.config.tuning import SaveTimings, TableTimings
from bot.standings.periods import current_boards
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.documents.setups import write_setup
from bot.storage.queries.saves import Save, Saves
from bot.tables import lobby, turns
from bot.tables.choices import Preferences, Setup
from bot.tables.players import Person
from bot.tables.table import Table
from game.computer.memory import normal_ask
from game.record import Record
from game.rules import shuffle_and_deal
from game.simulation import play_game
from tests.support.tables import told


@cache
def whole_game(seed, guild=1 << 22):
    """A four-person game as (table, the ask made from it) for each turn. Sets are laid at once."""
    rng, setup = Random(seed), Setup(turn_seconds=3600)
    people = tuple(Person(seat + 1, f"P{seat}", Preferences("lay")) for seat in range(4))
    state = shuffle_and_deal(setup.rules, 4, rng)
    table = told(lobby.dealt(Table(0, guild, 0, 1, setup, people, TableTimings()), state, "0" * 32))
    game = []
    while table.person_to_move:
        ask = normal_ask(table.view_for(table.person_to_move.id), rng)
        game.append((table, ask))
        table = told(turns.ask(table, table.person_to_move.id, table.moves, ask))
    return game


def moved_to(table, channel, guild=None):
    """A copy of a table in another channel, with the people that a `Crowd` there has."""
    ids = {person.id: channel * 100 + table.seat_of(person.id) for person in table.people}
    players = tuple(replace(p, id=ids[p.id]) if p in table.people else p for p in table.players)
    tenures = tuple(replace(each, user_id=ids.get(each.user_id)) for each in table.tenures)
    place = {"id": channel, "channel_id": channel, "guild_id": guild or table.guild_id}
    return table._replace(players=players, tenures=tenures, host=ids[table.host], **place)


async def store_tables(url, tables):
    async with Database(url, Shards()) as database:
        saves = Saves(database, SaveTimings())
        await asyncio.gather(*(saves.commit(Save.of(each)) for each in tables))


async def store_history(url, guild, games, now):
    """Finished games in one server, with a regular player for every ten of them."""
    rng, users = Random(0), range(1, games // 10 + 1)
    record = Record(("A", "B", "C", "D"), play_game(Setup().rules, ["normal"] * 4, rng)).to_json()
    game = {"guild_id": guild, "channel_id": 1, "setup": write_setup(Setup()), "record": record}
    player = dict.fromkeys(("asks", "hits", "stolen", "lost", "streak", "best_streak"), 9)
    player |= {"guild_id": guild, "mu": 25, "sigma": 2}
    tally = {
        "guild_id": guild,
        "rated": True,
        "games": 40,
        "wins": 10,
        "sets": 260,
        "best": [9] * 10,
    }
    rows = {
        schema.games: [game | {"id": -n, "finished_at": now - n} for n in range(1, games + 1)],
        schema.seats: [
            {"game_id": -n, "user_id": user, "seat": seat, "movers": []}
            | {"rating_before": 1000, "rating_after": rng.randrange(1000, 2000)}
            for n in range(1, games + 1)
            for seat, user in enumerate(rng.sample(users, 4))
        ],
        schema.players: [player | {"user_id": user, "name": f"P{user}"} for user in users],
        schema.tallies: [
            # Player 1 is in the middle of the board.
            tally | {"user_id": user, "period": board.key, "merit": merit}
            for user in users
            for merit in [1500 if user == 1 else rng.randrange(1000, 2000)]
            for board in current_boards(now, UTC, 1)
        ],
    }
    async with Database(url, Shards()) as database, database.writing() as connection:
        for table, values in rows.items():
            await connection.execute(table.insert(), values)
