"""Whole nights, on SimCord."""

import logging

import discord
from sqlalchemy import select

from bot.config.settings import Shards
from bot.config.timings import MINUTE, NightTimings
from bot.nights import points
from bot.nights.night import MatchStage, Phase, Status
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.queries import erasure
from bot.storage.queries.nights import load_open_nights, past_nights
from tests.language.test_catalogue import Bracketed, bypassing
from tests.nights.evening import Evening, opening
from tests.support.screens import alt_texts, buttons, text
from tests.support.server import said, simulated_server
from tests.support.tables import go_away, play_out

NIGHT_TABLES = (schema.nights, schema.night_entrants, schema.night_scores)


async def rows(server, query):
    async with server.database.reading() as connection:
        return (await connection.execute(query)).all()


async def past(server):
    (server,) = await past_nights(
        server.database, server.guild.id, NightTimings(), up_to=None, count=9
    )
    return server


async def test_a_no_show_finds_their_way_back_from_the_result(server):
    evening = await Evening(server, 5).start()
    (table,) = evening.tables
    await evening.finish(how=lambda now: play_out(go_away(now, server.ben)))
    assert evening.night.entrant(server.ben.id).status is Status.NO_SHOW
    assert "**Ben** · 0 points · missed a game" in evening.news

    result = evening.thread(table).history()[-1]
    assert buttons(result) == ["Standings", "Review", "History"]
    await server.tap(server.ben, result, "Standings", "Join")
    await evening.next_round()

    assert evening.tables[0].person(server.ben.id)


async def test_a_slow_a_stopped_and_a_deleted_table_hold_nothing_up(server):
    evening = await Evening(server, 12).start(minutes=15)
    slow, stopped, deleted = evening.tables
    moderator = server.member("Mod", manage_messages=True)
    never_came = stopped.person_to_move.id
    for table in evening.tables:
        for person in evening.people:
            if table.person(person.id) and person.id != never_came:
                await person.slash(evening.thread(table), "hand")

    asked = (await moderator.slash(evening.thread(stopped), "fish stop")).response
    await moderator.click(asked, label="Stop the game")
    server.env.backend.delete_channel(deleted.channel_id)
    await server.env.settle()
    await evening.finish([slow], opening)
    # A ping that never arrives starts no clock.
    await evening.finish([slow], lambda now: now._replace(ping_pending=True))
    await server.wait(evening.night.until - evening.night.now + 0.1)

    assert evening.night.phase is Phase.BREAK
    assert [match.stage for match in evening.night.matches] == [
        MatchStage.PLAYED,
        *[MatchStage.VOID] * 2,
    ]
    earned = {row.entrant.who.user_id: row.points for row in points.standings(evening.night)}
    assert (earned.pop(never_came), sum(earned.values())) == (0, 11 * 40)


async def test_ending_early_keeps_the_standings_and_they_can_be_looked_up(server):
    evening = await Evening(server, 4).start()
    await evening.finish(how=play_out)
    before = points.standings(evening.night)
    await evening.next_round()

    await evening.end()

    assert points.standings(await past(server)) == before
    assert len(server.tables) == 0
    listed = (await server.type(server.eve, "fish nights")).response
    assert before[0].entrant.name in text(listed)
    page = await server.choose(server.eve, listed, str((await past(server)).id))
    assert said(page) == evening.news
    title = f"🏆 Game night, {discord.utils.snowflake_time(evening.board.id):%B %Y}"
    for row, won in (before[0], True), (before[-1], False):
        stats = await server.type(evening.person(row.entrant.who.user_id), "fish stats")
        assert (title in said(stats)) == won


async def test_a_ban_takes_someone_out_of_a_night_and_keeps_them_out(server):
    evening, boss = await Evening(server, 5).open(), server.member("Boss", manage_guild=True)

    question = await server.type(boss, "fish-admin ban", player=str(server.ben.id))
    await server.tap(boss, question.response, "Ban")

    assert "banned" in await evening.tap(server.ben, "Join")
    assert (len(evening.night.playing), evening.night.entrant(server.ben.id)) == (4, None)


async def test_a_night_that_is_called_off_leaves_nothing_behind(server):
    evening = await Evening(server, 2).open()
    assert buttons(evening.board) == ["Join", "Leave"]

    await evening.end()

    assert "no winner" in evening.news
    assert [await rows(server, select(each)) for each in NIGHT_TABLES] == [[], [], []]
    assert "No game night" in said(await server.type(server.ann, "fish nights"))


async def test_who_may_organise_where_and_what_the_bot_needs(server):
    evening = Evening(server, 4)
    no_threads = {
        server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)
    }
    bare = server.guild.create_text_channel("bare", overwrites=no_threads)

    assert "Manage Events" in await server.refusal(server.ann, "fish night")
    assert "more minutes" in await server.refusal(evening.organiser, "fish night", minutes=10)
    assert "I need **Create Public Threads** in" in said(
        await evening.organiser.slash(bare, "fish night")
    )
    await evening.open()
    assert "Manage Events" in await evening.tap(server.ann, "Start")
    await evening.tap(evening.organiser, "Start")
    thread = evening.thread(evening.tables[0])
    assert "text channel" in said(await evening.organiser.slash(thread, "fish night"))
    assert buttons((await server.type(server.ann, "fish night")).response) == ["Leave"]
    assert discord.Permissions(
        int(server.env.bot.invite_link.rpartition("=")[2])
    ).create_public_threads


async def test_threads_that_are_refused_are_explained_and_tried_again(server):
    evening = await Evening(server, 4).open()
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)

    await evening.tap(evening.organiser, "Start")
    assert "Create Public Threads" in evening.news
    await server.wait(MINUTE + 0.1)

    assert len(evening.tables) == 1
    assert "Create Public Threads" not in evening.news


async def test_a_table_that_gets_no_thread_keeps_no_other_waiting(server):
    evening = await Evening(server, 8).open()
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)

    await evening.tap(evening.organiser, "Start")
    assert len(evening.tables) == 1
    await server.wait(MINUTE + 0.1)

    assert [each.name for each in server.channel.threads] == [
        "Round 1, table 2",
        "Round 1, table 1",
    ]
    assert len(evening.tables) == 2


async def test_a_deleted_sign_up_comes_back(server):
    evening = await Evening(server, 3).open()
    first, news = evening.board.id, evening.news

    server.env.backend.delete_message(server.channel.id, first)
    await server.env.settle()

    assert (evening.board.id != first, evening.news) == (True, news)
    assert "You're in" in await evening.tap(evening.latecomer, "Join")


async def test_a_deleted_announcement_or_live_message_is_posted_again(server):
    evening = await Evening(server, 4).open()
    server.env.backend.delete_message(server.channel.id, evening.board.id)
    await server.restart()
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=404, code=10008)

    await evening.tap(evening.organiser, "Start")

    assert len(evening.tables) == len(server.channel.threads) == 1


async def test_a_night_whose_channel_is_deleted_lets_go_of_everything(server):
    await Evening(server, 4).start()

    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()

    assert server.tables.at(server.channel.id) is None
    assert server.tables.where(lambda table: table.stage != "closed") == []
    assert await rows(server, select(schema.nights)) == []


async def test_someone_who_is_forgotten_stays_forgotten(server):
    evening = await Evening(server, 5).start()
    await evening.finish()

    await server.tap(
        server.ben, (await server.type(server.ben, "fish forget")).response, "Erase my data"
    )
    await evening.next_round()
    assert not evening.tables[0].person(server.ben.id)
    await evening.finish()

    assert "Anonymous" in evening.news
    stored = str([await rows(server, select(each)) for each in NIGHT_TABLES])
    assert "Ann" in stored
    assert "Ben" not in stored + evening.news
    assert str(server.ben.id) not in stored


async def test_a_server_that_is_erased_takes_its_nights_with_it(server):
    evening = await Evening(server, 4).start(rounds=1)
    await evening.finish()
    assert await past(server)

    for now in (0, erasure.KEPT_AFTER_REMOVAL):
        await erasure.sweep_servers(server.database, set(), now)

    assert [await rows(server, select(each)) for each in NIGHT_TABLES] == [[], [], []]


async def test_a_damaged_night_is_set_aside_and_its_games_are_played_out(server, caplog):
    evening = await Evening(server, 4).start()
    tables = evening.tables
    await server.env.bot.close()
    async with server.database.writing() as connection:
        await connection.execute(schema.nights.update().values(document="{"))

    await server.restart()
    await evening.finish(tables)

    assert "night" in next(r.message for r in caplog.records if r.levelno == logging.ERROR)
    caplog.clear()
    assert await rows(server, select(schema.nights.c.state)) == [("damaged",)]
    assert len(await rows(server, select(schema.games.c.id))) == 1
    assert "/fish night" in await evening.tap(server.ann, "Standings")


async def test_no_sentence_of_a_night_bypasses_the_catalogue(server):
    await server.restart(catalogues={"en": Bracketed()})
    evening, seen = Evening(server, 8), []

    async def look():
        await server.type(server.ann, "fish night")
        for place in (server.channel, *server.channel.threads):
            seen.extend(place.history(viewer=server.ann))

    await server.type(evening.organiser, "fish night", rounds=1)
    for person in evening.people:
        await evening.tap(person, "⟦Join⟧")
    await look()
    await evening.tap(evening.organiser, "⟦Start⟧")
    await look()
    await evening.finish()
    await look()
    await evening.next_round()
    await evening.finish()
    await server.type(server.ann, "fish nights")
    await look()

    ours = [each for each in seen if each.type is not discord.MessageType.thread_created]
    texts = {part for each in ours for part in (text(each), *buttons(each), *alt_texts(each))}
    assert len(texts) > 25
    # Babel joins lists of names.
    assert {word for each in texts for word in bypassing(each)} <= {"and"}


async def test_on_postgresql_a_night_survives_a_restart_and_belongs_to_its_shard(postgres):
    async with simulated_server(postgres) as server:
        evening = await Evening(server, 4).start()
        await evening.finish()
        await server.restart()
        await evening.next_round()
        await evening.finish()
        assert sum(row.points for row in points.standings(await past(server))) == 8 * 40
        await server.type(evening.organiser, "fish night")
        await server.env.bot.close()

    found = []
    for shard in (0, 1):
        async with Database(postgres, Shards(count=2, ids=(shard,))) as database:
            found.append(len(await load_open_nights(database, NightTimings())))
    assert sorted(found) == [0, 1]


async def test_an_organiser_has_a_way_on_after_starting_and_after_ending(server):
    mo = (await Evening(server, 4).open()).organiser
    page = (await server.type(mo, "fish night")).response

    await server.tap(mo, page, "Start", "Standings", "End the night", "End the night", "Help")

    assert "Start a table" in buttons(page)
