"""Databases filled without Discord: many tables in play, or a long history."""

import asyncio
from dataclasses import replace
from functools import cache
from random import Random

from bot.config.settings import Shards
from bot.config.timings import SaveTimings, TableTimings
from bot.storage.database import Database
from bot.storage.queries.saves import Save, Saves
from bot.tables import lobby, turns
from bot.tables.choices import Preferences, Setup
from bot.tables.players import Person
from bot.tables.table import Table
from game.computer.memory import normal_ask
from game.rules import shuffle_and_deal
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
