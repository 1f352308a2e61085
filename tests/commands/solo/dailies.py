"""Short cuts for the tests of the daily deal."""

from random import Random
from unittest.mock import patch

from bot.config.timings import DAY, HOUR
from bot.display.taps import Action
from bot.storage.schema import uptime
from bot.tables import solo
from bot.tables.modes import DAILY
from bot.tables.table import Stage
from game.computer.memory import normal_ask
from tests.commands.solo.playing import own
from tests.support.screens import buttons, text
from tests.support.server import said
from tests.support.tables import ask_and_lay, computers_play


async def begin(server, person):
    """Opens the daily deal, starts the attempt if that is on offer, and returns the message."""
    page = (await server.type(person, "fish daily")).response
    if page and "Start my attempt" in buttons(page):
        await server.tap(person, page, "Start my attempt")
    return page


async def finish(server, person):
    """Opens the daily deal, plays it out in one change, and returns the text of the result."""
    # Working out a par is slow, and one test of it is enough.
    with patch.object(solo, "par", return_value=4):
        await begin(server, person)
    await server.as_the_bot(server.tables.change(own(server, person, DAILY), _played_out))
    return text(server.latest(person))


def _played_out(table):
    rng = Random(0)
    while table.stage is Stage.PLAYING:
        if table.computer_to_move:
            table = computers_play(table)
        else:
            ask = normal_ask(table.view_for(table.host), rng)
            table = ask_and_lay(table, table.host, ask)
    return table


async def skip(server, seconds):
    """Moves on as if the bot had run all the while, and sweeps once. Each hour's sweep is slow."""
    now = server.options.clock.unix()
    async with server.database.writing() as connection:
        await connection.execute(
            uptime.update().where(uptime.c.seen_at >= now - HOUR).values(seen_at=now + seconds)
        )
    await server.restart(seconds)
    server.env.bot._sweep._clock_trusted_at -= HOUR
    await server.as_the_bot(server.env.bot._sweep._sweep())


async def skip_to_midnight(server, past=0):
    await skip(server, DAY - server.options.clock.unix() % DAY + past)


async def set_up(server, **options):
    return said(await server.type(boss(server), "fish setup", **options))


async def forget(server, person):
    await server.tap(person, (await server.type(person, "fish forget")).response, Action.FORGET)


async def ban(server, person):
    admin = boss(server)
    question = await server.type(admin, "fish-admin ban", player=str(person.id))
    await server.tap(admin, question.response, Action.ADMIN)


def boss(server):
    return server.member("Boss", manage_guild=True)
