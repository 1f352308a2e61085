from dataclasses import replace

from bot.config.timings import DAY
from bot.tables import modes
from tests.storage.results import result, store
from tests.support.screens import alt_texts, buttons, text
from tests.support.server import said


def game(server, *users, ago=0):
    places = {user: place for place, user in enumerate(users, 1)}
    return result(places, server.guild.id, server.options.clock.unix() - ago)


async def test_an_empty_board_says_how_to_get_on_it(server):
    assert "/fish start" in said(await server.type(server.ann, "fish leaderboard"))


async def test_each_reader_pages_privately_and_the_public_board_says_you_to_nobody(server):
    ben = server.ben
    await store(
        server.database, *(game(server, user, ben.id, ago=40 * DAY) for user in range(1, 13))
    )
    shared = (await server.type(ben, "fish leaderboard")).response
    assert (shared.ephemeral, text(shared).count("**P")) == (False, 10)
    assert "you" not in text(shared).lower()

    own = (await ben.click(shared, label="Next")).response
    assert (own.ephemeral, text(own).count("**P"), "(you)" in text(own)) == (True, 3, True)
    back = (await ben.click(own, label="Previous")).response
    assert (back.id, "**You**\n`13`" in text(back)) == (own.id, True)
    assert ("Previous" in buttons(back), "?" in text(back)) == (False, False)
    assert " · rating 1" in text(back)
    month = (await ben.click(own, label="Month")).response

    assert text(month).startswith("### 🏆 This month\nNo results")
    assert "Next" not in buttons(month)


async def test_namesakes_are_told_apart_and_a_loser_gets_no_medal(server):
    played = game(server, 71234, 81234)
    named = [each._replace(verdict=replace(each.verdict, name="*Sam")) for each in played.scores]
    await store(server.database, replace(played, scores=named))

    for period in ("all", "month"):
        shown = said(await server.type(server.ann, "fish leaderboard", period=period))

        assert "🥇 **\\*Sam** `#71234`" in shown
        assert "`2` **\\*Sam** `#81234`" in shown


async def test_stats_have_a_picture_titles_and_solo_games_even_with_nothing_else(server):
    ann = server.ann
    await store(server.database, replace(game(server, ann.id), mode=modes.LESSON, sets=[5]))
    assert "has not finished a game" in await server.refusal(ann, "fish stats")
    await store(server.database, replace(game(server, ann.id), mode=modes.SOLO, sets=[5]))
    assert said(await server.type(ann, "fish stats")).endswith("\nAgainst normal: won 1 of 1")
    await store(server.database, game(server, ann.id, 2, ago=40 * DAY))

    page = (await server.type(server.ben, "fish stats", player=ann)).response

    assert "👑 Champion, " in text(page)
    assert alt_texts(page) == ["The rating went from 1000 to 1083 in 1 game."]
