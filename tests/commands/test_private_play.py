"""Solo games, the lesson, reviews and the daily deal."""

import json
import re
from random import Random

from bot.config.tuning import DAY
from bot.display.taps import Action
from bot.storage.queries.solo import practice_record
from bot.tables import modes
from game.analysis.review import asks_reviewed
from game.computer import hard
from game.record import replay
from game.words import cards
from tests.commands.solo.playing import forgetful, own, play, until_midnight
from tests.commands.test_settings import dump
from tests.support.screens import alt_texts, buttons, taps, text
from tests.support.server import said


async def test_a_solo_game_is_private_lasts_through_a_restart_and_counts_for_its_level(server):
    server.stack(seed=1)
    await server.type(server.ann, "fish solo")
    assert own(server, server.ann, modes.SOLO).setup.level == "beginner"
    await play(server, server.ann, modes.SOLO, turns=3)
    moves = own(server, server.ann, modes.SOLO).state.moves

    await server.restart()
    await server.wait(6 * DAY)
    assert "Your turn" in said(await server.type(server.ann, "fish solo"))
    assert own(server, server.ann, modes.SOLO).state.moves == moves
    result = await play(server, server.ann, modes.SOLO)

    assert "You win" in text(result)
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


async def test_a_hint_is_hards_ask_with_a_reason_and_is_only_for_solo_games(server):
    server.stack(seed=1)
    await server.type(server.ann, "fish solo", level="easy")
    await play(server, server.ann, modes.SOLO, turns=6)
    panel = (await server.type(server.ann, "hand")).response
    table = own(server, server.ann, modes.SOLO)
    best = hard.ask(table.view_for(server.ann.id), Random(0))

    hint = text(await server.tap(server.ann, panel, "Hint")).splitlines()[0]

    assert re.fullmatch(rf"💡 Ask .* for \*\*{cards(best.count, best.rank)}\*\*\. \w.*\.", hint)
    assert own(server, server.ann, modes.SOLO).step == table.moves
    await server.deal()
    for command in ("hand", "fish daily", "fish learn"):
        assert "Hint" not in buttons((await server.type(server.ann, command)).response)


async def test_a_solo_game_the_daily_deal_and_a_channels_game_go_on_side_by_side(server):
    await server.deal(choices=["86400"])
    solo = (await server.type(server.ann, "fish solo")).response
    await server.type(server.ann, "fish daily")
    await server.restart()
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
    assert await moved(server.tap(server.ann, solo, Action.CHOOSE, Action.ASK)) == [
        False,
        True,
        False,
    ]
    assert await moved(play(server, server.ann, modes.SOLO, turns=1)) == [False, True, False]
    assert said(await server.type(server.ann, "fish games")).count("\n") == 3


async def test_the_lesson_is_offered_until_a_game_is_finished_and_is_taken_by_taps(server):
    offer = (await server.type(server.ann, "fish start")).followups[0]
    assert "Asking shows what you hold" in text(
        rules := await server.tap(server.ann, server.board, "Rules")
    )
    assert taps(rules, Action.LEARN)

    panel = await server.tap(server.ann, offer, "Learn to play", "K")
    assert "Whoever you ask goes next" in text(panel)
    await server.tap(server.ann, panel, Action.ASK)
    await server.restart()
    panel = (await server.type(server.ann, "fish learn")).response
    for idea in ("Asking shows", "exactly as many", "can be snatched"):
        assert idea in text(panel)
        for start in re.search("Tap (.*)", text(panel))[1].replace("*", "").split(" → "):
            await server.tap(
                server.ann, panel, next(b for b in buttons(panel) if b.startswith(start))
            )
        await server.tap(server.ann, panel, Action.LAY)

    assert "the whole game" in text(panel)
    assert not taps((await server.type(server.ann, "fish rules")).response, Action.LEARN)
    assert (await server.tap(server.ann, panel, "Play a real game")).id == panel.id
    assert own(server, server.ann, modes.SOLO)


async def test_a_review_gives_ones_own_figures_and_moments_to_try_again(server):
    assert "no game to review" in await server.refusal(server.ann, "fish review")
    server.stack(seed=3)
    await server.type(server.ann, "fish solo", level="normal")
    result = await play(server, server.ann, modes.SOLO, choose=forgetful)
    await server.restart()

    summary = await server.tap(server.ann, result, "Review")
    (file,) = (await server.tap(server.ann, summary, "Download")).attachments
    mine = [
        a
        for a in asks_reviewed(replay(json.loads(server.env.backend.cdn.get(file.url))))
        if a.seat == 0
    ]
    missed = sum(each.missed_sure_set for each in mine)
    assert f"{sum(each.took_sure_set for each in mine)} taken, {missed} missed" in text(summary)
    assert f"{sum(each.hit for each in mine)} of {len(mine)} asks hit" in text(summary)
    assert text(summary) == said(await server.type(server.ann, "fish review"))

    moment = await server.tap(server.ann, summary, "Replay 3 moments")
    assert alt_texts(moment) and "Can you find it?" in text(moment) and "💡" not in text(moment)
    moment = await server.tap(server.ann, moment, Action.REVIEW)
    moment = await server.tap(server.ann, moment, buttons(moment)[-1])
    assert re.search("Asking .* for 1 ", text(moment)) and re.search(
        r"turn \d+|nowhere", text(moment)
    )
    last = await server.tap(server.ann, moment, "Next moment", "Show me", "Next moment", "Show me")
    assert "💡" in text(last) and buttons(last) == ["Summary"]


async def test_forgetting_reaches_all_private_play(server):
    await server.type(server.ann, "fish daily")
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
