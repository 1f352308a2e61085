"""Whole nights, on SimCord."""

import logging
from dataclasses import replace

import discord
from sqlalchemy import select

from bot.config.settings import Shards
from bot.config.tuning import MINUTE, Timings
from bot.nights import points
from bot.nights.night import Phase, Status, Step
from bot.storage import erasure, schema
from bot.storage.database import Database
from bot.storage.nights import load_open_nights, past_nights
from tests.language.test_catalogue import Bracketed, bypassing
from tests.nights.evening import Evening
from tests.support.night import game_night, said
from tests.support.screens import alt_texts, buttons, text
from tests.support.tables import go_away, play_out

NIGHT_TABLES = (schema.nights, schema.night_entrants, schema.night_scores)


async def rows(server, query):
    async with server.database.reading() as connection:
        return (await connection.execute(query)).all()


async def past(server):
    (night,) = await past_nights(server.database, server.guild.id, Timings(), up_to=None, count=9)
    return night


async def test_a_no_show_finds_their_way_back_from_the_result(night):
    evening = await Evening(night, 5).start()
    (table,) = evening.tables
    await evening.finish(how=lambda now: play_out(go_away(now, night.ben)))
    assert evening.night.entrant(night.ben.id).status is Status.NO_SHOW
    assert "Ben 💤 · 0 points" in evening.news

    result = evening.thread(table).history()[-1]
    assert buttons(result) == ["Standings", "Review", "History"]
    await night.tap(night.ben, result, "Standings", "Join")
    await evening.next_round()

    assert evening.tables[0].person(night.ben.id)


async def test_a_slow_a_stopped_and_a_deleted_table_hold_nothing_up(night):
    evening = await Evening(night, 12).start()
    slow, stopped, deleted = evening.tables
    moderator = night.member("Mod", manage_messages=True)

    asked = (await moderator.slash(evening.thread(stopped), "fish stop")).response
    await moderator.click(asked, label="Stop the game")
    night.env.backend.delete_channel(deleted.channel_id)
    await night.env.settle()
    # A call that never arrives starts no clock.
    await evening.finish([slow], lambda now: replace(now, is_calling=True))
    await night.wait(evening.night.until - evening.night.now + 0.1)

    assert evening.night.phase is Phase.BREAK
    assert [match.step for match in evening.night.matches] == [Step.PLAYED, Step.VOID, Step.VOID]
    assert sum(row.points for row in points.standings(evening.night)) == 12 * 40


async def test_ending_early_keeps_the_standings_and_they_can_be_looked_up(night):
    evening = await Evening(night, 4).start()
    await evening.finish(how=play_out)
    before = points.standings(evening.night)
    await evening.next_round()

    await evening.end()

    assert points.standings(await past(night)) == before
    assert len(night.tables) == 0
    listed = (await night.type(night.eve, "fish nights")).response
    assert before[0].entrant.name in text(listed)
    page = await night.choose(night.eve, listed, str((await past(night)).id))
    assert said(page) == evening.news
    title = f"🏆 Game night, {discord.utils.snowflake_time(evening.board.id):%B %Y}"
    for row, won in (before[0], True), (before[-1], False):
        stats = await night.type(evening.person(row.entrant.who.user_id), "fish stats")
        assert (title in said(stats)) == won


async def test_a_ban_takes_someone_out_of_a_night_and_keeps_them_out(night):
    evening, boss = await Evening(night, 5).open(), night.member("Boss", manage_guild=True)

    question = await night.type(boss, "fish-admin ban", player=str(night.ben.id))
    await night.tap(boss, question.response, "Ban")

    assert "banned" in await evening.tap(night.ben, "Join")
    assert (len(evening.night.playing), evening.night.entrant(night.ben.id)) == (4, None)


async def test_a_night_that_is_called_off_leaves_nothing_behind(night):
    evening = await Evening(night, 2).open()
    assert "four players" in await evening.tap(evening.organiser, "Start")

    await evening.end()

    assert "no winner" in evening.news
    assert [await rows(night, select(each)) for each in NIGHT_TABLES] == [[], [], []]
    assert "No game night" in said(await night.type(night.ann, "fish nights"))


async def test_a_timed_start_stands_still_in_downtime_and_an_old_message_is_reposted(night):
    evening = await Evening(night, 4).open(starts_in=70)
    first = evening.board.id
    await night.restart(downtime=120 * MINUTE)
    await night.wait(69 * MINUTE)
    assert evening.night.phase is Phase.SIGN_UP
    assert evening.board.id != first

    await night.wait(MINUTE + 0.1)

    assert len(evening.tables) == 1


async def test_who_may_organise_where_and_what_the_bot_needs(night):
    evening = Evening(night, 4)
    no_threads = {
        night.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)
    }
    bare = night.guild.create_text_channel("bare", overwrites=no_threads)

    assert "Manage Events" in await night.refusal(night.ann, "fish night")
    assert "more minutes" in await night.refusal(evening.organiser, "fish night", minutes=10)
    assert "I need **Create Public Threads** in" in said(
        await evening.organiser.slash(bare, "fish night")
    )
    await evening.open()
    assert "Manage Events" in await evening.tap(night.ann, "Start")
    await evening.tap(evening.organiser, "Start")
    thread = evening.thread(evening.tables[0])
    assert "text channel" in said(await evening.organiser.slash(thread, "fish night"))
    assert buttons((await night.type(night.ann, "fish night")).response) == []
    assert discord.Permissions(
        int(night.env.bot.invite_link.rpartition("=")[2])
    ).create_public_threads


async def test_threads_that_are_refused_are_explained_and_tried_again(night):
    evening = await Evening(night, 4).open()
    night.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)

    await evening.tap(evening.organiser, "Start")
    assert "Create Public Threads" in evening.news
    await night.wait(MINUTE + 0.1)

    assert len(evening.tables) == 1
    assert "Create Public Threads" not in evening.news


async def test_a_table_that_gets_no_thread_keeps_no_other_waiting(night):
    evening = await Evening(night, 8).open()
    night.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)

    await evening.tap(evening.organiser, "Start")

    assert [each.name for each in night.channel.threads] == ["Round 1, table 2", "Round 1, table 1"]
    assert len(evening.tables) == 2


async def test_a_deleted_announcement_or_live_message_is_posted_again(night):
    evening = await Evening(night, 4).open()
    night.env.backend.delete_message(night.channel.id, evening.board.id)
    await night.restart()
    night.env.inject_error("POST", "/channels/*/messages/*/threads", status=404, code=10008)

    await evening.tap(evening.organiser, "Start")

    assert len(evening.tables) == len(night.channel.threads) == 1


async def test_a_night_whose_channel_is_deleted_lets_go_of_everything(night):
    await Evening(night, 4).start()

    night.env.backend.delete_channel(night.channel.id)
    await night.env.settle()

    assert night.tables.at(night.channel.id) is None
    assert night.tables.where(lambda table: table.stage != "closed") == []
    assert await rows(night, select(schema.nights)) == []


async def test_someone_who_is_forgotten_stays_forgotten(night):
    evening = await Evening(night, 5).start()
    await evening.finish()

    await night.tap(
        night.ben, (await night.type(night.ben, "fish forget")).response, "Erase my data"
    )
    await evening.next_round()
    assert not evening.tables[0].person(night.ben.id)
    await evening.finish()

    assert "Anonymous" in evening.news
    stored = str([await rows(night, select(each)) for each in NIGHT_TABLES])
    assert "Ann" in stored
    assert "Ben" not in stored + evening.news
    assert str(night.ben.id) not in stored


async def test_a_server_that_is_erased_takes_its_nights_with_it(night):
    evening = await Evening(night, 4).start(rounds=1)
    await evening.finish()
    assert await past(night)

    for now in (0, erasure.KEPT_AFTER_REMOVAL):
        await erasure.sweep_servers(night.database, set(), now)

    assert [await rows(night, select(each)) for each in NIGHT_TABLES] == [[], [], []]


async def test_a_damaged_night_is_set_aside_and_its_games_are_played_out(night, caplog):
    evening = await Evening(night, 4).start()
    tables = evening.tables
    await night.env.bot.close()
    async with night.database.writing() as connection:
        await connection.execute(schema.nights.update().values(document="{"))

    await night.restart()
    await evening.finish(tables)

    assert "night" in next(r.message for r in caplog.records if r.levelno == logging.ERROR)
    caplog.clear()
    assert await rows(night, select(schema.nights.c.state)) == [("damaged",)]
    assert len(await rows(night, select(schema.games.c.id))) == 1
    assert "/fish night" in await evening.tap(night.ann, "Standings")


async def test_no_sentence_of_a_night_bypasses_the_catalogue(night):
    await night.restart(catalogues={"en": Bracketed()})
    evening, seen = Evening(night, 8), []

    async def look():
        await night.type(night.ann, "fish night")
        for place in (night.channel, *night.channel.threads):
            seen.extend(place.history(viewer=night.ann))

    await night.type(evening.organiser, "fish night", rounds=1)
    for person in evening.people:
        await evening.tap(person, "⟦Join⟧")
    await look()
    await evening.tap(evening.organiser, "⟦Start⟧")
    await look()
    await evening.finish()
    await look()
    await evening.next_round()
    await evening.finish()
    await night.type(night.ann, "fish nights")
    await look()

    ours = [each for each in seen if each.type is not discord.MessageType.thread_created]
    texts = {part for each in ours for part in (text(each), *buttons(each), *alt_texts(each))}
    assert len(texts) > 25
    assert set(filter(bypassing, texts)) == set()


async def test_on_postgresql_a_night_survives_a_restart_and_belongs_to_its_shard(postgres):
    async with game_night(postgres) as server:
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
            found.append(len(await load_open_nights(database, Timings())))
    assert sorted(found) == [0, 1]
