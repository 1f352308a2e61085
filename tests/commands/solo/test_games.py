"""Solo games, and how they go with the other private games."""

import re

from bot.config.timings import DAY
from bot.display.taps import Action
from bot.storage.queries.solo import practice_record
from bot.tables import modes
from tests.commands.solo.dailies import begin
from tests.commands.solo.playing import own, play, until_midnight
from tests.commands.test_settings import dump
from tests.support.screens import text
from tests.support.server import said


async def test_a_solo_game_is_private_lasts_through_a_restart_and_counts_for_its_level(server):
    server.stack(seed=1)
    await server.type(server.ann, "fish solo")
    assert own(server, server.ann, modes.SOLO).setup.level == "beginner"
    await play(server, server.ann, modes.SOLO, turns=3)
    moves = own(server, server.ann, modes.SOLO).state.moves

    await server.restart()
    await server.wait(6 * DAY)
    assert "Your hand" in said(await server.type(server.ann, "fish solo"))
    assert own(server, server.ann, modes.SOLO).state.moves == moves
    result = await play(server, server.ann, modes.SOLO)

    assert "Ann wins" in text(result) and len(result.attachments) == 1
    assert len(re.findall(r"\*\* · \d+ sets?$", text(result), re.MULTILINE)) == 4
    assert (server.public, server.table, len(server.tables)) == ([], None, 0)
    assert await practice_record(server.database, server.ann.id) == {"beginner": (1, 1)}
    assert "No results" in said(await server.type(server.ann, "fish leaderboard"))
    await server.tap(server.ann, result, "Try easy")
    assert own(server, server.ann, modes.SOLO).setup.level == "easy"
    await server.wait(7 * DAY + 1)
    assert len(server.tables) == 0


async def test_another_level_never_replaces_a_game_unasked_and_a_dm_will_do(server):
    await server.ann.user.slash("fish solo")
    first = own(server, server.ann, modes.SOLO)

    question = (await server.type(server.ann, "fish solo", level="hard")).response
    assert own(server, server.ann, modes.SOLO).id == first.id
    await server.tap(server.ann, question, Action.SOLO)

    assert [each.setup.level for each in server.private_games(server.ann)] == ["hard"]


async def test_a_solo_game_the_daily_deal_and_a_channels_game_go_on_side_by_side(server):
    await server.deal(choices=["86400"])
    solo = (await server.type(server.ann, "fish solo")).response
    await server.wait(1)
    await begin(server, server.ann)
    await server.restart()
    await server.as_the_bot(server.tables.load_private(server.ann.id))
    home, elsewhere = server.channel, server.guild.create_text_channel("elsewhere")

    def steps():
        return [
            table.moves
            for table in (server.tables.at(home.id), *map(game, (modes.SOLO, modes.DAILY)))
        ]

    def game(kind):
        return own(server, server.ann, kind)

    async def moved(action):
        before = steps()
        await action
        return [now > then for now, then in zip(steps(), before, strict=True)]

    assert await moved(server.ask(server.ann, "Ben 1 five")) == [True, False, False]
    server.channel = elsewhere
    assert await moved(play(server, server.ann, modes.DAILY, turns=1)) == [False, False, True]
    await until_midnight(server, past=1)
    await server.as_the_bot(server.tables.load_private(server.ann.id))
    assert await moved(server.tap(server.ann, solo, Action.CHOOSE, Action.ASK)) == [
        False,
        True,
        False,
    ]
    assert await moved(play(server, server.ann, modes.SOLO, turns=1)) == [False, True, False]
    assert said(await server.type(server.ann, "fish games")).count("\n") == 3


async def test_forgetting_reaches_all_private_play(server):
    await begin(server, server.ann)
    await play(server, server.ann, modes.DAILY)
    await server.type(server.ann, "fish learn")
    await play(server, server.ann, modes.LESSON)
    await server.type(server.ann, "fish solo")
    assert re.search(f"practice.*{server.ann.id}", dump(server))

    await server.tap(
        server.ann, (await server.type(server.ann, "fish forget")).response, Action.FORGET
    )

    assert not re.search(f"Ann|{server.ann.id}", dump(server))
    assert len(server.tables) == 0


async def test_giving_up_leads_to_another_game(server):
    panel = (await server.type(server.ann, "fish solo", level="sharp")).response
    first = own(server, server.ann, modes.SOLO)

    await server.tap(server.ann, panel, Action.MORE, "Give up", Action.QUIT, "Play again")

    second = own(server, server.ann, modes.SOLO)
    assert (second.id != first.id, second.setup.level) == (True, "sharp")


async def test_the_panel_of_a_game_that_is_given_up_says_so(server):
    panel = (await server.type(server.ann, "fish solo")).response

    await server.tap(server.ann, panel, "Menu", "Give up", "Give up")

    assert text(panel) == "You gave this one up."
