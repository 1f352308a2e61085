"""Plays a person's private games."""

from random import Random

import discord

from bot.config.timings import DAY
from bot.tables import lesson
from game.computer.memory import normal_ask
from game.legal import legal_moves
from game.moves import Ask
from game.words import cards


def own(server, person, kind):
    return next((each for each in server.private_games(person) if each.mode is kind), None)


def forgetful(view, rng):
    legal = legal_moves(view)
    return Ask(rng.choice(legal.targets), 1, rng.choice(legal.ranks))


def as_taught(view):
    wanted = lesson.exercise(view.public)
    return Ask(wanted.target or 1, wanted.count, wanted.rank)


async def play(server, person, kind, turns=1000, choose=normal_ask, rng=None):
    """Types the moves of a private game, and returns the last panel."""
    rng = rng or Random(0)
    await server.as_the_bot(server.tables.load_private(person.id))
    for _ in range(turns):
        if not (table := own(server, person, kind)):
            break
        if (view := table.view_for(person.id)).may_ask:
            ask = as_taught(view) if table.mode.coached else choose(view, rng)
            await server.ask(person, f"seat {ask.target + 1} {cards(ask.count, ask.rank)}")
        else:
            await server.type(person, "lay")
    return server.latest(person)


async def until_midnight(server, past=0):
    await server.wait(DAY - discord.utils.utcnow().timestamp() % DAY + past)
