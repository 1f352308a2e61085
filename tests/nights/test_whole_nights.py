"""Whole nights, with the bot running freely: SimCord would not wait for 25 tables to be dealt."""

from random import Random

import pytest
from sqlalchemy import select

from bot.app import Options, build
from bot.cli.demo.live import running
from bot.config.settings import Shards
from bot.config.timings import HOUR
from bot.nights import points
from bot.storage import schema
from bot.storage.database import Database
from tests.nights.evening import Evening, short_game
from tests.nights.test_evenings import past, rows
from tests.support.screens import buttons
from tests.support.server import HURRIED, Server, sqlite_url
from tests.support.tables import play_out
from tests.wire.launch import tuned
from tests.wire.process import until

TIMINGS = tuned(HURRIED["timings"], night_break=0, night_turn=HOUR)
OPTIONS = Options(**HURRIED | {"timings": TIMINGS}, shuffler=Random(0))


@pytest.mark.parametrize(("people", "tables"), [(4, 2), (7, 2), (14, 7), (24, 13), (100, 51)])
async def test_a_night_with_a_latecomer_a_drop_out_ties_and_a_restart(
    tmp_path, caplog, request, people, tables
):
    long = request.config.getoption("--long")
    if people == 100 and not long:
        pytest.skip("it takes many seconds: add --long")
    play = play_out if people == 14 or long else short_game

    async def dealt(number):
        def ready():
            night = evening.night
            return night.round == number and len(evening.tables) == len(night.unsettled)

        await until(ready, 100)
        return {person.id for table in evening.tables for person in table.people}

    def boards():
        return [each for each in server.public if each.flags.components_v2]

    async def finish(some, how):
        for table in some:
            await server.tables.change(table, how)

    async with (
        Database(sqlite_url(tmp_path / "fish.db"), Shards()) as database,
        running(build(database, OPTIONS)) as env,
    ):
        server = Server(env, database, OPTIONS)
        evening = Evening(server, people)
        await server.type(evening.organiser, "fish night")
        await until(lambda: server.public)
        await evening.sign_up()
        await until(lambda: "Start" in buttons(evening.board))
        await evening.tap(evening.organiser, "Start")
        everyone = await dealt(1)
        pinged = [user for ping in server.pings() if len(ping) > 1 for user in ping]
        assert sorted(pinged) == sorted(everyone) == sorted(each.id for each in evening.people)

        await until(lambda: [each.id for each in boards()] == [server.public[-1].id])
        quitter, late = evening.people[0], evening.latecomer
        assert "This game is your last" in await evening.tap(quitter, "Leave")
        assert "next round" in await evening.tap(late, "Join")
        await finish(evening.tables[1:], play)
        await env.bot.close()
        await env.restart_bot(build(database, OPTIONS))
        await finish(evening.tables, short_game)  # With few sets laid, some tie.
        assert await dealt(2) == everyone - {quitter.id} | {late.id}
        await finish(evening.tables, play)
        if people > 7:
            assert len(await dealt(3)) in (4, 5)
            await finish(evening.tables, play_out)
        await until(lambda: not env.bot.services.nights.where(bool) and not len(server.tables), 100)

        over, seats = await past(server), schema.seats.c
        assert len(over.matches) == len(server.channel.threads) == tables
        assert len({score.points for _, score in over.matches[0].scores}) < 4
        for match in over.matches:
            assert sum(score.points for _, score in match.scores) == 40 * len(match.entrants)
        assert f"🥇 **{points.podium(over)[0].entrant.name}**" in evening.news
        assert [file.filename for file in server.public[-1].attachments] == ["podium.png"]
        rated = await rows(server, select(seats.user_id).where(seats.rating_after.is_not(None)))
        assert len(rated) == sum(len(match.entrants) for match in over.matches)
        await env.bot.close()
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []
